import { cellsOf } from '../objects.ts';
import { axisOf, coarse, groupBy, signOf, unique, vector } from '../shapes.ts';
import { byColliders, colliderKey } from './stage.ts';

const FROM_THE_OTHER = { push: 'pushed', blocked: 'block', overlap: 'overlapped', overlapExit: 'overlappedExit' };

const normalAt = (side, sign) => side && { normal: vector(axisOf(side), sign * signOf(side)) };

/** An event from both points of view. A sweep gives the moving piece's `side`, and so gets normals. */
export function both(type, { p, q }, side?, more = {}) {
  const about = (a, b) => ({ object: a.object, collider: a.collider, other: b.object, otherCollider: b.collider });
  return [
    { type, ...about(p, q), ...normalAt(side, -1), ...more },
    { type: FROM_THE_OTHER[type], ...about(q, p), ...normalAt(side, 1) },
  ];
}

export const moveEvent = (object, { x, y }) => ({ type: 'move', object, dx: coarse(x), dy: coarse(y) });

/** Once for each two objects, and for each object and wall. `named` picks the pairs whose cells did the blocking. */
export function blockEvents(stage, blocks, side?, named = (pairs) => pairs) {
  return groupBy(blocks, ({ p, q, side: wall }) => JSON.stringify([p.object, q?.object, !q && wall])).flatMap(
    (pairs) => {
      const [{ p, q, side: wall }] = pairs;
      if (!q) return { type: 'blocked', object: p.object, collider: p.collider, side: wall, ...normalAt(side, -1) };
      const [lowest] = byColliders(
        pairs.toSorted((a, b) => a.p.collider - b.p.collider || a.q.collider - b.q.collider),
      );
      return both('blocked', lowest[0], side, stage.namesCells && cellsOf(named(lowest).map((pair) => pair.q)));
    },
  );
}

export const blockersIn = (events) => unique(events.filter(({ type }) => type === 'block').map(({ object }) => object));

/** The overlaps that began and then those that ended, from the pairs that overlap before and after a jump. */
export function overlapEvents(before, after) {
  const onlyIn = (these, those) =>
    byColliders(these.filter(({ rule }) => rule === 'overlap'))
      .map(([pair]) => pair)
      .filter((pair) => !those.some((other) => colliderKey(other) === colliderKey(pair)));
  return [
    ...onlyIn(after, before).flatMap((pair) => both('overlap', pair)),
    ...onlyIn(before, after).flatMap((pair) => both('overlapExit', pair)),
  ];
}
