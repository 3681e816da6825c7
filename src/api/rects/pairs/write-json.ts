import type { Budget } from '../../../engine/budget.ts';

const HEAD = new TextEncoder().encode('{"pairs":[');
const OPEN = 0x5b;
const CLOSE = 0x5d;
const COMMA = 0x2c;
const END = 0x7d;
const ZERO = 0x30;

/** The bytes of `JSON.stringify({ pairs })`, without an array for each pair. */
export function writeJsonPairs(pairs: Uint32Array, budget: Budget): Uint8Array {
  // The closing ]} takes the place of the last pair's comma, if there is one.
  const length = HEAD.length + lengthOfPairs(pairs) + (pairs.length > 0 ? 1 : 2);
  budget.require('responseBytes', length);
  budget.charge(2 * pairs.length);
  const bytes = new Uint8Array(length);
  bytes.set(HEAD);
  writePairs(pairs, bytes);
  bytes.set([CLOSE, END], length - 2);
  return bytes;
}

/** Each index brings two marks with it: `[i,` and `j],`. */
function lengthOfPairs(pairs: Uint32Array): number {
  let length = 0;
  for (let at = 0; at < pairs.length; at++) length += digitsOf(pairs[at]) + 2;
  return length;
}

function writePairs(pairs: Uint32Array, bytes: Uint8Array): void {
  let end = HEAD.length;
  for (let at = 0; at < pairs.length; at += 2) {
    bytes[end] = OPEN;
    end = writeIndex(bytes, end + 1, pairs[at]);
    bytes[end] = COMMA;
    end = writeIndex(bytes, end + 1, pairs[at + 1]);
    bytes[end++] = CLOSE;
    bytes[end++] = COMMA;
  }
}

function digitsOf(index: number): number {
  if (index < 100_000) return 1 + +(index >= 10) + +(index >= 100) + +(index >= 1000) + +(index >= 10_000);
  return 6 + +(index >= 1e6) + +(index >= 1e7) + +(index >= 1e8) + +(index >= 1e9);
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
