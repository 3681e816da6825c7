import type { Side } from '../../../schemas/scene.ts';

export type Axis = 'x' | 'y';

export interface Direction {
  /** Its place in DIRECTIONS. */
  readonly rank: number;
  readonly axis: Axis;
  readonly sign: number;
  /** The unit step. */
  readonly x: number;
  readonly y: number;
  /** The side of a box that leads when it goes this way. */
  readonly front: Side;
  /** The side that trails, which is also the side on which it meets another. */
  readonly back: Side;
}

export const UP: Direction = { rank: 0, axis: 'y', sign: -1, x: 0, y: -1, front: 'top', back: 'bottom' };
export const DOWN: Direction = { rank: 1, axis: 'y', sign: 1, x: 0, y: 1, front: 'bottom', back: 'top' };
const LEFT: Direction = { rank: 2, axis: 'x', sign: -1, x: -1, y: 0, front: 'left', back: 'right' };
const RIGHT: Direction = { rank: 3, axis: 'x', sign: 1, x: 1, y: 0, front: 'right', back: 'left' };

/** In the order in which ties are broken and sides are listed. */
export const DIRECTIONS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];

export function directionOf(axis: Axis, amount: number): Direction {
  if (axis === 'x') return amount < 0 ? LEFT : RIGHT;
  return amount < 0 ? UP : DOWN;
}

export const opposite = ({ rank }: Direction): Direction => DIRECTIONS[rank ^ 1];

export const across = (axis: Axis): Axis => (axis === 'x' ? 'y' : 'x');

/** How far a shift goes in a direction; negative if it goes against it. */
export const progress = (direction: Direction, dx: number, dy: number): number => direction.x * dx + direction.y * dy;
