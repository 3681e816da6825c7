import { RANGE } from '../../../schemas/building-blocks.ts';

// Every length in the engine is a whole number of millionths, held in a double. The range of ±1e15 leaves room to add
// and subtract a few of them below 2^53, so sums and comparisons are exact and no epsilon is needed anywhere.
const PER_UNIT = 1e6;
const FARTHEST = RANGE * PER_UNIT;

/** Rounds halves away from zero, so that mirrored input stays mirrored. */
export function toMillionths(units: number): number {
  return units < 0 ? 0 - Math.round(-units * PER_UNIT) : Math.round(units * PER_UNIT);
}

export function toUnits(millionths: number): number {
  // Adding 0 turns -0 into 0, as JSON would.
  return millionths / PER_UNIT + 0;
}

export function inRange(millionths: number): boolean {
  return Math.abs(millionths) <= FARTHEST;
}
