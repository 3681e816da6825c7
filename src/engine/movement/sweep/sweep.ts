import type { Sweep as SweepMove } from '../../../../schemas/moves.ts';
import { quote, Refusal } from '../../../errors/refusal.ts';
import type { Budget } from '../../budget.ts';
import { distanceToClear, hasArea, shifted } from '../../geometry/box.ts';
import { type Axis, across, type Direction, directionOf, opposite } from '../../geometry/direction.ts';
import { shareOf } from '../../geometry/exact.ts';
import { toMillionths } from '../../geometry/millionths.ts';
import type { Body } from '../../scene/body.ts';
import { compareObstacles } from '../collider-pairs.ts';
import type { MoveContext } from '../context.ts';
import type { MoveOutcome } from '../outcome.ts';
import { type Contact, isPush, NO_CONTACTS, NO_LINKS, type ObjectContact, type PushChain } from './contact.ts';
import { ContactFinder } from './contact-finder.ts';
import { pushChain } from './push-chain.ts';
import { SweepMotion } from './sweep-motion.ts';

const WORK_PER_LEG = 20;

export function sweep(
  context: MoveContext,
  mover: Body,
  { dx = 0, dy = 0, response = 'stop' }: SweepMove,
): MoveOutcome {
  requireArea(mover, context.view.budget);
  return new Sweep(context, mover, toMillionths(dx), toMillionths(dy), response).run();
}

export function requireArea(mover: Body, budget: Budget): void {
  if (mover.movingRects(budget).length > 0) return;
  budget.charge(mover.colliders.length);
  const active = mover.colliders.filter((collider) => collider.active);
  if (active.length === 0 || active.some((collider) => collider.bitmap || hasArea(collider))) return;
  const reason = `${quote(mover.id)} has no area, so nothing could stop it. Give it a size, or use a ray query.`;
  throw new Refusal('empty_mover', reason, { pointer: '/object' });
}

interface Bouncing {
  readonly heading: Record<Axis, number>;
  readonly lastStops: Partial<Record<Axis, number>>;
  count: number;
}

/** Decides the legs of one sweep. docs/movement.md gives the rules, with pictures. */
class Sweep {
  private readonly budget: Budget;
  private readonly finder: ContactFinder;
  private readonly motion: SweepMotion;
  private readonly response: SweepMove['response'];
  /** What remains of the move. */
  private dx: number;
  private dy: number;
  /** Of a sweep that bounces: the signs in which it heads, and where it was last stopped on each axis. */
  private readonly bouncing: Bouncing | undefined;
  /** Whether something that the mover pushes has hooked it, so that it cannot slip off. */
  private hooked = false;

  constructor(context: MoveContext, mover: Body, dx: number, dy: number, response: SweepMove['response']) {
    this.budget = context.view.budget;
    this.finder = new ContactFinder(context);
    this.motion = new SweepMotion(context, mover);
    this.response = response;
    this.dx = dx;
    this.dy = dy;
    this.bouncing =
      response === 'bounce' ? { heading: { x: Math.sign(dx), y: Math.sign(dy) }, lastStops: {}, count: 0 } : undefined;
  }

  /** Each round uses up some of what remains, drops an axis, or counts a bounce; so this ends. */
  run(): MoveOutcome {
    while (this.dx !== 0 || this.dy !== 0) {
      this.budget.charge(WORK_PER_LEG);
      if (this.dx !== 0 && this.dy !== 0) this.diagonalLeg();
      else this.axisLeg(this.heading(this.dx === 0 ? 'y' : 'x'), Math.abs(this.dx + this.dy));
    }
    const outcome = this.motion.finish();
    if (this.bouncing) outcome.extraFields = { heading: this.bouncing.heading };
    return outcome;
  }

  private axisLeg(direction: Direction, length: number): PushChain {
    const chain = pushChain(this.finder, this.motion.body, direction, length);
    this.motion.goWith(chain);
    this.dx -= direction.x * chain.travelled;
    this.dy -= direction.y * chain.travelled;
    if (chain.blocks.length > 0) this.respond(direction.axis);
    return chain;
  }

  private diagonalLeg(): void {
    const { finder, motion } = this;
    const contacts = finder.first(motion.body, this.dx, this.dy, false);
    const { when } = finder;
    const dx = contacts.length === 0 ? this.dx : shareOf(this.dx, when.numerator, when.denominator);
    const dy = contacts.length === 0 ? this.dy : shareOf(this.dy, when.numerator, when.denominator);
    motion.goAlone(dx, dy);
    this.dx -= dx;
    this.dy -= dy;
    if (contacts.length === 0) return;

    // Against nothing but walls, with nothing overlapped that might resist here, no chain could add to the contacts.
    const mayPush = finder.ignoredOverlap || contacts.some(isPush);
    const stoppedOnX = this.stopsOn('x', contacts, mayPush);
    const stoppedOnY = this.stopsOn('y', contacts, mayPush);
    if (stoppedOnX) this.respond('x');
    if (stoppedOnY) this.respond('y');
    if (!stoppedOnX && !stoppedOnY) this.pushAside(contacts);
  }

