import type { Hit, RayQuery } from '../../../schemas/queries.ts';
import type { Budget } from '../budget.ts';
import { box } from '../geometry/box.ts';
import { lengthOf, shareOf } from '../geometry/exact.ts';
import { toMillionths, toUnits } from '../geometry/millionths.ts';
import { compareMoments, type Moment, Path } from '../geometry/path.ts';
import type { Body, Collider } from '../scene/body.ts';
import { forEachRectNear } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import type { Filter } from './filter.ts';
import { Shortlist } from './shortlist.ts';

/** Among cells that are met together, the lowest gives the normal. */
const PRECEDENCE = { y: 0, x: 1, corner: 2, inside: 3 } as const;

interface Strike {
  readonly body: Body;
  readonly part: Collider;
  readonly when: Moment;
  readonly on: keyof typeof PRECEDENCE;
}

const POINT = box(0, 0, 0, 0);
const path = new Path();

const byTime = (a: Strike, b: Strike): number => compareMoments(a.when, b.when);
const timeOf = ({ when }: Strike): number => when.part / when.whole;

export function queryRay(scene: Scene, query: RayQuery, filter: Filter, limit: number): Hit[] {
  const dx = toMillionths(query.dx ?? 0);
  const dy = toMillionths(query.dy ?? 0);
  if (dx === 0 && dy === 0) return [];
  path.aim(POINT, toMillionths(query.x), toMillionths(query.y), dx, dy).horizon = 1;

  const strikes = new Shortlist(limit, byTime);
  scene.nearestFirst(path, (body, part) => {
    const strike = filter(body, part) && firstStrike(body, part, scene.budget);
    if (strike) strikes.add(strike);
    path.horizon = strikes.cutoff ? timeOf(strikes.cutoff) : 1;
    return false;
  });
  return strikes.best().map(toHit);
}

/** Lowers the path's horizon as it goes, so that it reads no further into a bitmap than to the first filled cell. */
function firstStrike(body: Body, part: Collider, budget: Budget): Strike | undefined {
  let first: Strike | undefined;
  budget.charge(20);
  forEachRectNear(body, part, path, budget, (rect) => {
    if (!path.meets(rect, true)) return;
    const { enter, enteredOn } = path;
    const when = { part: Math.max(0, enter.part), whole: enter.whole };
    const strike: Strike = { body, part, when, on: enter.part < 0 ? 'inside' : enteredOn };
    if (first && (byTime(strike, first) || PRECEDENCE[strike.on] - PRECEDENCE[first.on]) >= 0) return;
    first = strike;
    path.horizon = Math.min(path.horizon, timeOf(strike));
  });
  return first;
}

function toHit(strike: Strike): Hit {
  const { body, part, when, on } = strike;
  const { start, dx, dy } = path;
  return {
    object: body.id,
    collider: part.index,
    x: toUnits(start.left + shareOf(dx, when.part, when.whole)),
    y: toUnits(start.top + shareOf(dy, when.part, when.whole)),
    // To the exact point, not the one cut to millionths, so that distances never run against the order of the hits.
    distance: toUnits(lengthOf(path, when.part, when.whole)),
    normal: { x: on === 'x' ? -Math.sign(dx) : 0, y: on === 'y' || on === 'corner' ? -Math.sign(dy) : 0 },
  };
}
