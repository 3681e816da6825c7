// A ray is the cast of a point, for which edges count.
import type { CastQuery, Hit, RayQuery } from '../../../schemas/queries.ts';
import { Refusal } from '../../errors/refusal.ts';
import { type Box, overlaps, shifted } from '../geometry/box.ts';
import { lengthOf, type Shift, shareOf } from '../geometry/exact.ts';
import { toMillionths, toUnits } from '../geometry/millionths.ts';
import { compareMoments, moment, SweepPath, timeOf } from '../geometry/sweep-path.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { cellsField, forEachRectOnPath, requireRoomForRects } from '../scene/collider-rects.ts';
import {
  byTime,
  type Entry,
  facesAtStart,
  isMetOn,
  type Meeting,
  normalAxis,
  resolveCornerNormals,
} from './normals.ts';
import type { Search } from './search.ts';
import { Shortlist } from './shortlist.ts';

/** Among cells that are met together, the first of these gives the normal. */
const PRECEDENCE: Record<'ray' | 'cast', readonly Entry[]> = {
  ray: ['y', 'x', 'corner', 'inside'],
  cast: ['inside', 'y', 'x', 'corner'],
};

/** Where the way first meets a collider. */
interface RayHit extends Meeting {
  /** All its rects that are met at that moment, if cells are wanted. */
  readonly rects: Box[] | undefined;
}

export function queryCast(search: Search, query: RayQuery | CastQuery, limit: number): Hit[] {
  const start =
    query.kind === 'ray' ? search.place(query.x, query.y) : search.place(query.x, query.y, query.width, query.height);
  const { dx, dy } = wayOf(search, query, start);
  if (query.kind === 'ray' && dx === 0 && dy === 0) return [];
  const path = new SweepPath().aim(start, 0, 0, dx, dy);

  const hits = new Shortlist<RayHit>(limit, byTime);
  const faces: Meeting[] = [];
  search.nearestFirst(path, (body, collider) => {
    const hit = firstHit(search, query, path, body, collider);
    if (hit) hits.add(hit);
    if (hit?.on === 'x' || hit?.on === 'y') faces.push(hit);
    path.horizon = hits.cutoff ? timeOf(hits.cutoff.when) : 1;
  });
  const best = hits.best();
  const corners = best.filter(({ on }) => on === 'corner');
  if (corners.length > 0) {
    const startsAtCorner = query.kind === 'ray' && corners[0].when.numerator === 0;
    resolveCornerNormals(corners, startsAtCorner ? faces.concat(facesAtStart(search, query, path)) : faces);
  }
  return best.map((hit) => writeHit(search, query, path, hit));
}

function wayOf({ target, budget }: Search, { dx, dy }: RayQuery | CastQuery, start: Box): Shift {
  if (!target) return { dx: toMillionths(dx ?? 0), dy: toMillionths(dy ?? 0) };
  if (dx !== undefined || dy !== undefined) {
    throw new Refusal('invalid_request', '"to" takes the place of "dx" and "dy". Remove it, or them.', {
      pointer: '/to',
    });
  }
  const extent = target.extent(budget);
  const [from, goal] = [centreOf(start), extent ? centreOf(extent) : target];
  return { dx: goal.x - from.x, dy: goal.y - from.y };
}

const centreOf = ({ left, top, right, bottom }: Box): { x: number; y: number } => ({
  x: Math.floor((left + right) / 2),
  y: Math.floor((top + bottom) / 2),
});

/** Lowers the path's horizon as it goes, so that it reads no further into a bitmap than to the first filled cells. */
function firstHit(
  { budget }: Search,
  query: RayQuery | CastQuery,
  path: SweepPath,
  body: Body,
  collider: Collider,
): RayHit | undefined {
  const { kind, cells } = query;
  const isStill = path.dx === 0 && path.dy === 0;
  let first: RayHit | undefined;
  forEachRectOnPath(body, collider, path, kind === 'ray', budget, (rect) => {
    if (!(isStill ? overlaps(path.start, rect) : path.meets(rect, kind === 'ray'))) return;
    const isInside = isStill || path.enter.numerator < 0;
    const when = isInside ? moment(0, 1) : moment(path.enter.numerator, path.enter.denominator);
    const on = isInside ? 'inside' : path.enteredOn;
    if (!isMetOn(query, path, collider, on)) return;
    const lateness = first ? compareMoments(when, first.when) : -1;
    if (lateness > 0) return;
    if (!first || lateness < 0) first = { body, collider, when, on, rects: cells ? [] : undefined };
    else if (PRECEDENCE[kind].indexOf(on) < PRECEDENCE[kind].indexOf(first.on)) first.on = on;
    budget.charge(10);
    if (first.rects) requireRoomForRects(first.rects.push(shifted(rect, 0, 0)), budget);
    path.horizon = Math.min(path.horizon, timeOf(when));
  });
  return first;
}

function writeHit({ budget }: Search, query: RayQuery | CastQuery, path: SweepPath, found: RayHit): Hit {
  const { body, collider, when, rects } = found;
  const { start, dx, dy } = path;
  const axis = normalAxis(query, path, found);
  const hit = {
    object: body.id,
    collider: collider.index,
    x: toUnits(start.left + shareOf(dx, when.numerator, when.denominator)),
    y: toUnits(start.top + shareOf(dy, when.numerator, when.denominator)),
    // To the exact point, not the one cut to millionths, so that distances never run against the order of the hits.
    distance: toUnits(lengthOf(path, when.numerator, when.denominator)),
    normal: { x: axis === 'x' ? -Math.sign(dx) : 0, y: axis === 'y' ? -Math.sign(dy) : 0 },
  };
  return rects ? { ...hit, ...cellsField(body, collider, rects, budget) } : hit;
}
