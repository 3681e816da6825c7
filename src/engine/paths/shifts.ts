// Reach and path ask about the mover's shift from where it stands, which is one point, and not about its shape.
//
// Boxes of shifts are measured in halves of a millionth, and leave out their right and bottom. The even coordinate 2n
// stands for the shift n, and the odd one after it for all shifts between n and n + 1. So a box can include or exclude
// its edge, and a corridor of exactly the mover's width is a box one half wide that needs no special case.
import { type Box, box } from '../geometry/box.ts';
import type { Wall } from '../scene/rules.ts';

/** A little further than any shift between two places in range. Twice this is still exact. */
const FAR = 4.1e15;

export const ALL_SHIFTS: Readonly<Box> = box(-FAR, -FAR, FAR, FAR);

/** The whole shift at which an edge of a box of shifts lies. */
export const wholeShift = (halves: number): number => Math.floor(halves / 2);

export const wholeShifts = ({ left, top, right, bottom }: Box): Box =>
  box(wholeShift(left), wholeShift(top), wholeShift(right), wholeShift(bottom));

/** The inverse: the box of the shifts within these whole edges, edges included. */
export const shiftsWithin = ({ left, top, right, bottom }: Box): Box =>
  box(2 * left, 2 * top, 2 * right + 1, 2 * bottom + 1);

export const NO_SHIFT: Readonly<Box> = shiftsWithin(box(0, 0, 0, 0));

/** The shifts by which `moving` comes to overlap `fixed`. Grown by 1, these are the shifts by which it touches it. */
export function shiftsInto(moving: Box, fixed: Box): Box {
  return box(
    2 * (fixed.left - moving.right) + 1,
    2 * (fixed.top - moving.bottom) + 1,
    2 * (fixed.right - moving.left),
    2 * (fixed.bottom - moving.top),
  );
}

/** The shifts that take `moving` past a wall. */
export function shiftsPast(moving: Box, { direction, at }: Wall): Box {
  const flush = 2 * (at - moving[direction.front]);
  return { ...ALL_SHIFTS, [direction.back]: direction.sign > 0 ? flush + 1 : flush };
}

/** The box around all that `moving` covers with these shifts. */
export function coveredBy(moving: Box, shifts: Box): Box {
  return box(
    moving.left + wholeShift(shifts.left),
    moving.top + wholeShift(shifts.top),
    moving.right + wholeShift(shifts.right),
    moving.bottom + wholeShift(shifts.bottom),
  );
}
