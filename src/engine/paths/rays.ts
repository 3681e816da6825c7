// The search sees the map as if each obstacle were smaller by an infinitesimal ε on every side. Then a gap of exactly the
// mover's size has a width, and no ray needs a special case for running along a wall or through two corners at once.
import { compareProducts } from '../geometry/exact.ts';
import { wholeShift } from './shifts.ts';

/** A point on the edges of the cells, in halves. An odd edge lies ε after its whole shift, and an even one ε before. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the mover stands: in the middle between the edges 0 and 1, and so on none. */
export const START: Point = { x: 0.5, y: 0.5 };

/** The way from one point to another: whole millionths, and a few times ε. */
export interface Ray {
  readonly x: number;
  readonly y: number;
  readonly epsilonX: number;
  readonly epsilonY: number;
}

export function rayBetween(from: Point, to: Point): Ray {
  const x = wholeShift(to.x) - wholeShift(from.x);
  const y = wholeShift(to.y) - wholeShift(from.y);
  return { x, y, epsilonX: 2 * (to.x - from.x - 2 * x), epsilonY: 2 * (to.y - from.y - 2 * y) };
}

/** Not Math.hypot, whose last digit differs between JavaScript engines. */
export const distance = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

/** Whether b points clockwise of a, by less than half a turn. This is the sign of their cross product, power by power of ε. */
export function isClockwise(a: Ray, b: Ray): boolean {
  const cross =
    compareProducts(a.x, b.y, a.y, b.x) ||
    a.x * b.epsilonY + a.epsilonX * b.y - (a.y * b.epsilonX + a.epsilonY * b.x) ||
    a.epsilonX * b.epsilonY - a.epsilonY * b.epsilonX;
  return cross > 0;
}

/** All rays from `first` clockwise to `last`, both included. */
export interface Angle {
  readonly first: Ray;
  readonly last: Ray;
}

export const isWithin = (ray: Ray, { first, last }: Angle): boolean =>
  !isClockwise(ray, first) && !isClockwise(last, ray);
