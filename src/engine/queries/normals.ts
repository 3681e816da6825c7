// On which side a ray or a cast meets a collider.
import type { RayQuery } from '../../../schemas/queries.ts';
import { grown } from '../geometry/box.ts';
import { type Axis, across, directionOf } from '../geometry/direction.ts';
import { compareMoments, type Moment, moment, type SweepPath } from '../geometry/sweep-path.ts';
import type { Collider } from '../scene/collider.ts';
import { rectsIn } from '../scene/collider-rects.ts';
import type { Candidate } from '../scene/index/layer-index.ts';
import type { Search } from './search.ts';

/** The axis of the face through which a way enters a rect, unless it enters at a corner or starts inside. */
export type Entry = Axis | 'corner' | 'inside';

export interface Meeting extends Candidate {
  readonly when: Moment;
  on: Entry;
}

type OneWay = Pick<RayQuery, 'oneWay'>;

export const byTime = (a: Meeting, b: Meeting): number => compareMoments(a.when, b.when);

/** With `oneWay`, a collider that has `sides` is met only on one of those. */
export function isMetOn({ oneWay }: OneWay, { dx, dy }: SweepPath, { sides }: Collider, entry: Entry): boolean {
  if (!oneWay || !sides) return true;
  const lists = (axis: Axis): boolean => sides.includes(directionOf(axis, axis === 'x' ? dx : dy).back);
  return entry === 'corner' ? lists('x') || lists('y') : entry !== 'inside' && lists(entry);
}

/** A corner counts as a horizontal face, unless a one-way collider is only met on the other one. */
export function normalAxis(query: OneWay, path: SweepPath, { collider, on }: Meeting): Axis | undefined {
  if (on === 'inside') return undefined;
  const axis = on === 'corner' ? 'y' : on;
  return isMetOn(query, path, collider, axis) ? axis : across(axis);
}

/** The faces on which a slanted ray starts, heading inward. Those that it leaves at once are not among its hits. */
export function facesAtStart(search: Search, query: OneWay, path: SweepPath): Meeting[] {
  const { start, dx, dy } = path;
  const [sideX, sideY] = [directionOf('x', dx).back, directionOf('y', dy).back];
  const around = grown(start, 1);
  return search.collect(around).flatMap(({ body, collider }) =>
    rectsIn(body, collider, around, search.budget).flatMap((rect): Meeting[] => {
      search.budget.charge(20);
      const [onX, onY] = [rect[sideX] === start.left, rect[sideY] === start.top];
      const on = onX ? 'x' : 'y';
      return onX !== onY && isMetOn(query, path, collider, on) ? [{ body, collider, when: moment(0, 1), on }] : [];
    }),
  );
}

/** A corner that is met together with a face lies on a seam, and takes that face's normal, y before x. `corners` go by time. */
export function resolveCornerNormals(corners: readonly Meeting[], faces: readonly Meeting[]): void {
  const sorted = faces.toSorted(byTime);
  let next = 0;
  let last: Meeting | undefined;
  for (const corner of corners) {
    if (last && byTime(last, corner) === 0) corner.on = last.on;
    for (; next < sorted.length && byTime(sorted[next], corner) <= 0; next++) {
      if (byTime(sorted[next], corner) === 0 && corner.on !== 'y') corner.on = sorted[next].on;
    }
    last = corner;
  }
}
