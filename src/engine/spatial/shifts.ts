import { type Box, box } from '../geometry/box.ts';
import { compareLengths, type Shift } from '../geometry/exact.ts';

// The shifts that are still possible for a rect form a box, edges included. Those that make it overlap an obstacle form
// a box too, a hole, edges excluded.

/** Negative if a is preferred: the shorter shift, then that with the smaller dy, then that with the smaller dx. */
export const compareShifts = (a: Shift, b: Shift): number => compareLengths(a, b) || a.dy - b.dy || a.dx - b.dx;

export function shortestShiftIn({ left, top, right, bottom }: Box): Shift {
  return { dx: Math.max(left, Math.min(0, right)), dy: Math.max(top, Math.min(0, bottom)) };
}

/** The shifts of `mover`, edges excluded, after which it overlaps `obstacle`. */
export function holeOf(obstacle: Box, mover: Box): Box {
  return box(
    obstacle.left - mover.right,
    obstacle.top - mover.bottom,
    obstacle.right - mover.left,
    obstacle.bottom - mover.top,
  );
}

export const isEmpty = ({ left, top, right, bottom }: Box): boolean => left > right || top > bottom;

/** What is left of `shifts` around a hole that overlaps it: up to four boxes. It cuts across the longer side first, which avoids slivers. */
export function cutOut({ left, top, right, bottom }: Box, hole: Box): Box[] {
  const isWide = right - left > bottom - top;
  const fromX = isWide ? Math.max(left, hole.left + 1) : left;
  const toX = isWide ? Math.min(right, hole.right - 1) : right;
  const fromY = isWide ? top : Math.max(top, hole.top + 1);
  const toY = isWide ? bottom : Math.min(bottom, hole.bottom - 1);
  const pieces: Box[] = [];
  if (fromX <= toX && top <= hole.top) pieces.push(box(fromX, top, toX, hole.top));
  if (fromX <= toX && hole.bottom <= bottom) pieces.push(box(fromX, hole.bottom, toX, bottom));
  if (fromY <= toY && left <= hole.left) pieces.push(box(left, fromY, hole.left, toY));
  if (fromY <= toY && hole.right <= right) pieces.push(box(hole.right, fromY, right, toY));
  return pieces;
}
