/** Up to here the digits make a whole number below 2^53, and one division gives the very double of JSON.parse. */
export const DIGITS_HELD_EXACTLY = 15;
export const NO_NUMBER = -1;

/** Powers of ten are exact up to here. */
const MAX_DIGITS = 22;
const POWERS_OF_TEN = Float64Array.from({ length: MAX_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const LOWER_E = 0x65;
const CASE_BIT = 0x20;

/**
 * Puts the JSON number at `start` into `numbers[index]`, and returns where it ends. One with more digits than are held
 * exactly can be off in its last bits.
 */
export function scanNumber(bytes: Uint8Array, start: number, numbers: Float64Array, index: number): number {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let at = first;
  let whole = 0;
  let byte = bytes[at];
  for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) whole = 10 * whole + (byte - ZERO);
  if (at === first || (at > first + 1 && bytes[first] === ZERO)) return NO_NUMBER;

  let decimals = 0;
  if (byte === POINT) {
    const point = at;
    for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at]) whole = 10 * whole + (byte - ZERO);
    decimals = at - point - 1;
    if (decimals === 0) return NO_NUMBER;
  }
  if ((byte | CASE_BIT) === LOWER_E || at - first > MAX_DIGITS) return scanExactly(bytes, start, numbers, index);
  numbers[index] = (first > start ? -whole : whole) / POWERS_OF_TEN[decimals];
  return at;
}

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/;
const LONGEST_NUMBER = 64;

/** Slow. A number that is cut off here leaves a digit, a point or an exponent next, where JSON allows none. */
export function scanExactly(bytes: Uint8Array, start: number, numbers: Float64Array, index: number): number {
  const [text] = NUMBER.exec(String.fromCharCode(...bytes.subarray(start, start + LONGEST_NUMBER))) ?? [];
  numbers[index] = Number(text);
  return text === undefined ? NO_NUMBER : start + text.length;
}
