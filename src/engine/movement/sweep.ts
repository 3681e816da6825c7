import type { MoveResult, Sweep as SweepMove } from '../../../schemas/moves.ts';
import { distanceToClear, hasArea, shifted } from '../geometry/box.ts';
import { type Axis, across, type Direction, directionOf } from '../geometry/direction.ts';
import { shareOf } from '../geometry/exact.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { quote, Refusal } from '../refusal.ts';
import type { Body } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { type Contact, type ContactFinder, isPush, type ObjectContact } from './contacts.ts';
import { compareObstacles, NOBODY } from './meeting.ts';
import { NONE, type PushChain, pushChain } from './push-chain.ts';
import type { Report } from './report.ts';
import { Traveller } from './traveller.ts';

const WORK_PER_LEG = 30;

export function sweep(scene: Scene, mover: Body, move: SweepMove, report: Report, finder: ContactFinder): MoveResult {
  if (mover.movingRects(scene.budget).length === 0) requireArea(mover);
  return new Sweep(scene, finder, new Traveller(scene, mover, report), move).run();
}

function requireArea({ id, colliders }: Body): void {
  const active = colliders.filter((part) => part.active);
  if (active.length === 0 || active.some((part) => part.bitmap || hasArea(part))) return;
  const reason = `${quote(id)} has no area, so nothing could stop it. Give it a size, or use a ray query.`;
  throw new Refusal('empty_mover', reason, { pointer: '/object' });
}

/** Decides the legs of one sweep. docs/movement.md gives the rules, with pictures. */
class Sweep {
  private readonly scene: Scene;
  private readonly finder: ContactFinder;
  private readonly traveller: Traveller;
  private readonly response: SweepMove['response'];
  /** What remains of the move. */
  private dx: number;
  private dy: number;
  private bounces = 0;
  private lastStops: Partial<Record<Axis, number>> | undefined = undefined;
  /** Whether something that the mover pushes has hooked it, so that it cannot slip off. */
  private hooked = false;

  constructor(scene: Scene, finder: ContactFinder, traveller: Traveller, { dx = 0, dy = 0, response }: SweepMove) {
    this.scene = scene;
    this.finder = finder;
    this.traveller = traveller;
    this.response = response;
    this.dx = toMillionths(dx);
    this.dy = toMillionths(dy);
  }

  /** Each round uses up some of what remains, drops an axis, or counts a bounce; so this ends. */
  run(): MoveResult {
    while (this.dx !== 0 || this.dy !== 0) {
      this.scene.budget.charge(WORK_PER_LEG);
      if (this.dx !== 0 && this.dy !== 0) this.diagonalLeg();
      else this.axisLeg(this.heading(this.dx === 0 ? 'y' : 'x'), Math.abs(this.dx + this.dy));
    }
    return this.traveller.finish();
  }

  private axisLeg(direction: Direction, length: number): PushChain {
    const chain = pushChain(this.finder, this.traveller.body, direction, length);
    this.traveller.goWith(chain, direction);
    this.dx -= direction.x * chain.travelled;
    this.dy -= direction.y * chain.travelled;
    if (chain.blocks.length > 0) {
      this.traveller.stop(direction, chain.blocks, chain.links);
      this.respond(direction.axis);
    }
    return chain;
  }

  private diagonalLeg(): void {
    const { finder, traveller } = this;
    const contacts = finder.find(traveller.body, this.dx, this.dy, NOBODY);
    const { when } = finder;
    const dx = contacts.length === 0 ? this.dx : shareOf(this.dx, when.part, when.whole);
    const dy = contacts.length === 0 ? this.dy : shareOf(this.dy, when.part, when.whole);
    traveller.goAlone(dx, dy);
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
    this.traveller.stop(direction, contacts, NONE);
    return true;
  }

  private chainStops(direction: Direction, contacts: readonly Contact[]): boolean {
    const mover = this.traveller.body;
    const { links, blocks } = pushChain(this.finder, mover, direction, 1);
    const members = new Set(links.map(({ contact }) => contact.other.order));
    // The chain misses a blocking contact at a corner, which the mover does not face.
    const ownBlocks = contacts
      .filter((contact) => !isPush(contact) && !(contact.other && members.has(contact.other.order)))
      .concat(blocks.filter(({ body }) => body === mover))
      .sort(compareObstacles);
    const allBlocks = ownBlocks.concat(blocks.filter(({ body }) => body !== mover));
    if (allBlocks.length > 0) this.traveller.stop(direction, allBlocks, links);
    return allBlocks.length > 0;
  }

  /** Goes diagonally into things that give way: they are pushed along one axis, until the mover slips off them. */
  private pushAside(contacts: readonly Contact[]): void {
    const axis = pressing(this.heading('x'), contacts).length > 0 ? 'x' : 'y';
    const ahead = this.heading(axis);
    const sideways = this.heading(across(axis));
    const met = pressing(ahead, contacts).filter(isPush);
    const slip = met.reduce((most, contact) => Math.max(most, this.distanceToSlipOff(contact, sideways)), 0);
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
    const metOrders = new Set(met.map(({ other }) => other.order));
    this.hooked = links.some(({ contact, joinedAt }) => joinedAt < travelled && metOrders.has(contact.other.order));
  }

  /** 0 if the two rects do not face each other yet. */
  private distanceToSlipOff({ rect, pushedRect }: ObjectContact, sideways: Direction): number {
    const { x, y } = this.traveller.body;
    const moving = shifted(rect, x, y);
    const faces = pushedRect && distanceToClear(moving, pushedRect, directionOf(sideways.axis, -sideways.sign)) > 0;
    return faces ? distanceToClear(moving, pushedRect, sideways) : 0;
  }

  private respond(axis: Axis): void {
    if (this.response === 'slide') this.setRest(axis, 0);
    else if (this.response === 'bounce') this.bounce(axis);
    else {
      this.dx = 0;
      this.dy = 0;
    }
  }

  private bounce(axis: Axis): void {
    const place = this.traveller.body[axis];
    this.lastStops ??= {};
    // Stopped both ways at one place, the mover fits its gap exactly and would reverse for ever.
    if (this.lastStops[axis] === place) {
      this.setRest(axis, 0);
      return;
    }
    this.scene.budget.require('bounces', ++this.bounces, '');
    this.lastStops[axis] = place;
    this.setRest(axis, -this.rest(axis));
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
  if (contacts.length === 1) return contacts[0].direction === direction ? contacts : NONE;
  return contacts.filter((contact) => contact.direction === direction);
}
