import type { Budget } from '../budget.ts';

/**
 * The boxes of a region that hang together with the one at index `start`, as runs of four edges. The region is in its
 * canonical form, so its boxes can only meet along a top and a bottom, and those with one top stand together from left
 * to right.
 */
export function connectedTo(start: number, region: Float64Array, budget: Budget): Float64Array {
  const count = region.length / 4;
  // Union-find: each box leads toward the one that stands for its group.
  const parents = new Uint32Array(count).map((_, index) => index);
  const rootOf = (index: number): number => {
    let root = index;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };

  for (let upper = 0; upper < count; upper++) {
    const right = region[4 * upper + 2];
    const bottom = region[4 * upper + 3];
    budget.charge(20);
    for (let lower = firstBelow(upper, region); lower < count; lower++) {
      if (region[4 * lower + 1] !== bottom || region[4 * lower] >= right) break;
      budget.charge(4);
      const one = rootOf(upper);
      const other = rootOf(lower);
      parents[Math.max(one, other)] = Math.min(one, other);
    }
  }

  const root = rootOf(start);
  const group = new Float64Array(region.length);
  let length = 0;
  for (let index = 0; index < count; index++) {
    if (rootOf(index) !== root) continue;
    for (let edge = 0; edge < 4; edge++) group[length++] = region[4 * index + edge];
  }
  return group.subarray(0, length);
}

/** The index of the first box that could lie flush under this one. */
function firstBelow(upper: number, region: Float64Array): number {
  const left = region[4 * upper];
  const bottom = region[4 * upper + 3];
  let low = upper + 1;
  let high = region.length / 4;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const top = region[4 * middle + 1];
    if (top < bottom || (top === bottom && region[4 * middle + 2] <= left)) low = middle + 1;
    else high = middle;
  }
  return low;
}
