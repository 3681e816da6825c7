import { directionOf } from '../geometry/direction.ts';
import { bitOf } from './free-space.ts';
import { type Angle, rayBetween } from './rays.ts';

/** A quarter of all directions. The same gates are closed to all rays in it. */
export interface Quadrant extends Angle {
  readonly signX: number;
  readonly signY: number;
  /** The two directions in which its rays head, as a mask. */
  readonly heading: number;
}

function makeQuadrant(signX: number, signY: number): Quadrant {
  const origin = { x: 0, y: 0 };
  const level = rayBetween(origin, { x: 2 * signX, y: 0 });
  const upright = rayBetween(origin, { x: 0, y: 2 * signY });
  const [first, last] = signX === signY ? [level, upright] : [upright, level];
  return { signX, signY, first, last, heading: bitOf(directionOf('x', signX)) | bitOf(directionOf('y', signY)) };
}

export const QUADRANTS: readonly Quadrant[] = [
  makeQuadrant(-1, -1),
  makeQuadrant(1, -1),
  makeQuadrant(-1, 1),
  makeQuadrant(1, 1),
];

export const quadrantOf = (signX: number, signY: number): Quadrant => QUADRANTS[+(signX > 0) + 2 * +(signY > 0)];
