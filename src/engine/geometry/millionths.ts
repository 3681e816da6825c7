import { RANGE } from '../../../schemas/constants/geometry.ts';

// Every length in the engine is a whole number of millionths, held in a double. The range of ±1e15 leaves room to add
// and subtract a few of them below 2^53, so sums and comparisons are exact and no epsilon is needed anywhere.
const PER_UNIT = 1e6;
const FARTHEST = RANGE * PER_UNIT;

/** sign(v) × Math.round(|v| × 1e6), so that mirrored input stays mirrored; written without an unpredictable branch. */
export function toMillionths(units: number): number {
  const size = Math.abs(units) * PER_UNIT;
  // Just below a half, adding a half would round up.
  return size < 0.5 ? 0 : (1 - 2 * +(units < 0)) * Math.floor(size + 0.5);
}

export function toUnits(millionths: number): number {
  // Adding 0 turns -0 into 0, as JSON would.
  return millionths / PER_UNIT + 0;
}

export function inRange(millionths: number): boolean {
  return Math.abs(millionths) <= FARTHEST;
}
