// Where a level leaks. Any way out shows that, and in a large level the very shortest takes far longer to find than
// reach does. So this walks the cells of reach's map, nearest first, and enters each cell only once.
import TinyQueue from 'tinyqueue';
import type { Id, Scene } from '../../schemas/scene.ts';
import { withoutLimits } from '../engine/budget.ts';
import { type Box, hasArea, intersection, union } from '../engine/geometry/box.ts';
import { DIRECTIONS } from '../engine/geometry/direction.ts';
import { toUnits } from '../engine/geometry/millionths.ts';
import { clamp } from '../engine/paths/estimate.ts';
import { bitOf, FreeSpace } from '../engine/paths/free-space.ts';
import { Mover } from '../engine/paths/mover.ts';
import { Obstacles } from '../engine/paths/obstacles.ts';
import { RectLimit } from '../engine/paths/rect-limit.ts';
import { ALL_SHIFTS, shiftsPast, wholeShift } from '../engine/paths/shifts.ts';
import { loadScene } from '../engine/scene/load-scene.ts';
import type { Point } from '../levels/context.ts';

/** The end of a way, as a shift of the player within a cell. */
interface Step extends Point {
  readonly cell: number;
  readonly length: number;
  readonly previous?: Step;
}

/**
 * The places of the player's middle on a way to the edge of the box around all walls, beyond which nothing can stop it.
 * Reach must have found that the player is neither stuck nor enclosed.
 */
export function wayOut(scene: Scene, player: Id, walls: readonly Box[], opened: Id[]): Point[] {
  const budget = withoutLimits();
  const mover = new Mover(loadScene(scene, budget, new Map()), { object: player, exclude: opened }, ['block']);
  const level = walls.reduce(union, mover.bounds);
  const bounded = mover.rules.wallsFor(mover.merged[0].type).map(({ direction }) => direction);
  const open = DIRECTIONS.filter((direction) => !bounded.includes(direction));
  const outside = open.map((direction) => shiftsPast(mover.bounds, { direction, at: level[direction.front] }));
  const space = new FreeSpace(new Obstacles(mover, ALL_SHIFTS, new RectLimit(budget)));

  const { left, top, right, bottom } = mover.bounds;
  const way: Point[] = [];
  for (let step = walkTo(outside, space); step; step = step.previous)
    way.push({
      x: toUnits((left + right) / 2 + wholeShift(step.x)),
      y: toUnits((top + bottom) / 2 + wholeShift(step.y)),
    });
  return turnsOf(way.reverse());
}

function walkTo(goals: readonly Box[], space: FreeSpace): Step | undefined {
  const byLength = (a: Step, b: Step): number => a.length - b.length;
  const queue = new TinyQueue<Step>([{ x: 0, y: 0, cell: space.start as number, length: 0 }], byLength);
  const isEntered = new Uint8Array(space.count);
  while (queue.length > 0) {
    const step = queue.pop() as Step;
    if (isEntered[step.cell]) continue;
    isEntered[step.cell] = 1;
    const exits = goals.map((goal) => intersection(goal, space.boxOf(step.cell))).filter(hasArea);
    if (exits.length > 0) return exits.map((exit) => stepInto(exit, step.cell, step)).sort(byLength)[0];
    space.forEachNeighbour(step.cell, (cell, direction) => {
      if (!(space.barred[cell] & bitOf(direction))) queue.push(stepInto(space.boxOf(cell), cell, step));
    });
  }
  return undefined;
}

/** Straight to the nearest of some shifts. A box of shifts leaves out its right and bottom. */
function stepInto({ left, top, right, bottom }: Box, cell: number, previous: Step): Step {
  const [x, y] = [clamp(previous.x, left, right - 1), clamp(previous.y, top, bottom - 1)];
  return { x, y, cell, length: previous.length + Math.hypot(x - previous.x, y - previous.y), previous };
}

/** Leaves out the points within a horizontal or vertical stretch. */
function turnsOf(way: readonly Point[]): Point[] {
  const turns: Point[] = [];
  for (const point of way) {
    const lastLeg = turns.slice(-2);
    const goesOn = lastLeg.every(({ x }) => x === point.x) || lastLeg.every(({ y }) => y === point.y);
    if (lastLeg.length === 2 && goesOn) turns.pop();
    if (point.x !== turns.at(-1)?.x || point.y !== turns.at(-1)?.y) turns.push(point);
  }
  return turns;
}
