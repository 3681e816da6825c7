import type { Box } from '../../geometry/box.ts';
import { compareMoments, type Moment, moment, type SweepPath } from '../../geometry/sweep-path.ts';
import type { Body } from '../../scene/body.ts';
import type { Collider } from '../../scene/collider.ts';
import { forEachRectOnPath } from '../../scene/collider-rects.ts';
import { ALL_TYPES, maskOf } from '../../scene/type-mask.ts';
import { type ColliderPair, colliderKey, comparePairs } from '../collider-pairs.ts';
import type { SceneView } from '../scene-view.ts';
import { scratch } from '../scratch.ts';

/** An overlap that begins or ends during a leg. */
export interface Crossing {
  readonly type: 'overlap' | 'overlapExit';
  readonly when: Moment;
  readonly pair: ColliderPair;
}

/** The part of a leg in which a body moves and another object does not. */
export interface TimeWindow {
  readonly from: Moment;
  until(other: Body): Moment;
}

const END = moment(1, 1);
export const WHOLE_LEG: TimeWindow = { from: moment(0, 1), until: () => END };

/** A straight way of a body. */
export interface Leg {
  readonly body: Body;
  readonly dx: number;
  readonly dy: number;
  readonly window: TimeWindow;
}

/** False if a body certainly passes nothing under `overlap` on its way. It is true of few legs, and quick to find out. */
export function mayCross(view: SceneView, body: Body, dx: number, dy: number): boolean {
  const { path, aroundPath } = scratch;
  const rects = body.movingRects(view.budget);
  if (rects.length !== 1 || !path.aim(rects[0], body.x, body.y, dx, dy).isShort()) return true;
  const { overlapTypes } = view.rules.rowOf(rects[0].type);
  const candidates = view.near(body, path.boxAround(aroundPath), overlapTypes);
  for (let index = 0; index < candidates.length; index++) {
    if (maskOf(candidates[index].collider.type) & overlapTypes) return true;
  }
  return false;
}

/** `path` tells when the two rects overlap. `passive` holds only during the call. */
type PassageVisitor = (rect: Collider, other: Body, collider: Collider, passive: Box, path: SweepPath) => void;

/** Visits each two rects that overlap at some time within a leg's window: under any rule, or only under `overlap`. */
export function forEachPassage(
  view: SceneView,
  { body, dx, dy, window }: Leg,
  anyRule: boolean,
  visit: PassageVisitor,
): void {
  const { budget, rules } = view;
  const { path } = scratch;
  path.horizon = 1;
  for (const rect of body.movingRects(budget)) {
    const types = anyRule ? ALL_TYPES : rules.rowOf(rect.type).overlapTypes;
    view.along(body, path.aim(rect, body.x, body.y, dx, dy), types, (other, collider) => {
      const rule = view.ruleFor(rect, other, collider);
      if (rule === undefined || !(anyRule || rule === 'overlap')) return;
      const until = window.until(other);
      if (compareMoments(window.from, until) >= 0) return;
      forEachRectOnPath(other, collider, path, false, budget, (passive) => {
        if (!path.meets(passive, false)) return;
        if (compareMoments(path.leave, window.from) <= 0 || compareMoments(path.enter, until) >= 0) return;
        budget.charge(20);
        visit(rect, other, collider, passive, path);
      });
    });
  }
}

/** A time during which two colliders overlap, its ends excluded. */
interface Stay {
  enter: Moment;
  leave: Moment;
}

interface Visit {
  readonly pair: ColliderPair;
  readonly stays: Stay[];
}

/** Adds the crossings of a leg, pair of colliders by pair. */
export function addCrossings(view: SceneView, leg: Leg, crossings: Pick<Crossing[], 'push'>): void {
  const { window } = leg;
  for (const { pair, stays } of visitsOf(view, leg)) {
    const until = window.until(pair.other);
    for (const { enter, leave } of stays.length > 1 ? merged(stays) : stays) {
      if (compareMoments(enter, window.from) >= 0) crossings.push({ type: 'overlap', when: enter, pair });
      if (compareMoments(leave, until) <= 0) crossings.push({ type: 'overlapExit', when: leave, pair });
    }
  }
}

function visitsOf(view: SceneView, leg: Leg): Visit[] {
  const { body } = leg;
  const visits: Visit[] = [];
  // One rect comes to each collider once, and to all its cells in a row. Only several rects need a look-up.
  const byCollider = body.movingRects(view.budget).length > 1 ? new Map<number, Visit>() : undefined;
  forEachPassage(view, leg, false, (rect, other, collider, _, { enter, leave }) => {
    const stay = {
      enter: moment(enter.numerator, enter.denominator),
      leave: moment(leave.numerator, leave.denominator),
    };
    const last = byCollider ? byCollider.get(colliderKey(other, collider)) : visits.at(-1);
    if (last?.pair.other === other && last.pair.otherCollider === collider.index && last.pair.collider === rect.index) {
      addStay(last.stays, stay);
      return;
    }
    const visit: Visit = {
      pair: { body, collider: rect.index, other, otherCollider: collider.index, rule: 'overlap' },
      stays: [stay],
    };
    byCollider?.set(colliderKey(other, collider), visit);
    visits.push(visit);
  });
  return visits.length > 1 ? visits.sort((a, b) => comparePairs(a.pair, b.pair)) : visits;
}

function merged(stays: Stay[]): Stay[] {
  const joined: Stay[] = [];
  for (const stay of stays.sort((a, b) => compareMoments(a.enter, b.enter))) addStay(joined, stay);
  return joined;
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
