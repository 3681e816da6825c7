import type { Rotate } from '../../../schemas/moves.ts';
import type { Side } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { turnBitmap } from '../bitmap/turn.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, shifted } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import { makeCollider } from '../scene/collider.ts';
import { arrive } from './arrive.ts';
import type { MoveContext } from './context.ts';
import { MoveOutcome } from './outcome.ts';
import { blockedPose, IN_THE_WAY, obstaclesTo } from './pose.ts';

const QUARTERS = { cw: 1, half: 2, ccw: 3 } as const;
const CLOCKWISE: readonly Side[] = ['top', 'right', 'bottom', 'left'];
const IN_PLACE = { dx: 0, dy: 0 };

export function rotate(context: MoveContext, mover: Body, { turn, pivot, kicks = [] }: Rotate): MoveOutcome {
  const { view } = context;
  const { budget } = view;
  budget.require('kicks', kicks.length, '/kicks');
  // Refuses an object that is too intricate to move before the work of turning it.
  mover.movingRects(budget);
  const turned = turnAbout(mover, doubledPivot(mover, pivot), QUARTERS[turn], budget);

  for (let kick = -1; kick < kicks.length; kick++) {
    const { dx = 0, dy = 0 } = kick < 0 ? IN_PLACE : kicks[kick];
    const pose = turned.shifted(toMillionths(dx), toMillionths(dy));
    if (obstaclesTo(view, pose, IN_THE_WAY).length > 0) continue;
    const outcome = new MoveOutcome(context, arrive(context, mover, pose));
    if (kick >= 0) outcome.extraFields = { kick };
    return outcome;
  }
  return blockedPose(context, mover, turned, IN_THE_WAY);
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
  const strayed = turnBox(pivot, quarters);
  const dx = Math.floor((pivot.left - strayed.left) / 2);
  const dy = Math.floor((pivot.top - strayed.top) / 2);
  const colliders = body.colliders.map((collider) => {
    budget.charge(40);
    const { index, type, active } = collider;
    const sides = collider.sides?.map((side) => CLOCKWISE[(CLOCKWISE.indexOf(side) + quarters) % 4]);
    const bitmap = collider.bitmap && turnBitmap(collider.bitmap, quarters, budget);
    return makeCollider(shifted(turnBox(collider, quarters), dx, dy), { index, type, sides, active, bitmap });
  });
  return body.withColliders(colliders, true);
}

/** A clockwise quarter turn about the origin takes (x, y) to (-y, x). */
function turnBox(a: Box, quarters: number): Box {
  return quarters === 0 ? a : turnBox(box(-a.bottom, a.left, -a.top, a.right), quarters - 1);
}
