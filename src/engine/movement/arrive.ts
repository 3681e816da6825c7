// What step, rotate and separate share: they are judged at the destination only.
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import type { Body } from '../scene/body.ts';
import { type ColliderPair, type Criterion, comparePairs, overlappingPairs } from './collider-pairs.ts';
import type { MoveContext } from './context.ts';
import type { SceneView } from './scene-view.ts';

const UNDER_OVERLAP: Criterion = { types: 'overlapTypes', wants: (rule) => rule === 'overlap' };

export function requireInRange(body: Body, budget: Budget): void {
  budget.charge(body.colliders.length);
  if (body.isInRange()) return;
  const reason = `This would take ${quote(body.id)} beyond ±1e9. Make the move shorter, or give the scene bounds.`;
  throw new Refusal('out_of_range', reason, { pointer: '' });
}

/** The overlaps that begin and end when bodies change their poses, member by member. */
export class OverlapChanges {
  readonly begun: ColliderPair[] = [];
  readonly ended: ColliderPair[] = [];

  add(view: SceneView, from: Body, to: Body): this {
    const before = overlappingPairs(view, from, UNDER_OVERLAP);
    const after = overlappingPairs(view, to, UNDER_OVERLAP);
    addMissing(before, after, this.begun);
    addMissing(after, before, this.ended);
    return this;
  }

  /** `counts` says which others are not members. */
  report({ events }: MoveContext, counts: (other: Body) => boolean = () => true): void {
    for (const pair of this.begun) if (counts(pair.other)) events?.meet('overlap', pair);
    for (const pair of this.ended) if (counts(pair.other)) events?.meet('overlapExit', pair);
  }
}

/** Adds those of `pairs` that `known` lacks. Both are sorted. */
function addMissing(known: readonly ColliderPair[], pairs: readonly ColliderPair[], missing: ColliderPair[]): void {
  let next = 0;
  for (const pair of pairs) {
    while (next < known.length && comparePairs(known[next], pair) < 0) next++;
    if (next === known.length || comparePairs(known[next], pair) !== 0) missing.push(pair);
  }
}

/** Puts a mover that pushes nothing into a new pose. */
export function arrive(context: MoveContext, from: Body, to: Body): Body {
  const { view, events } = context;
  requireInRange(to, view.budget);
  if (events) {
    new OverlapChanges().add(view, from, to).report(context);
    events.move(from, to);
  }
  view.scene.put(to);
  return to;
}
