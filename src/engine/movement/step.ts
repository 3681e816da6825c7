import type { Step } from '../../../schemas/moves.ts';
import { distanceToClear, shifted } from '../geometry/box.ts';
import { DIRECTIONS, progress } from '../geometry/direction.ts';
import { toMillionths } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import { SparseArray } from '../scene/sparse-array.ts';
import { ALL_TYPES } from '../scene/type-mask.ts';
import { OverlapChanges, requireInRange } from './arrive.ts';
import {
  type ColliderPair,
  type Criterion,
  type Obstacle,
  overlappedRects,
  overlappingPairs,
  wallsCrossedBy,
} from './collider-pairs.ts';
import type { MoveContext } from './context.ts';
import { MoveOutcome } from './outcome.ts';
import type { SceneView } from './scene-view.ts';
import { scratch } from './scratch.ts';

export function step(context: MoveContext, mover: Body, move: Step): MoveOutcome {
  const { view, events } = context;
  const { scene, rules, budget } = view;
  const dx = toMillionths(move.dx ?? 0);
  const dy = toMillionths(move.dy ?? 0);
  const criterion = blocksOrGivesWay(dx, dy);
  const outcome = new MoveOutcome(context, mover);

  // Grow the movement tree, breadth first. An object joins once, so this ends.
  const members = new SparseArray<true>();
  members.set(mover.sceneIndex, true);
  const arrivals: Body[] = [];
  const pushes: ColliderPair[] = [];
  const obstacles: Obstacle[] = [];
  const overlaps = events && new OverlapChanges();
  for (let member: Body | undefined = mover; member; member = pushes[arrivals.length - 1]?.other) {
    const arrived = member.shifted(dx, dy);
    arrivals.push(arrived);
    if (overlaps) lookAround(view, member, dx, dy);
    for (const pair of overlappingPairs(view, arrived, criterion)) {
      if (pair.rule === 'block') obstacles.push(pair);
      else if (!members.get(pair.other.sceneIndex)) {
        members.set(pair.other.sceneIndex, true);
        pushes.push(pair);
      }
    }
    if (rules.walls.length > 0)
      obstacles.push(...wallsCrossedBy(view, arrived).filter((wall) => progress(wall.direction, dx, dy) > 0));
    overlaps?.add(view, member, arrived);
  }

  // What blocked one member may since have been pushed by another.
  const isOutsider = (other: Body | undefined): boolean => !other || !members.get(other.sceneIndex);
  const blocks = obstacles.filter(({ other }) => isOutsider(other));
  if (blocks.length > 0) {
    outcome.block(blocks, undefined, (pair) => overlappedRects(view, pair, criterion));
    for (const { other } of pushes) outcome.jam(other);
    return outcome;
  }

  for (const body of arrivals) requireInRange(body, budget);
  pushes.forEach((pair, index) => {
    outcome.push(pair);
    events?.move(pair.other, arrivals[index + 1]);
  });
  overlaps?.report(context, isOutsider);
  events?.move(mover, arrivals[0]);
  for (const body of arrivals) scene.put(body);
  outcome.body = arrivals[0];
  return outcome;
}

/** For a short step, one search of both places serves the three questions that follow: what blocks, and the two overlaps. */
function lookAround(view: SceneView, member: Body, dx: number, dy: number): void {
  const { path, aroundPath } = scratch;
  const rects = member.movingRects(view.budget);
  if (rects.length !== 1 || !path.aim(rects[0], member.x, member.y, dx, dy).isShort()) return;
  view.near(member, path.boxAround(aroundPath), ALL_TYPES);
}

function blocksOrGivesWay(dx: number, dy: number): Criterion {
  return {
    types: 'obstacleTypes',
    wants: (rule) => rule !== 'overlap',
    // A one-way rect counts only if the moving one lay wholly beyond one of its listed sides before the step.
    countsOneWay: (moving, passive, sides) =>
      DIRECTIONS.some(
        (out) => sides.includes(out.front) && distanceToClear(shifted(moving, -dx, -dy), passive, out) <= 0,
      ),
  };
}
