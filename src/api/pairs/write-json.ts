import type { Budget } from '../../engine/budget.ts';

const HEAD = new TextEncoder().encode('{"pairs":[');
const [OPEN, CLOSE, COMMA, END, ZERO] = new TextEncoder().encode('[],}0');

/** The bytes of `JSON.stringify({ pairs })`, without an array for each pair. */
export function writeJsonPairs(pairs: Uint32Array, budget: Budget): Uint8Array {
  // Each index brings two marks with it: [i, and j], with the comma after it. The last pair has no such comma.
  let length = HEAD.length + (pairs.length > 0 ? 1 : 2);
  for (let at = 0; at < pairs.length; at++) length += digitsOf(pairs[at]) + 2;
  budget.require('responseBytes', length);
  budget.charge(2 * pairs.length);

  const bytes = new Uint8Array(length);
  bytes.set(HEAD);
  let end = HEAD.length;
  for (let at = 0; at < pairs.length; at += 2) {
    bytes[end] = OPEN;
    end = writeIndex(bytes, end + 1, pairs[at]);
    bytes[end] = COMMA;
    end = writeIndex(bytes, end + 1, pairs[at + 1]);
    bytes[end++] = CLOSE;
    bytes[end++] = COMMA;
  }
  bytes[length - 2] = CLOSE;
  bytes[length - 1] = END;
  return bytes;
}

function digitsOf(index: number): number {
  let digits = 1;
  for (let power = 10; power <= index; power *= 10) digits++;
  return digits;
}

function writeIndex(bytes: Uint8Array, start: number, index: number): number {
  const end = start + digitsOf(index);
  for (let at = end - 1, rest = index | 0; at >= start; at--) {
    const tens = (rest / 10) | 0;
    bytes[at] = ZERO + rest - 10 * tens;
    rest = tens;
  }
  return end;
}
