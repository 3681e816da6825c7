import { box } from '../geometry/box.ts';
import { compareMoments, type Moment, moment, Path } from '../geometry/path.ts';
import type { Body, Collider } from '../scene/body.ts';
import { forEachRectNear } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import type { Visitor } from '../scene/shelf.ts';
import { compareMeetings, type Meeting, NOBODY, ruleFor } from './meeting.ts';

/** An overlap that begins or ends during a leg. */
export interface Crossing {
  readonly type: 'overlap' | 'overlapExit';
  readonly when: Moment;
  readonly meeting: Meeting;
}

/** The part of a leg in which a body moves and another object does not. */
export interface Window {
  readonly from: Moment;
  until(other: Body): Moment;
}

const END = moment(1, 1);
export const WHOLE_LEG: Window = { from: moment(0, 1), until: () => END };

/** A time during which two colliders overlap, its ends excluded. */
interface Stay {
  enter: Moment;
  leave: Moment;
}

interface Visit {
  readonly meeting: Meeting;
  readonly stays: Stay[];
}

const path = new Path();
const swept = box(0, 0, 0, 0);

/** The crossings of a body that travels by dx, dy, pair of colliders by pair. */
export function crossingsOf(scene: Scene, body: Body, dx: number, dy: number, window: Window): Crossing[] {
  const crossings: Crossing[] = [];
  for (const { meeting, stays } of visitsOf(scene, body, dx, dy, window)) {
    const until = window.until(meeting.other);
    const merged: Stay[] = [];
    for (const stay of stays.sort((a, b) => compareMoments(a.enter, b.enter))) addStay(merged, stay);
    for (const { enter, leave } of merged) {
      if (compareMoments(enter, window.from) >= 0) crossings.push({ type: 'overlap', when: enter, meeting });
      if (compareMoments(leave, until) <= 0) crossings.push({ type: 'overlapExit', when: leave, meeting });
    }
  }
  return crossings;
}

function visitsOf(scene: Scene, body: Body, dx: number, dy: number, window: Window): Visit[] {
  const { budget } = scene;
  const visits: Visit[] = [];
  let latestVisits: Map<Collider, Visit> | undefined;
  for (const rect of body.movingRects(budget)) {
    const visitCollider: Visitor = (other, part) => {
      if (ruleFor(scene, body, rect, other, part, NOBODY) !== 'overlap') return false;
      const until = window.until(other);
      if (compareMoments(window.from, until) >= 0) return false;
      forEachRectNear(other, part, path, budget, (passive) => {
        budget.charge(20);
        if (!path.meets(passive, false)) return;
        if (compareMoments(path.leave, window.from) <= 0 || compareMoments(path.enter, until) >= 0) return;
        latestVisits ??= new Map();
        let visit = latestVisits.get(part);
        if (visit?.meeting.collider !== rect.index) {
          visit = {
            meeting: { body, collider: rect.index, other, otherCollider: part.index, rule: 'overlap' },
            stays: [],
          };
          latestVisits.set(part, visit);
          visits.push(visit);
        }
        addStay(visit.stays, { enter: { ...path.enter }, leave: { ...path.leave } });
      });
      return false;
    };
    if (path.aim(rect, body.x, body.y, dx, dy).isShort()) scene.some(path.boxAround(swept), visitCollider);
    else scene.nearestFirst(path, visitCollider);
  }
  return visits.sort((a, b) => compareMeetings(a.meeting, b.meeting));
}

/** Joins a stay to the last one if the two share time, so that passing from cell to cell is one stay. */
function addStay(stays: Stay[], stay: Stay): void {
  const last = stays.at(-1);
  if (!last || compareMoments(stay.enter, last.leave) >= 0 || compareMoments(last.enter, stay.leave) >= 0) {
    stays.push(stay);
    return;
  }
  if (compareMoments(stay.enter, last.enter) < 0) last.enter = stay.enter;
  if (compareMoments(stay.leave, last.leave) > 0) last.leave = stay.leave;
}
