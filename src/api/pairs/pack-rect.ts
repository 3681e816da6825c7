import { RANGE } from '../../../schemas/building-blocks.ts';
import { inRange, toMillionths } from '../../engine/geometry/millionths.ts';

/** Writes a rect's four edges at `edges[at]`, and tells whether the general path would accept the rect. */
export function packRect(
  edges: Float64Array,
  at: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const right = toMillionths(x + width);
  const bottom = toMillionths(y + height);
  edges[at] = toMillionths(x);
  edges[at + 1] = toMillionths(y);
  edges[at + 2] = right;
  edges[at + 3] = bottom;
  return isCoordinate(x) && isCoordinate(y) && isSize(width) && isSize(height) && inRange(right) && inRange(bottom);
}

const isCoordinate = (value: number): boolean => Math.abs(value) <= RANGE;

const isSize = (value: number): boolean => value >= 0 && value <= RANGE;
