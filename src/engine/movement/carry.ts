import type { Carry } from '../../../schemas/moves.ts';
import { type Box, shifted, stripAhead, union } from '../geometry/box.ts';
import { type Direction, directionOf, UP } from '../geometry/direction.ts';
import { toMillionths } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import type { MoveContext } from './context.ts';
import { Outcome } from './outcome.ts';
import type { SceneView } from './scene-view.ts';
import { ContactFinder } from './sweep/contact-finder.ts';
import { pushChain } from './sweep/push-chain.ts';
import { requireArea } from './sweep/sweep.ts';
import { SweepMotion } from './sweep/sweep-motion.ts';

/** An object that rides on the mover or on other riders. Its bodies are as they stood before the mover went. */
interface Rider {
  readonly body: Body;
  readonly bearers: Body[];
  /** The box around its moving rects. */
  readonly extent: Box;
}

/** A moving platform: along x and then along y, the mover sweeps, and what stands on it sweeps after it. */
export function carry(context: MoveContext, mover: Body, { dx = 0, dy = 0 }: Carry): Outcome {
  const { view } = context;
  const { scene, budget } = view;
  requireArea(mover, budget);
  const finder = new ContactFinder(context);
  const outcome = new Outcome(context, mover);
  outcome.stoppedSides = 0;
  const pushed = new Map<number, Body>();
  const everRiding = new Set<number>();
  /** Each body that may have gone elsewhere, as it was before the first sweep that could take it. */
  const starts = new Map<number, Body>();
  const noteStart = (body: Body): void => void (starts.has(body.sceneIndex) || starts.set(body.sceneIndex, body));
  const go = (body: Body, direction: Direction, length: number): Outcome => {
    const motion = new SweepMotion(context, scene.latest(body));
    motion.goWith(pushChain(finder, motion.body, direction, length, body === mover));
    const leg = motion.finish();
    for (const start of leg.pushed ?? []) {
      if (!pushed.has(start.sceneIndex)) pushed.set(start.sceneIndex, start);
      noteStart(start);
    }
    return leg;
  };

  for (const [axis, amount] of [
    ['x', toMillionths(dx)],
    ['y', toMillionths(dy)],
  ] as const) {
    if (amount === 0) continue;
    const direction = directionOf(axis, amount);
    const riders = inTurn(ridersOn(view, scene.latest(mover)), direction);
    for (const { body } of riders) {
      everRiding.add(body.sceneIndex);
      noteStart(body);
    }
    outcome.addBlocksOf(go(mover, direction, Math.abs(amount)));

    const progressOf = (before: Body): number => (scene.latest(before)[axis] - before[axis]) * direction.sign;
    for (const { body, bearers } of riders) {
      budget.charge(10 + 2 * bearers.length);
      const lag = bearers.reduce((max, bearer) => Math.max(max, progressOf(bearer)), -Infinity) - progressOf(body);
      if (lag > 0) go(body, direction, lag);
    }
  }

  const carried = [...starts.values()]
    .filter((start) => everRiding.has(start.sceneIndex) && !start.isAt(scene.latest(start)))
    .sort((a, b) => a.sceneIndex - b.sceneIndex);
  budget.addResults(carried.length);
  outcome.body = scene.latest(mover);
  outcome.pushed = [...pushed.values()];
  outcome.extraFields = { carried: carried.map(({ id }) => id) };
  return outcome;
}

function ridersOn(view: SceneView, mover: Body): Rider[] {
  const riders = new Map<number, Rider>();
  const addRidersOf = (bearer: Body): void =>
    forEachStandingOn(view, bearer, (body) => {
      if (body.sceneIndex === mover.sceneIndex) return;
      const rider = riders.get(body.sceneIndex);
      if (!rider) riders.set(body.sceneIndex, { body, bearers: [bearer], extent: extentOfMoving(view, body) });
      else if (rider.bearers.at(-1) !== bearer) rider.bearers.push(bearer);
    });
  addRidersOf(mover);
  // A Map's iterator also comes to what is added on the way.
  for (const { body } of riders.values()) addRidersOf(body);
  return [...riders.values()];
}

/** Visits, perhaps more than once, each object that the bearer could push and that lies flush on top of it. */
function forEachStandingOn(view: SceneView, bearer: Body, visit: (body: Body) => void): void {
  const { budget, rules } = view;
  for (const rect of bearer.movingRects(budget)) {
    if (rect.sides?.includes('top') === false) continue;
    const above = stripAhead(shifted(rect, bearer.x, bearer.y), UP);
    for (const { body, collider } of view.near(bearer, above, rules.rowOf(rect.type).obstacleTypes)) {
      if (view.ruleFor(rect, body, collider) !== 'push' || collider.sides?.includes('bottom') === false) continue;
      budget.charge(20);
      if (someRectIn(body, collider, above, budget, ({ bottom }) => bottom === above.bottom)) visit(body);
    }
  }
}

function extentOfMoving({ budget }: SceneView, body: Body): Box {
  const rects = body.movingRects(budget);
  return shifted(rects.reduce<Box>(union, rects[0]), body.x, body.y);
}

/** Lowest bottom first, so that a bearer goes before what it bears; then the furthest ahead, so that none is in the way. */
function inTurn(riders: Rider[], { front, sign }: Direction): Rider[] {
  return riders.sort(
    ({ extent: a, body }, { extent: b, body: other }) =>
      b.bottom - a.bottom || (b[front] - a[front]) * sign || body.sceneIndex - other.sceneIndex,
  );
}
