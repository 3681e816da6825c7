import TinyQueue from 'tinyqueue';
import type { MoveResult, Separate } from '../../../schemas/moves.ts';
import { type Box, box, shifted } from '../geometry/box.ts';
import { compareLengths, type Shift } from '../geometry/exact.ts';
import { toMillionths } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import { arrive } from './arrive.ts';
import { gapToWall, NOBODY, ruleFor } from './meeting.ts';
import { IN_THE_WAY, obstaclesTo } from './pose.ts';
import type { Report } from './report.ts';

/** A box of shifts that are still to be tried, edges included, with the shortest of them as its dx and dy. */
interface Region extends Box, Shift {}

export function separate(scene: Scene, mover: Body, { maxDistance }: Separate, report: Report): MoveResult {
  const reach = maxDistance === undefined ? undefined : { dx: toMillionths(maxDistance), dy: 0 };
  const pose = nearestFreePose(scene, mover, reach);
  if (!pose) report.block(obstaclesTo(scene, mover));
  else if (pose.x !== mover.x || pose.y !== mover.y) arrive(scene, [mover], [pose], NOBODY, report);
  return report.result(mover, pose ?? mover);
}

/**
 * Tries the shortest shift not yet ruled out. If that runs into a rect, all shifts that would are cut out of its region,
 * and what is left goes back into the queue. So only rects on the way out are ever looked at, and since no rect can
 * turn up in a region from which it was cut, the search ends.
 */
function nearestFreePose(scene: Scene, mover: Body, reach: Shift | undefined): Body | undefined {
  const regions = new TinyQueue<Region>([], (a, b) => compareLengths(a, b) || a.dy - b.dy || a.dx - b.dx);
  const offer = (left: number, top: number, right: number, bottom: number): void => {
    if (left > right || top > bottom) return;
    regions.push({ left, top, right, bottom, dx: nearestToZero(left, right), dy: nearestToZero(top, bottom) });
  };
  const allowed = shiftsWithinWalls(scene, mover);
  offer(allowed.left, allowed.top, allowed.right, allowed.bottom);

  for (let region = regions.pop(); region; region = regions.pop()) {
    if (reach && compareLengths(region, reach) > 0) break;
    scene.budget.charge(50);
    const pose = mover.shifted(region.dx, region.dy);
    const offending = offendingShifts(scene, pose);
    if (!offending) return pose;

    const hole = shifted(offending, region.dx, region.dy);
    const middleTop = Math.max(region.top, hole.top + 1);
    const middleBottom = Math.min(region.bottom, hole.bottom - 1);
    offer(region.left, region.top, region.right, hole.top);
    offer(region.left, hole.bottom, region.right, region.bottom);
    offer(region.left, middleTop, hole.left, middleBottom);
    offer(hole.right, middleTop, region.right, middleBottom);
  }
  return undefined;
}

const nearestToZero = (low: number, high: number): number => Math.max(low, Math.min(0, high));

function shiftsWithinWalls(scene: Scene, body: Body): Box {
  const allowed = box(-Infinity, -Infinity, Infinity, Infinity);
  for (const rect of body.movingRects(scene.budget)) {
    for (const wall of scene.rules.wallsFor(rect.type)) {
      const { front, sign } = wall.direction;
      allowed[front] = sign * Math.min(sign * allowed[front], gapToWall(body, rect, wall));
    }
  }
  return allowed;
}

/** For some rect that is in the way of a pose: the shifts of the pose, edges excluded, that leave it in the way. */
function offendingShifts(scene: Scene, pose: Body): Box | undefined {
  let shifts: Box | undefined;
  for (const rect of pose.movingRects(scene.budget)) {
    const moving = shifted(rect, pose.x, pose.y);
    scene.some(moving, (other, part) => {
      const rule = ruleFor(scene, pose, rect, other, part, NOBODY);
      if (!rule || !IN_THE_WAY.wants(rule, part)) return false;
      return someRectIn(other, part, moving, scene.budget, ({ left, top, right, bottom }) => {
        shifts = box(left - moving.right, top - moving.bottom, right - moving.left, bottom - moving.top);
        return true;
      });
    });
    if (shifts) break;
  }
  return shifts;
}
