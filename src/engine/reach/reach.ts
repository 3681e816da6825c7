import type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
import type { Id } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { grown, hasArea, shifted, toRect, union } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { typeSet } from '../queries/search.ts';
import type { Body, Collider } from '../scene/body.ts';
import { mergedRectsOf } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import { FreeSpace } from './free-space.ts';
import { Mover } from './mover.ts';
import { coveredBy, shiftsInto } from './shifts.ts';

export function reachInScene(scene: Scene, request: ReachRequest): ReachAnswer {
  const { budget } = scene;
  const body = scene.get(request.object, '/object');
  const rules = request.rules ? scene.rules.with(request.rules, '/rules', budget) : scene.rules;
  const types = typeSet(scene, request.types);
  const excluded = scene.excluding(request.exclude ?? []).add(body.sceneIndex);
  const mover = new Mover(body, rules, budget);
  const others = scene.bodies().filter(({ layer, sceneIndex }) => layer === body.layer && !excluded.has(sceneIndex));
  const space = new FreeSpace(mover.blockedShifts(others), budget);

  const isReached = reachTest(mover, space, toMillionths(request.margin ?? 0), budget);
  const reached: Id[] = [];
  const unreached: Id[] = [];
  for (const other of others) {
    budget.charge(other.colliders.length);
    const counted = other.colliders.filter(({ active, type }) => active && (types?.has(type) ?? true));
    if (counted.length === 0) continue;
    budget.addResults(1);
    (counted.some((collider) => isReached(other, collider)) ? reached : unreached).push(other.id);
  }

  const extent = space.bounds && toRect(coveredBy(mover.rects.map(({ box }) => box).reduce(union), space.bounds));
  return { stuck: space.isStuck, enclosed: extent !== undefined, extent: extent ?? null, reached, unreached };
}

/** Makes the test of whether the mover, grown by `margin`, can come to overlap a collider. */
function reachTest(mover: Mover, space: FreeSpace, margin: number, budget: Budget) {
  const { body, rects } = mover;
  const merged = rects.map(({ box }) => grown(box, margin));
  // A point on the seam between two cells overlaps neither, so what has no area is tried against the cells themselves.
  const cells = body.movingRects(budget).map((cell) => grown(shifted(cell, body.x, body.y), margin));
  return ({ x, y }: Body, collider: Collider): boolean => {
    // Walls are most of a level, and need no search: the free space is where the mover overlaps none.
    if (margin === 0 && !space.isStuck && mover.rectsBlockedBy(collider).length === rects.length) return false;
    return mergedRectsOf(collider, budget).some((rect) => {
      const own = hasArea(rect) ? merged : cells;
      budget.charge(4 * own.length);
      return own.some((box) => space.meets(shiftsInto(box, shifted(rect, x, y))));
    });
  };
}
