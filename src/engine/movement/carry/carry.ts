import type { Carry } from '../../../../schemas/moves.ts';
import { type Direction, directionOf } from '../../geometry/direction.ts';
import { toMillionths } from '../../geometry/millionths.ts';
import type { Body } from '../../scene/body.ts';
import type { MoveContext } from '../context.ts';
import { MoveOutcome } from '../outcome.ts';
import type { PushChain } from '../sweep/contact.ts';
import { ContactFinder } from '../sweep/contact-finder.ts';
import { Jams } from '../sweep/jams.ts';
import { pushChain } from '../sweep/push-chain.ts';
import { requireArea } from '../sweep/sweep.ts';
import { SweepMotion } from '../sweep/sweep-motion.ts';
import { crushedIn } from './crushed.ts';
import { type Rider, ridersOn } from './riders.ts';

/** A moving platform: along x and then along y, the mover sweeps, and what stands on it sweeps after it. */
export function carry(context: MoveContext, mover: Body, { dx = 0, dy = 0 }: Carry): MoveOutcome {
  requireArea(mover, context.view.budget);
  const platform = new Platform(context, mover);
  const [x, y] = [toMillionths(dx), toMillionths(dy)];
  if (x !== 0) platform.go(directionOf('x', x), Math.abs(x));
  if (y !== 0) platform.go(directionOf('y', y), Math.abs(y));
  return platform.finish();
}

class Platform {
  private readonly context: MoveContext;
  private readonly finder: ContactFinder;
  private readonly outcome: MoveOutcome;
  /** These two are by scene index, and have each body as it was before this move. */
  private readonly pushed = new Map<number, Body>();
  private readonly riding = new Map<number, Body>();

  constructor(context: MoveContext, mover: Body) {
    this.context = context;
    this.finder = new ContactFinder(context);
    this.outcome = new MoveOutcome(context, mover);
    this.outcome.stoppedSides = 0;
  }

  go(direction: Direction, length: number): void {
    const { finder, outcome, riding } = this;
    const riders = ridersOn(this.context.view, outcome.body, direction);
    for (const { body } of riders) riding.set(body.sceneIndex, this.startOf(body));

    const chain = pushChain(finder, outcome.body, direction, length, { usesOwnSides: true });
    const own = this.sweep(outcome.body, chain);
    outcome.addBlocksOf(own);
    for (const body of crushedIn(finder, own.body, chain)) outcome.jam(body);
    this.bringAlong(riders, direction);
    // A rider may have pushed the platform in turn.
    outcome.body = this.context.view.scene.latest(own.body);
  }

  finish(): MoveOutcome {
    const { outcome } = this;
    const { scene, budget } = this.context.view;
    const carried = [...this.riding.values()]
      .filter((start) => !start.isAt(scene.latest(start)))
      .sort((a, b) => a.sceneIndex - b.sceneIndex);
    budget.addResults(carried.length);
    outcome.pushed = [...this.pushed.values()];
    outcome.extraFields = { carried: carried.map(({ id }) => id) };
    return outcome;
  }

  /** Each rider in turn sweeps as far as it lags behind the bearer that has gone furthest. */
  private bringAlong(riders: readonly Rider[], direction: Direction): void {
    const { scene, budget } = this.context.view;
    const { axis, sign } = direction;
    const progressOf = (before: Body): number => (scene.latest(before)[axis] - before[axis]) * sign;
    const jams = new Jams();
    for (const { body, bearers } of riders) {
      budget.charge(10 + 2 * bearers.length);
      const lag = bearers.reduce((max, bearer) => Math.max(max, progressOf(bearer)), -Infinity) - progressOf(body);
      if (lag <= 0) continue;
      const rider = scene.latest(body);
      const chain = pushChain(this.finder, rider, direction, lag, { jams });
      this.sweep(rider, chain);
      jams.learn(rider, chain);
    }
  }

  private sweep(body: Body, chain: PushChain): MoveOutcome {
    const motion = new SweepMotion(this.context, body);
    motion.goWith(chain);
    const outcome = motion.finish();
    for (const other of outcome.pushed ?? []) this.pushed.set(other.sceneIndex, this.startOf(other));
    return outcome;
  }

  private startOf(body: Body): Body {
    return this.riding.get(body.sceneIndex) ?? this.pushed.get(body.sceneIndex) ?? body;
  }
}
