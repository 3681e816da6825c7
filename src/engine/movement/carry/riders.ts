import { type Box, coveredLength, shifted, union } from '../../geometry/box.ts';
import type { Direction } from '../../geometry/direction.ts';
import type { Body } from '../../scene/body.ts';
import { someRectIn } from '../../scene/collider-rects.ts';
import type { SceneView } from '../scene-view.ts';
import { type Footing, footingsOf } from './footings.ts';

/** An object that rides on the mover or on other riders. Its bodies are as they stood before the mover went. */
export interface Rider {
  readonly body: Body;
  readonly bearers: Body[];
}

/** What an object that may be a rider stands on. */
interface Standing {
  readonly footings: readonly Footing[];
  /** The scene indexes of the objects under it that would take it along. */
  readonly carriers: ReadonlySet<number | undefined>;
}

/** Who goes along with a platform in a direction, in the order of their turns. */
export function ridersOn(view: SceneView, mover: Body, direction: Direction): Rider[] {
  const known = new Map<number, Standing>();
  const standingOf = (body: Body): Standing => {
    const standing = known.get(body.sceneIndex) ?? examine(view, body);
    known.set(body.sceneIndex, standing);
    return standing;
  };

  // Each round but the last leaves someone behind, and with that what only it bore.
  const leftBehind = new Set<number>();
  for (;;) {
    const riders = stackOn(view, mover, standingOf, leftBehind);
    const isRider = ({ on }: Footing): boolean => on !== undefined && riders.has(on.sceneIndex);
    const isBearing = (footing: Footing): boolean =>
      footing.carries && (footing.on?.sceneIndex === mover.sceneIndex || isRider(footing));
    const staysBehind = ({ body }: Rider): boolean => {
      const { footings } = standingOf(body);
      view.budget.charge(10 * footings.length);
      const borne = coveredLength(footings.filter(isBearing));
      const supported = coveredLength(footings.filter((at) => isBearing(at) || (at.resists && !isRider(at))));
      return borne <= supported - borne;
    };
    const dropouts = direction.axis === 'x' ? [...riders.values()].filter(staysBehind) : [];
    if (dropouts.length === 0) return inTurn(view, [...riders.values()], direction);
    for (const { body } of dropouts) leftBehind.add(body.sceneIndex);
  }
}

function examine(view: SceneView, body: Body): Standing {
  const footings = footingsOf(view, body);
  return { footings, carriers: new Set(footings.filter(({ carries }) => carries).map(({ on }) => on?.sceneIndex)) };
}

/** What stands on the mover, and what stands on that, by scene index. */
function stackOn(
  view: SceneView,
  mover: Body,
  standingOf: (body: Body) => Standing,
  leftBehind: ReadonlySet<number>,
): Map<number, Rider> {
  const riders = new Map<number, Rider>();
  const addRidersOf = (bearer: Body): void => {
    for (const body of pushableAbove(view, bearer)) {
      const { sceneIndex } = body;
      if (sceneIndex === mover.sceneIndex || leftBehind.has(sceneIndex)) continue;
      if (!standingOf(body).carriers.has(bearer.sceneIndex)) continue;
      const rider = riders.get(sceneIndex) ?? { body, bearers: [] };
      riders.set(sceneIndex, rider);
      rider.bearers.push(bearer);
    }
  };
  addRidersOf(mover);
  // A Map's iterator also comes to what is added on the way.
  for (const { body } of riders.values()) addRidersOf(body);
  return riders;
}

/** The objects that a bearer could push, and that lie on it or in it. */
function pushableAbove(view: SceneView, bearer: Body): Iterable<Body> {
  const { budget, rules } = view;
  const found = new Map<number, Body>();
  for (const rect of bearer.movingRects(budget)) {
    const area = shifted(rect, bearer.x, bearer.y);
    area.top -= 1;
    for (const { body, collider } of view.near(bearer, area, rules.rowOf(rect.type).obstacleTypes)) {
      budget.charge(20);
      if (view.ruleFor(rect, body, collider) === 'push' && someRectIn(body, collider, area, budget, () => true))
        found.set(body.sceneIndex, body);
    }
  }
  return found.values();
}

/** Lowest bottom first, so that a bearer goes before what it bears; then the furthest ahead, so that none is in the way. */
function inTurn({ budget }: SceneView, riders: Rider[], { front, sign }: Direction): Rider[] {
  const extentOf = (body: Body): Box => {
    const rects = body.movingRects(budget);
    return shifted(rects.reduce<Box>(union, rects[0]), body.x, body.y);
  };
  return riders
    .map((rider) => ({ rider, order: rider.body.sceneIndex, extent: extentOf(rider.body) }))
    .sort(
      (a, b) => b.extent.bottom - a.extent.bottom || (b.extent[front] - a.extent[front]) * sign || a.order - b.order,
    )
    .map(({ rider }) => rider);
}
