import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';

/**
 * The boxes of a region that hang together with the one at index `start`. The region is in its canonical form, so its
 * boxes can only meet along a top and a bottom, and those with one top stand together from left to right.
 */
export function connectedTo(start: number, region: readonly Box[], budget: Budget): Box[] {
  // Union-find: each box leads toward the one that stands for its group.
  const parents = new Uint32Array(region.length).map((_, index) => index);
  const rootOf = (index: number): number => {
    let root = index;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };

  for (let upper = 0; upper < region.length; upper++) {
    const { right, bottom } = region[upper];
    budget.charge(20);
    for (let lower = firstBelow(upper, region); region[lower]?.top === bottom && region[lower].left < right; lower++) {
      budget.charge(4);
      const [one, other] = [rootOf(upper), rootOf(lower)];
      parents[Math.max(one, other)] = Math.min(one, other);
    }
  }
  const root = rootOf(start);
  return region.filter((_, index) => rootOf(index) === root);
}

/** The index of the first box that could lie flush under this one. */
function firstBelow(upper: number, region: readonly Box[]): number {
  const { left, bottom } = region[upper];
  let [low, high] = [upper + 1, region.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const { top, right } = region[middle];
    if (top < bottom || (top === bottom && right <= left)) low = middle + 1;
    else high = middle;
  }
  return low;
}
