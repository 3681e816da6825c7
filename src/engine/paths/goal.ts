import type { PathRequest } from '../../../schemas/path.ts';
import type { Id } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { type Box, box, grown, hasArea, shifted, union } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { someBlockIn } from './blocks-in-area.ts';
import type { Mover } from './mover.ts';
import { coveredBy, NO_SHIFT, shiftsInto, shiftsWithin } from './shifts.ts';

/** The shifts at which a path may end. */
export interface Goal {
  /** A box around all of them. */
  readonly bounds: Box;
  /** Visits boxes of them, which hold all that lie within a window. */
  forEachIn(window: Box, visit: (shifts: Box) => void): void;
}

export function readGoal(mover: Mover, { to, x, y }: Pick<PathRequest, 'to' | 'x' | 'y'>): Goal {
  if (to !== undefined) {
    if (x === undefined && y === undefined) return objectGoal(mover, to);
    throw invalid('"to" takes the place of "x" and "y". Remove it, or them.', '/to');
  }
  if (x !== undefined && y !== undefined) return positionGoal(mover, x, y);
  throw invalid('The path has no end. Give both "x" and "y", or an id as "to".', x === undefined ? '/x' : '/y');
}

const invalid = (reason: string, pointer: string): Refusal => new Refusal('invalid_request', reason, { pointer });

function positionGoal({ body }: Mover, x: number, y: number): Goal {
  const [dx, dy] = [toMillionths(x) - body.x, toMillionths(y) - body.y];
  if (!body.shifted(dx, dy).isInRange()) {
    const field = body.shifted(dx, 0).isInRange() ? 'y' : 'x';
    const reason = `There, an edge of ${quote(body.id)} would lie beyond ±1e9. Move "${field}" toward 0.`;
    throw new Refusal('out_of_range', reason, { pointer: `/${field}` });
  }
  const bounds = shiftsWithin(box(dx, dy, dx, dy));
  return { bounds, forEachIn: (_, visit) => visit(bounds) };
}

function objectGoal(mover: Mover, id: Id): Goal {
  const { scene, body } = mover;
  const target = scene.get(id, '/to');
  if (target.sceneIndex === body.sceneIndex)
    throw invalid(`${quote(id)} is the object that moves. Give the id of another.`, '/to');
  if (target.layer !== body.layer)
    throw invalid(`${quote(id)} is on another layer than ${quote(body.id)}. Give its place as "x" and "y".`, '/to');
  scene.budget.charge(2 * target.colliders.length);
  const colliders = target.colliders.filter(({ active }) => active);
  const frame = colliders.reduce<Box | undefined>(union, undefined);

  const forEachIn: Goal['forEachIn'] = (window, visit) => {
    const area = grown(coveredBy(mover.bounds, window), 1);
    for (const collider of colliders) {
      // A point on the seam between two of the mover's cells overlaps neither.
      const rects = hasArea(collider) ? mover.merged : mover.cells;
      scene.budget.charge(2);
      someBlockIn(target, collider, area, scene.budget, (block) => {
        scene.budget.charge(2 * rects.length);
        for (const rect of rects) {
          const endsTouching = mover.meets(target) && mover.isStoppedBy(rect, collider);
          const shifts = grown(shiftsInto(rect, block), endsTouching ? 1 : -1);
          if (hasArea(shifts)) visit(shifts);
        }
        return false;
      });
    }
  };
  return {
    bounds: frame ? grown(shiftsInto(mover.bounds, shifted(frame, target.x, target.y)), 1) : NO_SHIFT,
    forEachIn,
  };
}
