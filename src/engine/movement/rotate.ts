import type { MoveResult, Rotate } from '../../../schemas/moves.ts';
import type { Side } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, shifted } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { quote, Refusal } from '../refusal.ts';
import { turnedClockwise } from '../scene/bitmap.ts';
import { type Body, type Collider, collider } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { arrive } from './arrive.ts';
import { NOBODY } from './meeting.ts';
import { obstaclesTo } from './pose.ts';
import type { Report } from './report.ts';

const QUARTERS = { cw: 1, half: 2, ccw: 3 } as const;
const NEXT_SIDE: Record<Side, Side> = { top: 'right', right: 'bottom', bottom: 'left', left: 'top' };
const IN_PLACE = { dx: 0, dy: 0 };

export function rotate(scene: Scene, mover: Body, { turn, pivot, kicks = [] }: Rotate, report: Report): MoveResult {
  const { budget } = scene;
  budget.require('kicks', kicks.length, '/kicks');
  // Refuses an object that is too intricate to move before the work of turning it.
  mover.movingRects(budget);
  const turned = turnAbout(mover, doubledPivot(mover, pivot), QUARTERS[turn], budget);

  for (const { dx = 0, dy = 0 } of [IN_PLACE, ...kicks]) {
    const pose = turned.shifted(toMillionths(dx), toMillionths(dy));
    if (obstaclesTo(scene, pose).length > 0) continue;
    arrive(scene, [mover], [pose], NOBODY, report);
    return report.result(mover, pose);
  }
  report.block(obstaclesTo(scene, turned));
  return report.result(mover, mover);
}

/** The pivot as a point, doubled because a centre can lie between two millionths. */
function doubledPivot({ id, colliders }: Body, pivot: Rotate['pivot']): Box {
  if (colliders.length > 1 && !pivot) {
    const reason = `${quote(id)} has several colliders, and so no one centre. Add "pivot": {"x", "y"}, from its position.`;
    throw new Refusal('pivot_required', reason, { pointer: '/pivot' });
  }
  const { left, top, right, bottom } = colliders[0] ?? box(0, 0, 0, 0);
  const x = pivot ? 2 * toMillionths(pivot.x) : left + right;
  const y = pivot ? 2 * toMillionths(pivot.y) : top + bottom;
  return box(x, y, x, y);
}

/** A turn about a pivot is a turn about the origin, and then the shift that brings the pivot back. */
function turnAbout(body: Body, pivot: Box, quarters: number, budget: Budget): Body {
  const strayed = repeat(quarters, pivot, turnBox);
  const dx = Math.floor((pivot.left - strayed.left) / 2);
  const dy = Math.floor((pivot.top - strayed.top) / 2);
  const colliders = body.colliders.map((part) => {
    const turned = repeat(quarters, part, (next) => turnCollider(next, budget));
    return collider(shifted(turned, dx, dy), turned);
  });
  return body.turned(colliders, quarters);
}

function turnCollider(part: Collider, budget: Budget): Collider {
  budget.charge(20);
  const sides = part.sides?.map((side) => NEXT_SIDE[side]);
  return collider(turnBox(part), { ...part, sides, bitmap: part.bitmap && turnedClockwise(part.bitmap, budget) });
}

/** A clockwise quarter turn about the origin takes (x, y) to (-y, x). */
const turnBox = ({ left, top, right, bottom }: Box): Box => box(-bottom, left, -top, right);

function repeat<Value>(times: number, value: Value, change: (value: Value) => Value): Value {
  return times === 0 ? value : repeat(times - 1, change(value), change);
}
