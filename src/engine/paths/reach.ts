import type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
import type { Id } from '../../../schemas/scene.ts';
import { contains, grown, hasArea, toRect } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { typeSet } from '../queries/search.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import type { Scene } from '../scene/scene.ts';
import { someBlockIn } from './blocks-in-area.ts';
import { BoxSet, edgesOf } from './box-set.ts';
import { FreeSpace } from './free-space.ts';
import { Mover } from './mover.ts';
import { Obstacles } from './obstacles.ts';
import { RectLimit } from './rect-limit.ts';
import { ALL_SHIFTS, coveredBy, NO_SHIFT, shiftsInto } from './shifts.ts';

/** The shifts that a mover can get to. One that is stuck only has the one where it stands. */
interface Reachable {
  readonly stuck: boolean;
  readonly shifts: BoxSet;
}

export function reachInScene(scene: Scene, request: Omit<ReachRequest, 'scene'>): ReachAnswer {
  const { budget } = scene;
  const mover = new Mover(scene, request, ['block']);
  const types = typeSet(scene, request.types);
  const reachable = explore(mover);

  const isReached = reachTest(mover, reachable, toMillionths(request.margin ?? 0));
  const reached: Id[] = [];
  const unreached: Id[] = [];
  for (const other of scene.bodies().filter((body) => mover.meets(body))) {
    budget.charge(other.colliders.length);
    const counted = other.colliders.filter(({ active, type }) => active && (types?.has(type) ?? true));
    if (counted.length === 0) continue;
    budget.addResults(1);
    (counted.some((collider) => isReached(other, collider)) ? reached : unreached).push(other.id);
  }

  const { stuck, shifts } = reachable;
  const enclosed = !stuck && contains(grown(ALL_SHIFTS, -1), shifts.bounds);
  const extent = enclosed ? toRect(coveredBy(mover.bounds, shifts.bounds)) : null;
  return { stuck, enclosed, extent, reached, unreached };
}

function explore(mover: Mover): Reachable {
  const { budget } = mover.scene;
  const space = new FreeSpace(new Obstacles(mover, ALL_SHIFTS, new RectLimit(budget)));
  if (space.start === undefined) return { stuck: true, shifts: new BoxSet(edgesOf(NO_SHIFT), budget) };
  return { stuck: false, shifts: new BoxSet(space.edgesOf(space.reachableFrom(space.start).cells), budget) };
}

/** Makes the test of whether the mover, grown by `margin`, can come to overlap a collider. */
function reachTest(mover: Mover, { stuck, shifts }: Reachable, margin: number) {
  const { budget } = mover.scene;
  const merged = mover.merged.map((rect) => grown(rect, margin));
  const cells = mover.cells.map((cell) => grown(cell, margin));
  const area = coveredBy(grown(mover.bounds, margin), shifts.bounds);
  return (other: Body, collider: Collider): boolean => {
    budget.charge(2 * merged.length);
    // Walls are most of a level, and need no search: the free space is where the mover overlaps none.
    const isWall = !collider.sides && mover.merged.every((rect) => mover.isStoppedBy(rect, collider));
    if (isWall && margin === 0 && !stuck) return false;
    // A point on the seam between two cells overlaps neither, so what has no area is tried against the cells themselves.
    const own = hasArea(collider) ? merged : cells;
    return someBlockIn(other, collider, area, budget, (block) => {
      budget.charge(4 * own.length);
      return own.some((rect) => shifts.overlaps(shiftsInto(rect, block)));
    });
  };
}
