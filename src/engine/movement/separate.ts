import TinyQueue from 'tinyqueue';
import { SIDES } from '../../../schemas/constants/geometry.ts';
import type { Separate } from '../../../schemas/moves.ts';
import type { Side } from '../../../schemas/scene.ts';
import { type Box, box, grown, shifted } from '../geometry/box.ts';
import { compareLengths, type Shift } from '../geometry/exact.ts';
import { toMillionths } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { largeRectIn, mergedMovingRects } from '../scene/collider-rects.ts';
import { compareShifts, cutOut, holeOf, isEmpty, shortestShiftIn } from '../spatial/shifts.ts';
import { arrive } from './arrive.ts';
import { type Criterion, gapToWall } from './collider-pairs.ts';
import type { MoveContext } from './context.ts';
import { MoveOutcome } from './outcome.ts';
import { blockedPose, IN_THE_WAY } from './pose.ts';
import type { SceneView } from './scene-view.ts';

/** A box of shifts that are still to be tried, edges included, with the shortest of them as its dx and dy. */
interface Region extends Shift {
  readonly shifts: Box;
}

export function separate(context: MoveContext, mover: Body, { maxDistance, toward }: Separate): MoveOutcome {
  const { view } = context;
  view.budget.charge(toward?.length ?? 0);
  const sides = SIDES.filter((side) => toward?.includes(side) ?? true);
  const criterion = sides.length === 1 ? inTheWayToward(sides[0]) : IN_THE_WAY;
  const maxShift = maxDistance === undefined ? undefined : { dx: toMillionths(maxDistance), dy: 0 };
  const shift = shortestFreeShift(view, mover, allowedShifts(view, mover, sides), maxShift, criterion);
  if (!shift) return blockedPose(context, mover, mover, criterion);
  const isFree = shift.dx === 0 && shift.dy === 0;
  return new MoveOutcome(context, isFree ? mover : arrive(context, mover, mover.shifted(shift.dx, shift.dy)));
}

/** With only one way to go, a one-way collider that faces that way is something to get out of. */
const inTheWayToward = (side: Side): Criterion => ({
  types: 'obstacleTypes',
  wants: (rule, { sides }) => rule !== 'overlap' && (!sides || sides.includes(side)),
});

/** The shifts toward these sides that stay within the walls. */
function allowedShifts({ rules, budget }: SceneView, body: Body, sides: readonly Side[]): Box {
  const room = (side: Side): number => (sides.includes(side) ? Infinity : 0);
  const allowed = box(-room('left'), -room('top'), room('right'), room('bottom'));
  for (const rect of body.movingRects(budget)) {
    for (const wall of rules.wallsFor(rect.type)) {
      const { front, sign } = wall.direction;
      allowed[front] = sign * Math.min(sign * allowed[front], gapToWall(body, rect, wall));
    }
  }
  return allowed;
}

/**
 * Tries the shortest shift not yet ruled out. If that runs into a rect, all shifts that would are cut out of its region,
 * and what is left goes back into the queue. So only rects on the way out are ever looked at, and since no rect can
 * turn up in a region from which it was cut, the search ends. Cells are merged on both sides, so the cuts are large.
 */
function shortestFreeShift(
  view: SceneView,
  mover: Body,
  allowed: Box,
  maxShift: Shift | undefined,
  criterion: Criterion,
): Shift | undefined {
  const rects = mergedMovingRects(mover, view.budget);
  const regions = new TinyQueue<Region>([], compareShifts);
  const offer = (shifts: Box): void => {
    const { dx, dy } = shortestShiftIn(shifts);
    regions.push({ shifts, dx, dy });
  };
  if (!isEmpty(allowed)) offer(allowed);

  for (let region = regions.pop(); region; region = regions.pop()) {
    if (maxShift && compareLengths(region, maxShift) > 0) break;
    view.budget.charge(50);
    const hole = offendingShifts(view, mover, rects, region, criterion);
    if (!hole) return region;
    for (const rest of cutOut(region.shifts, hole)) offer(rest);
  }
  return undefined;
}

/** For some rect that is in the way after a shift: all the shifts, edges excluded, that leave it in the way. */
function offendingShifts(
  view: SceneView,
  mover: Body,
  rects: readonly Collider[],
  { dx, dy }: Shift,
  criterion: Criterion,
): Box | undefined {
  for (const rect of rects) {
    const start = shifted(rect, mover.x, mover.y);
    const moving = shifted(start, dx, dy);
    for (const { body, collider } of view.near(mover, moving, view.rules.rowOf(rect.type).obstacleTypes)) {
      const rule = view.ruleFor(rect, body, collider);
      if (!rule || !criterion.wants(rule, collider)) continue;
      // Merging reaches as far as the search has come, and a little further, so it never costs more than it may save.
      const window = grown(moving, Math.abs(dx) + Math.abs(dy) + (rect.right - rect.left) + (rect.bottom - rect.top));
      const found = largeRectIn(body, collider, moving, window, view.budget);
      if (found) return holeOf(found, start);
    }
  }
  return undefined;
}
