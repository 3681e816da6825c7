import type { Budget } from '../budget.ts';
import { Scratch } from './scratch.ts';

const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;
/** Below this, clearing the counters of a radix sort takes longer than comparing. */
const FEW = 128;
/** Which of a double's two 32-bit words holds its sign on this machine. */
const HIGH = new Int32Array(Float64Array.of(-0).buffer).findIndex((word) => word !== 0);
// Scratch space, shared because a sort runs to its end before another starts.
const starts = new Uint32Array(DIGIT_MASK + 1);
const keyCopies = new Scratch(Float64Array);
const highWords = new Scratch(Int32Array);
const spareWords = new Scratch(Int32Array);
const spareOrders = new Scratch(Uint32Array);

/**
 * The indexes of `keys` from the smallest key to the largest; of equal keys, the earlier first.
 * It is a radix sort, several times as fast as sorting indexes with a comparison function.
 */
export function sortedOrder(keys: Float64Array, budget: Budget): Uint32Array {
  const order = new Uint32Array(keys.length);
  for (let index = 0; index < keys.length; index++) order[index] = index;
  budget.charge(4 * keys.length);
  if (keys.length < FEW) return order.sort((a, b) => keys[a] - keys[b] || a - b);

  // The high word settles nearly all, so only the runs that it leaves tied are sorted by the low one.
  const words = sortableWords(keys);
  const highs = highWords.take(keys.length);
  sortByWord(order, highs, words, HIGH, budget);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && highs[end] === highs[start]) end++;
    if (end - start >= FEW) sortByWord(order.subarray(start, end), highs.subarray(start, end), words, 1 - HIGH, budget);
    else if (end - start > 1) insertionSort(order, start, end, keys, budget);
  }
  return order;
}

/** Sorts indexes by one of their keys' two words, and leaves those words in `sorted`, in the new order. */
function sortByWord(indexes: Uint32Array, sorted: Int32Array, words: Int32Array, half: number, budget: Budget): void {
  let order = indexes;
  let spare: Uint32Array = spareOrders.take(order.length);
  // The words travel with their indexes, so that each pass reads memory in order.
  let digits = sorted;
  let spareDigits: Int32Array = spareWords.take(order.length);
  for (let at = 0; at < order.length; at++) digits[at] = words[2 * order[at] + half];
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    budget.charge(order.length);
    if (!findStarts(digits, shift)) continue;
    scatter(digits, order, shift, spareDigits, spare);
    [order, spare, digits, spareDigits] = [spare, order, spareDigits, digits];
  }
  indexes.set(order);
  sorted.set(digits);
}

function insertionSort(order: Uint32Array, start: number, end: number, keys: Float64Array, budget: Budget): void {
  budget.charge(((end - start) ** 2) >> 3);
  for (let next = start + 1; next < end; next++) {
    const index = order[next];
    let to = next;
    for (; to > start && keys[order[to - 1]] > keys[index]; to--) order[to] = order[to - 1];
    order[to] = index;
  }
}

/** Each key as two words which, read as one unsigned number, sort as the key does. */
function sortableWords(keys: Float64Array): Int32Array {
  const doubles = keyCopies.take(keys.length);
  const words = new Int32Array(doubles.buffer);
  for (let index = 0; index < keys.length; index++) {
    // Adding 0 turns -0 into 0.
    doubles[index] = keys[index] + 0;
    const ifNegative = words[2 * index + HIGH] >> 31;
    words[2 * index + HIGH] ^= ifNegative | (1 << 31);
    words[2 * index + 1 - HIGH] ^= ifNegative;
  }
  return words;
}

/** Finds where each digit's run begins. False if all have the same digit, so that there is nothing to sort. */
function findStarts(words: Int32Array, shift: number): boolean {
  starts.fill(0);
  for (let at = 0; at < words.length; at++) starts[(words[at] >>> shift) & DIGIT_MASK]++;
  for (let digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
    const count = starts[digit];
    if (count === words.length) return false;
    starts[digit] = start;
    start += count;
  }
  return true;
}

function scatter(
  words: Int32Array,
  order: Uint32Array,
  shift: number,
  sortedWords: Int32Array,
  sorted: Uint32Array,
): void {
  for (let at = 0; at < words.length; at++) {
    const to = starts[(words[at] >>> shift) & DIGIT_MASK]++;
    sortedWords[to] = words[at];
    sorted[to] = order[at];
  }
}
