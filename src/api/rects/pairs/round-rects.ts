import { RANGE } from '../../../../schemas/constants/geometry.ts';
import { inRange, toMillionths } from '../../../engine/geometry/millionths.ts';
import { Scratch } from '../../../engine/spatial/scratch.ts';

/** Where a fast path puts the numbers that it reads. The next request overwrites them. */
export const rectNumbers = new Scratch(Float64Array);

/**
 * Turns runs of x, y, width and height into edges in millionths, in place, from the rect with index `first` on.
 * Stops at a rect that the general path would refuse, and returns its index; or -1 once all are done.
 */
export function roundRects(numbers: Float64Array, first = 0): number {
  for (let at = 4 * first; at < numbers.length; at += 4) {
    const x = numbers[at];
    const y = numbers[at + 1];
    const width = numbers[at + 2];
    const height = numbers[at + 3];
    const right = toMillionths(x + width);
    const bottom = toMillionths(y + height);
    if (!(isCoordinate(x) && isCoordinate(y) && isSize(width) && isSize(height) && inRange(right) && inRange(bottom)))
      return at / 4;
    numbers[at] = toMillionths(x);
    numbers[at + 1] = toMillionths(y);
    numbers[at + 2] = right;
    numbers[at + 3] = bottom;
  }
  return -1;
}

const isCoordinate = (value: number): boolean => Math.abs(value) <= RANGE;

const isSize = (value: number): boolean => value >= 0 && value <= RANGE;
