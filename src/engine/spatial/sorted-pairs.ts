import type { Budget } from '../budget.ts';
import { joinBetween, joinWithin } from './join.ts';

/** Rects as runs of four edges in millionths: left, top, right, bottom. */
export interface RectSets {
  rects: Float64Array;
  others: Float64Array | undefined;
  touching: boolean;
}

/** Every intersecting pair as i, j, sorted by i and then j. Spends the sets: their edges are overwritten. */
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

  const bySecond = sortBy(1, batches, length, (others ?? rects).length / 4, budget);
  return sortBy(0, [bySecond], length, rects.length / 4, budget);
}

/** Edges are whole, so two boxes touch just if they overlap once both reach a millionth further right and down. */
export function growFarEdges(edges: Float64Array): void {
  for (let at = 0; at < edges.length; at += 4) {
    edges[at + 2]++;
    edges[at + 3]++;
  }
}

function lowerFirst(pairs: Uint32Array): Uint32Array {
  const ordered = new Uint32Array(pairs.length);
  for (let at = 0; at < pairs.length; at += 2) {
    ordered[at] = Math.min(pairs[at], pairs[at + 1]);
    ordered[at + 1] = Math.max(pairs[at], pairs[at + 1]);
  }
  return ordered;
}

/** A stable counting sort by one half of each pair, whose values lie below `range`. */
function sortBy(half: 0 | 1, batches: Uint32Array[], length: number, range: number, budget: Budget): Uint32Array {
  budget.charge(length + range);
  const starts = new Uint32Array(range + 1);
  for (const pairs of batches) {
    for (let at = half; at < pairs.length; at += 2) starts[pairs[at] + 1] += 2;
  }
  for (let value = 1; value < range; value++) starts[value] += starts[value - 1];
  const sorted = new Uint32Array(length);
  for (const pairs of batches) {
    for (let at = 0; at < pairs.length; at += 2) {
      const value = pairs[at + half];
      const to = starts[value];
      starts[value] = to + 2;
      sorted[to] = pairs[at];
      sorted[to + 1] = pairs[at + 1];
    }
  }
  return sorted;
}
