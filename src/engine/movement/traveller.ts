import type { MoveResult } from '../../../schemas/moves.ts';
import type { Direction } from '../geometry/direction.ts';
import { compareMoments, type Moment, moment } from '../geometry/path.ts';
import type { Body } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { requireInRange } from './arrive.ts';
import type { Contact } from './contacts.ts';
import { type Crossing, crossingsOf, WHOLE_LEG } from './crossings.ts';
import type { Meeting } from './meeting.ts';
import type { Link, PushChain } from './push-chain.ts';
import type { Report } from './report.ts';

type Happening = Crossing | { readonly type: 'push'; readonly when: Moment; readonly meeting: Meeting };

/** Carries out the legs of a sweep once they are decided: moves the bodies, and reports what happens on the way. */
export class Traveller {
  /** The mover where it is now. The scene learns of that at the end, since the mover never meets itself. */
  body: Body;
  private readonly origin: Body;
  private readonly scene: Scene;
  private readonly report: Report;
  /** The pushed bodies as they were before the sweep, by order. */
  private pushed: Map<number, Body> | undefined = undefined;

  constructor(scene: Scene, mover: Body, report: Report) {
    this.body = mover;
    this.origin = mover;
    this.scene = scene;
    this.report = report;
  }

  goAlone(dx: number, dy: number): void {
    if (dx === 0 && dy === 0) return;
    if (this.report.wantsEvents) this.tell(crossingsOf(this.scene, this.body, dx, dy, WHOLE_LEG));
    this.body = this.body.shifted(dx, dy);
    this.scene.tracer?.(this.body);
  }

  goWith({ travelled, links }: PushChain, direction: Direction): void {
    // Links join in order, so none moves unless the first does.
    if (links.length > 0 && links[0].joinedAt < travelled) this.goTogether(links, direction, travelled);
    else this.goAlone(direction.x * travelled, direction.y * travelled);
  }

  private goTogether(links: readonly Link[], direction: Direction, travelled: number): void {
    const moving = links.filter(({ joinedAt }) => joinedAt < travelled);
    this.pushed ??= new Map();
    const happenings: Happening[] = [];
    for (const { contact, joinedAt } of moving) {
      if (this.pushed.has(contact.other.order)) continue;
      this.pushed.set(contact.other.order, contact.other);
      happenings.push({ type: 'push', when: moment(joinedAt, travelled), meeting: contact });
    }
    const crossings = this.report.wantsEvents ? this.crossingsOfChain(moving, direction, travelled) : [];
    this.tell(happenings.concat(crossings), direction);

    for (const { contact, joinedAt } of moving)
      this.scene.put(advanced(contact.other, direction, travelled - joinedAt));
    this.body = advanced(this.body, direction, travelled);
    this.scene.tracer?.(this.body);
  }

  stop(direction: Direction, blocks: readonly Contact[], links: readonly Link[]): void {
    this.report.stopSide(direction);
    this.report.block(blocks, direction);
    for (const { contact } of links) this.report.jam(contact.other);
  }

  finish(): MoveResult {
    const { scene, origin, body } = this;
    if (this.pushed) for (const from of this.pushed.values()) this.settle(from, scene.latest(from));
    this.settle(origin, body);
    if (body !== origin) scene.put(body);
    return this.report.sweepResult(origin, body);
  }

  private settle(from: Body, to: Body): void {
    if (from.x === to.x && from.y === to.y) return;
    requireInRange(this.scene, to);
    this.report.move(from, to);
  }

  /** A member crosses things from when it joins, and another member only until that one joins. */
  private crossingsOfChain(links: readonly Link[], direction: Direction, travelled: number): Crossing[] {
    const members = [
      { body: this.body, joinedAt: 0 },
      ...links.map(({ contact, joinedAt }) => ({ body: contact.other, joinedAt })),
    ];
    const joinings = new Map(members.map(({ body, joinedAt }) => [body.order, joinedAt]));
    const until = (other: Body): Moment => moment(joinings.get(other.order) ?? travelled, travelled);
    return members.flatMap(({ body, joinedAt }) => {
      // Set back by the way that it missed, it shares the mover's clock.
      const setBack = advanced(body, direction, -joinedAt);
      const window = { from: moment(joinedAt, travelled), until };
      return crossingsOf(this.scene, setBack, direction.x * travelled, direction.y * travelled, window);
    });
  }

  private tell(happenings: Happening[], direction?: Direction): void {
    for (const { type, meeting } of happenings.sort((a, b) => compareMoments(a.when, b.when))) {
      if (type === 'push') this.report.push(meeting, direction);
      else this.report.meet(type, meeting);
    }
  }
}

const advanced = (body: Body, { x, y }: Direction, distance: number): Body => body.shifted(x * distance, y * distance);
