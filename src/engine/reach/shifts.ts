// Reach asks about the mover's shift from where it stands, which is one point, and not about its shape. A box of shifts
// holds the whole millionths from its left and top up to, but not including, its right and bottom. So a corridor of
// exactly the mover's width is a box one millionth wide, and needs no special case.
import { type Box, box } from '../geometry/box.ts';
import type { Wall } from '../scene/rules.ts';

/** Further than any shift that meets anything: twice the range, and a margin. Twice this is still exact. */
const FAR = 4e15;

export const ALL_SHIFTS: Readonly<Box> = box(-FAR, -FAR, FAR, FAR);
export const NO_SHIFT: Readonly<Box> = box(0, 0, 1, 1);

/** The shifts by which `moving` comes to overlap `fixed`. */
export function shiftsInto(moving: Box, fixed: Box): Box {
  return box(
    fixed.left - moving.right + 1,
    fixed.top - moving.bottom + 1,
    fixed.right - moving.left,
    fixed.bottom - moving.top,
  );
}

/** The shifts that take `moving` past a wall of the bounds. */
export function shiftsPast(moving: Box, { direction, at }: Wall): Box {
  const flush = at - moving[direction.front];
  return { ...ALL_SHIFTS, [direction.back]: direction.sign > 0 ? flush + 1 : flush };
}

/** The box around all that `moving` covers with these shifts. */
export function coveredBy(moving: Box, shifts: Box): Box {
  return box(
    moving.left + shifts.left,
    moving.top + shifts.top,
    moving.right + shifts.right - 1,
    moving.bottom + shifts.bottom - 1,
  );
}
