import type { Budget } from '../budget.ts';

/** The indexes of `keys` from the smallest key to the largest; of equal keys, the earlier first. */
export function sortedIndexes(keys: Float64Array, budget: Budget): number[] {
  const indexes = new Array<number>(keys.length);
  for (let index = 0; index < keys.length; index++) indexes[index] = index;
  return indexes.sort((a, b) => {
    budget.charge(1);
    return keys[a] < keys[b] ? -1 : +(keys[a] > keys[b]);
  });
}
