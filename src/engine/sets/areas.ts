import type { Box } from '../geometry/box.ts';

// In square millionths, the area of a rect of 100 by 100 is already past 2^53. The largest is below 2^102.

export const exactArea = (width: number, height: number): bigint => BigInt(width) * BigInt(height);

export const exactAreaOf = ({ left, top, right, bottom }: Box): bigint => exactArea(right - left, bottom - top);

/** Read as a decimal, the exact area is rounded only once. */
export const toSquareUnits = (area: bigint): number => Number(`${area}e-12`);

/**
 * The double nearest to the ratio of two areas, or 0 if `part` is 0. With so many bits, cutting off the quotient cannot
 * move it onto or across a midpoint between two doubles, so the conversion is the only rounding.
 */
export const nearestRatio = (part: bigint, whole: bigint): number =>
  part === 0n ? 0 : Number((part << 264n) / whole) / 2 ** 264;

export const smallerArea = (a: bigint, b: bigint): bigint => (a < b ? a : b);
