import type { Direction } from '../../geometry/direction.ts';
import { compareMoments, type Moment, moment } from '../../geometry/sweep-path.ts';
import type { Body } from '../../scene/body.ts';
import { requireInRange } from '../arrive.ts';
import type { ColliderPair } from '../collider-pairs.ts';
import type { MoveContext } from '../context.ts';
import { MoveOutcome } from '../outcome.ts';
import { blockingRects } from './blocking-rects.ts';
import type { Contact, Link, PushChain } from './contact.ts';
import { addCrossings, type Crossing, type Leg, mayCross, WHOLE_LEG } from './crossings.ts';

type TimedEvent = Crossing | { readonly type: 'push'; readonly when: Moment; readonly pair: ColliderPair };

/** Carries out the legs of a sweep once they are decided: moves the bodies, and reports what happens on the way. */
export class SweepMotion {
  /** The mover where it is now. The scene learns of that at the end, since the mover never meets itself. */
  body: Body;
  private readonly context: MoveContext;
  private readonly outcome: MoveOutcome;
  /** The pushed bodies as they were before the sweep, by scene index. */
  private pushed: Map<number, Body> | undefined = undefined;

  constructor(context: MoveContext, mover: Body) {
    this.body = mover;
    this.context = context;
    this.outcome = new MoveOutcome(context, mover);
    this.outcome.stoppedSides = 0;
  }

  goAlone(dx: number, dy: number): void {
    if (dx === 0 && dy === 0) return;
    const { body, context } = this;
    if (context.overlaps || (context.events && mayCross(context.view, body, dx, dy)))
      this.report([{ body, dx, dy, window: WHOLE_LEG }], []);
    this.body = body.shifted(dx, dy);
    context.view.scene.trace(this.body);
  }

  /** Goes as far as a chain gets, and stops if that is blocked. */
  goWith({ direction, travelled, links, blocks }: PushChain): void {
    // Links join in order, so none moves unless the first does.
    if (links.length > 0 && links[0].joinedAt < travelled) this.goTogether(links, direction, travelled);
    else this.goAlone(direction.x * travelled, direction.y * travelled);
    if (blocks.length > 0) this.stop(direction, blocks, links);
  }

  stop(direction: Direction, blocks: readonly Contact[], links: readonly Link[]): void {
    const { context, outcome } = this;
    outcome.stoppedSides = (outcome.stoppedSides ?? 0) | (1 << direction.rank);
    outcome.block(blocks, direction, context.wantsCells ? this.rectsBlocking(direction, blocks) : undefined);
    for (const { contact } of links) outcome.jam(contact.other);
  }

  finish(): MoveOutcome {
    const { outcome, body } = this;
    const { scene } = this.context.view;
    if (this.pushed) for (const from of this.pushed.values()) this.settle(from, scene.latest(from));
    this.settle(outcome.body, body);
    if (body !== outcome.body) scene.put(body);
    outcome.body = body;
    return outcome;
  }

  private goTogether(links: readonly Link[], direction: Direction, travelled: number): void {
    const { view, events, overlaps } = this.context;
    const { scene, budget } = view;
    const moving = links.filter(({ joinedAt }) => joinedAt < travelled);
    budget.charge(20 * moving.length);
    this.pushed ??= new Map();
    const pushes: TimedEvent[] = [];
    for (const { contact, joinedAt } of moving) {
      if (this.pushed.has(contact.other.sceneIndex)) continue;
      this.pushed.set(contact.other.sceneIndex, contact.other);
      pushes.push({ type: 'push', when: moment(joinedAt, travelled), pair: contact });
    }
    this.report(events || overlaps ? legsOfChain(this.body, moving, direction, travelled) : [], pushes, direction);

    for (const { contact, joinedAt } of moving) scene.put(advanced(contact.other, direction, travelled - joinedAt));
    this.body = advanced(this.body, direction, travelled);
    scene.trace(this.body);
  }

  /** Reports what the legs pass through, the mover's first, among the pushes that happen meanwhile. */
  private report(legs: readonly Leg[], timeline: TimedEvent[], direction?: Direction): void {
    const { context } = this;
    context.overlaps?.addLeg(legs[0]);
    if (context.events) for (const leg of legs) addCrossings(context.view, leg, timeline);
    if (timeline.length > 1) timeline.sort((a, b) => compareMoments(a.when, b.when));
    for (const { type, pair } of timeline) {
      if (type === 'push') this.outcome.push(pair, direction);
      else context.events?.meet(type, pair);
    }
  }

  private rectsBlocking(direction: Direction, blocks: readonly Contact[]): Parameters<MoveOutcome['block']>[2] {
    const { context, body } = this;
    const poseOf = (member: Body): Body =>
      member.sceneIndex === body.sceneIndex ? body : context.view.scene.latest(member);
    return (pair) => blockingRects(context.view, poseOf(pair.body), pair, direction, blocks);
  }

  private settle(from: Body, to: Body): void {
    if (from.isAt(to)) return;
    requireInRange(to, this.context.view.budget);
    this.context.events?.move(from, to);
  }
}

/** A member crosses things from when it joins, and another member only until that one joins. */
function legsOfChain(mover: Body, links: readonly Link[], direction: Direction, travelled: number): Leg[] {
  const members = [
    { body: mover, joinedAt: 0 },
    ...links.map(({ contact, joinedAt }) => ({ body: contact.other, joinedAt })),
  ];
  const joinings = new Map(members.map(({ body, joinedAt }) => [body.sceneIndex, joinedAt]));
  const until = (other: Body): Moment => moment(joinings.get(other.sceneIndex) ?? travelled, travelled);
  return members.map(({ body, joinedAt }) => ({
    // Set back by the way that it missed, it shares the mover's clock.
    body: advanced(body, direction, -joinedAt),
    dx: direction.x * travelled,
    dy: direction.y * travelled,
    window: { from: moment(joinedAt, travelled), until },
  }));
}

const advanced = (body: Body, { x, y }: Direction, distance: number): Body => body.shifted(x * distance, y * distance);
