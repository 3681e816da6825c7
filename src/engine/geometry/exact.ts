// Products of whole millionths pass 2^53. These functions let doubles decide where they can, and BigInt the rest.

const SAFE = Number.MAX_SAFE_INTEGER;

/** Negative, zero or positive as a × b is less than, equal to or greater than c × d. */
export function compareProducts(a: number, b: number, c: number, d: number): number {
  const first = a * b;
  const second = c * d;
  // Rounding never swaps two values; it can only make them equal.
  if (first !== second) return first < second ? -1 : 1;
  if (Math.abs(first) <= SAFE || (a === c && b === d)) return 0;
  return Number(BigInt(a) * BigInt(b) - BigInt(c) * BigInt(d));
}

/** amount × numerator / denominator, cut toward zero. */
export function shareOf(amount: number, numerator: number, denominator: number): number {
  if (Math.abs(amount) === denominator) return amount < 0 ? -numerator : numerator;
  const product = amount * numerator;
  if (Math.abs(product) <= SAFE) return Math.trunc(product / denominator);
  return Number((BigInt(amount) * BigInt(numerator)) / BigInt(denominator));
}

export interface Shift {
  readonly dx: number;
  readonly dy: number;
}

/** Far more than the relative rounding error of `roughSquare`. It only picks the arithmetic, never an answer. */
export const SQUARE_MARGIN = 1 + 2 ** -40;

export const roughSquare = ({ dx, dy }: Shift): number => dx * dx + dy * dy;

const exactSquare = ({ dx, dy }: Shift): bigint => BigInt(dx) ** 2n + BigInt(dy) ** 2n;

/** Negative, zero or positive as a is shorter than, as long as or longer than b. */
export function compareLengths(a: Shift, b: Shift): number {
  const first = roughSquare(a);
  const second = roughSquare(b);
  const decided = (first <= SAFE && second <= SAFE) || first > second * SQUARE_MARGIN || second > first * SQUARE_MARGIN;
  return decided ? first - second : Number(exactSquare(a) - exactSquare(b));
}

/**
 * The length of a shift, or of a share of it, to the nearest millionth.
 * Math.hypot would do, but its last digit differs between JavaScript engines.
 */
export function lengthOf(shift: Shift, numerator = 1, denominator = 1): number {
  const rough = Math.round(Math.sqrt(roughSquare(shift)) * (numerator / denominator));
  if (rough < 2 ** 40) return rough;
  // Up here the roundings show. One step of Newton's method on the exact square removes them.
  const square = (exactSquare(shift) * BigInt(numerator) ** 2n) / BigInt(denominator) ** 2n;
  return rough + Math.round(Number(square - BigInt(rough) ** 2n) / (2 * rough));
}
