import type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
import type { Id } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Box, grown, hasArea, shifted, toRect, union } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { typeSet } from '../queries/search.ts';
import type { Body, Collider } from '../scene/body.ts';
import { mergedMovingRects, mergedRectsOf } from '../scene/collider-rects.ts';
import type { Rules } from '../scene/rules.ts';
import type { Scene } from '../scene/scene.ts';
import { BoxList } from '../spatial/box-list.ts';
import { FreeSpace, requireFew } from './free-space.ts';
import { coveredBy, shiftsInto, shiftsPast } from './shifts.ts';

/** A rect of the mover, where it stands in the scene. */
interface MovingRect {
  readonly box: Box;
  readonly type: number;
}

export function reachInScene(scene: Scene, request: ReachRequest): ReachAnswer {
  const { budget } = scene;
  const mover = scene.get(request.object, '/object');
  const rules = request.rules ? scene.rules.with(request.rules, '/rules', budget) : scene.rules;
  const types = typeSet(scene, request.types);
  const excluded = scene.excluding(request.exclude ?? []).add(mover.sceneIndex);
  const moving = movingRectsOf(mover, rules, budget);
  const others = scene.bodies().filter(({ layer, sceneIndex }) => layer === mover.layer && !excluded.has(sceneIndex));
  const space = new FreeSpace(blockedShifts(moving, others, rules, budget), budget);

  const isReached = reachTest(mover, moving, toMillionths(request.margin ?? 0), rules, space, budget);
  const reached: Id[] = [];
  const unreached: Id[] = [];
  for (const body of others) {
    budget.charge(body.colliders.length);
    const counted = body.colliders.filter(({ active, type }) => active && (types?.has(type) ?? true));
    if (counted.length === 0) continue;
    budget.addResults(1);
    (counted.some((collider) => isReached(body, collider)) ? reached : unreached).push(body.id);
  }

  const extent = space.bounds && toRect(coveredBy(moving.map(({ box }) => box).reduce(union), space.bounds));
  return { stuck: space.isStuck, enclosed: extent !== undefined, extent: extent ?? null, reached, unreached };
}

function reachTest(
  mover: Body,
  moving: readonly MovingRect[],
  margin: number,
  rules: Rules,
  space: FreeSpace,
  budget: Budget,
): (body: Body, collider: Collider) => boolean {
  const merged = moving.map(({ box }) => grown(box, margin));
  // A point on the seam between two cells overlaps neither, so what has no area is tried against the cells themselves.
  let cells: Box[] | undefined;
  const rectsFor = (target: Box): Box[] => {
    if (margin > 0 || hasArea(target)) return merged;
    cells ??= mover.movingRects(budget).map((cell) => shifted(cell, mover.x, mover.y));
    return cells;
  };
  return (body, collider) => {
    budget.charge(moving.length);
    // Walls are most of a level, and need no search: the free space is where the mover overlaps none.
    if (margin === 0 && !space.isStuck && moving.every(({ type }) => blocks(collider, type, rules))) return false;
    return mergedRectsOf(collider, budget).some((rect) => {
      const target = shifted(rect, body.x, body.y);
      const own = rectsFor(target);
      budget.charge(4 * own.length);
      return own.some((box) => space.meets(shiftsInto(box, target)));
    });
  };
}

function movingRectsOf(mover: Body, rules: Rules, budget: Budget): MovingRect[] {
  const rects = mergedMovingRects(mover, budget);
  if (rects.length === 0) {
    const reason = `${quote(mover.id)} has no active rect with an area. Give it the size of what you want to move.`;
    throw new Refusal('empty_mover', reason, { pointer: '/object' });
  }
  const canBeBlocked = (type: number): boolean => {
    const { listed, rest } = rules.rowOf(type);
    return rest === 'block' || listed.includes('block') || rules.wallsFor(type).length > 0;
  };
  if (!rects.some(({ type }) => canBeBlocked(type))) {
    const [own, wall] = [rules.typeNames[rects[0].type], rules.typeNames[0]].map((name) => quote(name ?? '*'));
    const reason =
      `No type can block ${quote(mover.id)}, so it would get everywhere. ` +
      `Say what does, as in "rules": {${own}: {${wall}: "block"}}.`;
    throw new Refusal('unblockable_mover', reason, { pointer: '/object' });
  }
  return rects.map((rect) => ({ box: shifted(rect, mover.x, mover.y), type: rect.type }));
}

/** For each rect of the mover and each rect or wall that blocks it, the box of shifts that it rules out. */
function blockedShifts(
  moving: readonly MovingRect[],
  others: readonly Body[],
  rules: Rules,
  budget: Budget,
): Float64Array {
  const blocked = new BoxList();
  const add = ({ left, top, right, bottom }: Box, x: number, y: number): void => {
    requireFew(blocked.length + 1, budget);
    budget.charge(4);
    blocked.add(left + x, top + y, right + x, bottom + y);
  };
  for (const { box, type } of moving) for (const wall of rules.wallsFor(type)) add(shiftsPast(box, wall), 0, 0);
  for (const { x, y, colliders } of others) {
    for (const collider of colliders) {
      budget.charge(2 * moving.length);
      const stopped = moving.filter(({ type }) => blocks(collider, type, rules));
      if (stopped.length === 0) continue;
      for (const rect of mergedRectsOf(collider, budget))
        for (const { box } of stopped) add(shiftsInto(box, rect), x, y);
    }
  }
  return blocked.edges;
}

const blocks = (collider: Collider, movingType: number, rules: Rules): boolean =>
  collider.active && !collider.sides && hasArea(collider) && rules.between(movingType, collider.type) === 'block';
