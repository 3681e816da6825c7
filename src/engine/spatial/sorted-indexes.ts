import type { Budget } from '../budget.ts';

/**
 * The indexes of `keys` from the smallest key to the largest; of equal keys, the earlier first.
 * Sorting the bare numbers and looking each one up is quicker than sorting indexes with a comparison function.
 */
export function sortedIndexes(keys: Float64Array, budget: Budget): Uint32Array {
  budget.charge(8 * keys.length);
  const sorted = keys.slice().sort();
  const indexes = new Uint32Array(keys.length);
  const taken = new Uint32Array(keys.length);
  for (let index = 0; index < keys.length; index++) {
    budget.charge(8);
    const rank = rankOf(keys[index], sorted);
    indexes[rank + taken[rank]++] = index;
  }
  return indexes;
}

/** The first index of a key in sorted numbers that hold it. The binary search has no unpredictable branch. */
export function rankOf(key: number, sorted: Float64Array): number {
  let low = 0;
  for (let length = sorted.length; length > 1; ) {
    const half = length >> 1;
    low += half * +(sorted[low + half - 1] < key);
    length -= half;
  }
  return low;
}
