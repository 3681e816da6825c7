import type { PathAnswer, PathRequest } from '../../../schemas/path.ts';
import { compareProducts, type Shift } from '../geometry/exact.ts';
import { toUnits } from '../geometry/millionths.ts';
import type { Scene } from '../scene/scene.ts';
import { readGoal } from './goal.ts';
import { Mover } from './mover.ts';
import type { Trail } from './search.ts';
import { wholeShift } from './shifts.ts';
import { shortestTrail } from './shortest-trail.ts';

export function pathInScene(scene: Scene, request: Omit<PathRequest, 'scene'>): PathAnswer {
  const mover = new Mover(scene, request, ['block', 'push']);
  const trail = shortestTrail(mover, readGoal(mover, request));
  if (typeof trail === 'string') return { found: false, stuck: trail === 'stuck', length: null, waypoints: [] };
  const shifts = turningPoints(trail).slice(1);
  scene.budget.addResults(shifts.length);
  const { x, y } = mover.body;
  const waypoints = shifts.map(({ dx, dy }) => ({ x: toUnits(x + dx), y: toUnits(y + dy) }));
  return { found: true, stuck: false, length: toUnits(Math.round(trail.length)), waypoints };
}

/** The whole shifts at which a trail starts, turns and ends. A bend or a leg of ε is none. */
function turningPoints(trail: Trail): Shift[] {
  const kept: Shift[] = [];
  for (let step: Trail | undefined = trail; step; step = step.previous) {
    const shift = { dx: wholeShift(step.end.x), dy: wholeShift(step.end.y) };
    const [before, last] = [kept.at(-2), kept.at(-1)];
    if (last?.dx === shift.dx && last.dy === shift.dy) continue;
    if (before && last && areInLine(before, last, shift)) kept.pop();
    kept.push(shift);
  }
  return kept.reverse();
}

const areInLine = (a: Shift, b: Shift, c: Shift): boolean =>
  compareProducts(b.dx - a.dx, c.dy - a.dy, b.dy - a.dy, c.dx - a.dx) === 0;
