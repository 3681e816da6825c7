import type { Budget } from '../budget.ts';
import { joinBetween, joinWithin } from './join.ts';
import { Scratch } from './scratch.ts';

const halfSorted = new Scratch(Uint32Array);
const counters = new Scratch(Int32Array);

/** Rects as runs of four edges in millionths: left, top, right, bottom. */
export interface RectSets {
  rects: Float64Array;
  others: Float64Array | undefined;
  touching: boolean;
}

/** Every intersecting pair as i, j, sorted by i and then j. Mutates its input. */
export function sortedPairs({ rects, others, touching }: RectSets, budget: Budget): Uint32Array {
  if (touching) for (const edges of others ? [rects, others] : [rects]) growFarEdges(edges);
  const batches: Uint32Array[] = [];
  let length = 0;
  const keep = (pairs: Uint32Array): void => {
    length += pairs.length;
    budget.require('pairs', length / 2);
    batches.push(others ? pairs.slice() : lowerFirst(pairs));
  };
  if (others) joinBetween(rects, others, budget, keep);
  else joinWithin(rects, budget, keep);

  budget.charge(2 * length + rects.length);
  const bySecond = sortBy(1, batches, (others ?? rects).length / 4, halfSorted.take(length));
  return sortBy(0, [bySecond], rects.length / 4, new Uint32Array(length));
}

/** Edges are whole, so two boxes touch if and only if they overlap once both reach a millionth further right and down. */
export function growFarEdges(edges: Float64Array): void {
  for (let at = 0; at < edges.length; at += 4) {
    edges[at + 2]++;
    edges[at + 3]++;
  }
}

/** The swap is done by a mask, since a branch on which index is lower would be unpredictable. */
function lowerFirst(pairs: Uint32Array): Uint32Array {
  const ordered = new Uint32Array(pairs.length);
  for (let at = 0; at < pairs.length; at += 2) {
    const first = pairs[at] | 0;
    const second = pairs[at + 1] | 0;
    const excess = (first - second) & ((second - first) >> 31);
    ordered[at] = first - excess;
    ordered[at + 1] = second + excess;
  }
  return ordered;
}

/** A stable counting sort by one half of each pair, whose values lie below `range`. */
function sortBy(half: 0 | 1, batches: Uint32Array[], range: number, sorted: Uint32Array): Uint32Array {
  const starts = counters.take(range + 1).fill(0);
  for (const pairs of batches) count(pairs, half, starts);
  accumulate(starts);
  for (const pairs of batches) scatter(pairs, half, starts, sorted);
  return sorted;
}

// Each loop is a function of its own. V8 would otherwise compile the first while it runs, before it has seen the others.

function count(pairs: Uint32Array, half: number, starts: Int32Array): void {
  for (let at = half; at < pairs.length; at += 2) starts[pairs[at] + 1] += 2;
}

function accumulate(starts: Int32Array): void {
  for (let value = 1; value < starts.length; value++) starts[value] += starts[value - 1];
}

function scatter(pairs: Uint32Array, half: number, starts: Int32Array, sorted: Uint32Array): void {
  for (let at = 0; at < pairs.length; at += 2) {
    const value = pairs[at + half];
    const to = starts[value];
    starts[value] = to + 2;
    sorted[to] = pairs[at];
    sorted[to + 1] = pairs[at + 1];
  }
}
