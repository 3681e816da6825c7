import type { Expectation } from '../../../schemas/moves.ts';
import type { MoveResult, Stopped } from '../../../schemas/results.ts';
import type { Id } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { keyOf } from '../scene/key.ts';

/** The fields in which a result is not as expected; undefined if there are none. */
export type Differences = Stopped['differs'] | undefined;

export function differences(expected: Expectation, result: MoveResult, budget: Budget): Differences {
  const differs: Stopped['differs'] = [];
  for (const field of ['x', 'y'] as const) {
    const value = expected[field];
    if (value !== undefined && toMillionths(value) !== toMillionths(result[field])) differs.push(field);
  }
  for (const field of ['moved', 'blocked'] as const) {
    if (expected[field] !== undefined && expected[field] !== result[field]) differs.push(field);
  }
  for (const field of ['blockedSides', 'blockedBy', 'jammed'] as const) {
    const list = expected[field];
    if (list && !sameSet(list, result[field] ?? [], budget)) differs.push(field);
  }
  const overlapped = result.overlaps?.map(({ other }) => other) ?? [];
  if (expected.overlaps && !sameSet(expected.overlaps, overlapped, budget)) differs.push('overlaps');
  return differs.length > 0 ? differs : undefined;
}

export function sameSet(expected: readonly Id[], found: readonly Id[], budget: Budget): boolean {
  if (expected.length === 0 || found.length === 0) return expected.length === found.length;
  budget.charge(20 + 6 * (expected.length + found.length));
  const keys = new Set(found.map(keyOf));
  const wanted = new Set(expected.map(keyOf));
  return keys.size === wanted.size && expected.every((id) => keys.has(keyOf(id)));
}
