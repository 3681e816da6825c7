// Lower bounds on what remains of a path, which steer the search toward the goal.
import { type Box, spanAcross } from '../geometry/box.ts';
import { across, type Direction } from '../geometry/direction.ts';
import { type Angle, distance, type Point, type Ray } from './rays.ts';
import { wholeShift } from './shifts.ts';

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

const gapTo = (value: number, min: number, max: number): number => Math.max(0, min - value, value - max);

/** The straight distance from a whole shift to a box of whole shifts. */
export const distanceTo = (x: number, y: number, goal: Box): number =>
  distance(gapTo(x, goal.left, goal.right), gapTo(y, goal.top, goal.bottom));

/**
 * The shortest way from a root to the goal that passes a side of a cell, within an angle and between the ends of a
 * portal, if nothing else were in the way. The ends are given as rays from the root.
 */
export function distanceThrough(root: Point, portal: Angle, angle: Angle, direction: Direction, goal: Box): number {
  const { axis } = direction;
  const along = across(axis);
  const [x, y] = [wholeShift(root.x), wholeShift(root.y)];
  const depth = portal.first[axis];
  // A ray that runs along the portal gives no number, and then the portal's own end serves.
  const crossing = (ray: Ray, end: Ray): number => (ray[axis] === 0 ? end[along] : (ray[along] * depth) / ray[axis]);
  const [one, other] = [crossing(angle.first, portal.first), crossing(angle.last, portal.last)];

  // The best crossing is on the straight line to the goal, or to its mirror image if it lies on the root's side.
  const { low, high } = spanAcross(goal, direction);
  const start = axis === 'x' ? y : x;
  const beyond = axis === 'x' ? gapTo(x + depth, goal.left, goal.right) : gapTo(y + depth, goal.top, goal.bottom);
  const share = depth === 0 ? 0 : Math.abs(depth) / (Math.abs(depth) + beyond);
  const best = clamp((clamp(start, low, high) - start) * share, Math.min(one, other), Math.max(one, other));
  return distance(best, depth) + distance(gapTo(start + best, low, high), beyond);
}