  private stopsOn(axis: Axis, allContacts: readonly Contact[], mayPush: boolean): boolean {
    const direction = this.heading(axis);
    const contacts = pressing(direction, allContacts);
    if (contacts.length === 0) return false;
    if (mayPush) return this.chainStops(direction, contacts);
    this.motion.stop(direction, contacts, NO_LINKS);
    return true;
  }

  private chainStops(direction: Direction, contacts: readonly Contact[]): boolean {
    const mover = this.motion.body;
    const { links, blocks } = pushChain(this.finder, mover, direction, 1);
    const members = new Set(links.map(({ contact }) => contact.other.sceneIndex));
    // The chain misses a blocking contact at a corner, which the mover does not face.
    const ownBlocks = contacts
      .filter((contact) => !isPush(contact) && !(contact.other && members.has(contact.other.sceneIndex)))
      .concat(blocks.filter(({ body }) => body === mover))
      .sort(compareObstacles);
    const allBlocks = ownBlocks.concat(blocks.filter(({ body }) => body !== mover));
    if (allBlocks.length > 0) this.motion.stop(direction, allBlocks, links);
    return allBlocks.length > 0;
  }

  /** Goes diagonally into things that give way: they are pushed along one axis, until the mover slips off them. */
  private pushAside(contacts: readonly Contact[]): void {
    const axis = pressing(this.heading('x'), contacts).length > 0 ? 'x' : 'y';
    const ahead = this.heading(axis);
    const sideways = this.heading(across(axis));
    const met = pressing(ahead, contacts).filter(isPush);
    const slip = met.reduce((max, contact) => Math.max(max, this.distanceToSlipOff(contact, sideways)), 0);
    if (slip === 0) {
      this.axisLeg(sideways, 1);
      return;
    }

    const restSideways = Math.abs(this.rest(sideways.axis));
    const distance = this.hooked ? restSideways : Math.min(slip, restSideways);
    const share = shareOf(Math.abs(this.rest(axis)), distance, restSideways);
    this.hooked = false;
    if (share > 0 && this.axisLeg(ahead, share).blocks.length > 0) return;
    const { links, travelled } = this.axisLeg(sideways, distance);
    const metObjects = new Set(met.map(({ other }) => other.sceneIndex));
    this.hooked = links.some(
      ({ contact, joinedAt }) => joinedAt < travelled && metObjects.has(contact.other.sceneIndex),
    );
  }

  /** 0 if the two rects do not face each other yet. */
  private distanceToSlipOff({ rect, target }: ObjectContact, sideways: Direction): number {
    const { x, y } = this.motion.body;
    const moving = shifted(rect, x, y);
    const faces = target && distanceToClear(moving, target, opposite(sideways)) > 0;
    return faces ? distanceToClear(moving, target, sideways) : 0;
  }

  private respond(axis: Axis): void {
    if (this.response === 'slide') this.setRest(axis, 0);
    else if (this.bouncing) this.bounce(axis, this.bouncing);
    else {
      this.dx = 0;
      this.dy = 0;
    }
  }

  private bounce(axis: Axis, bouncing: Bouncing): void {
    const { heading, lastStops } = bouncing;
    const place = this.motion.body[axis];
    // Stopped both ways at one place, the mover fits its gap exactly and would reverse for ever.
    const isWedged = lastStops[axis] === place;
    if (!isWedged) this.budget.require('bounces', ++bouncing.count, '');
    lastStops[axis] = place;
    heading[axis] = isWedged ? 0 : -heading[axis];
    this.setRest(axis, isWedged ? 0 : -this.rest(axis));
  }

  private rest(axis: Axis): number {
    return axis === 'x' ? this.dx : this.dy;
  }

  private setRest(axis: Axis, amount: number): void {
    if (axis === 'x') this.dx = amount;
    else this.dy = amount;
  }

  private heading(axis: Axis): Direction {
    return directionOf(axis, this.rest(axis));
  }
}

function pressing(direction: Direction, contacts: readonly Contact[]): readonly Contact[] {
  if (contacts.length === 1) return contacts[0].direction === direction ? contacts : NO_CONTACTS;
  return contacts.filter((contact) => contact.direction === direction);
}
