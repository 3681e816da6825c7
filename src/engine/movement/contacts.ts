import type { Rule } from '../../../schemas/scene.ts';
import { type Box, box, shortestWayOut } from '../geometry/box.ts';
import { type Axis, across, type Direction, directionOf, progress } from '../geometry/direction.ts';
import { compareMoments, moment, Path } from '../geometry/path.ts';
import type { Body, Collider } from '../scene/body.ts';
import { forEachRectNear, someRectIn } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import {
  compareObstacles,
  gapToWall,
  type Meeting,
  type Members,
  NOBODY,
  ruleFor,
  type WallMeeting,
} from './meeting.ts';

export interface ObjectContact extends Meeting {
  /** The way in which the moving rect presses on the other. */
  readonly direction: Direction;
  /** The moving rect, from its body's position. */
  readonly rect: Box;
  /** Under `push`: the rect that it met. */
  readonly pushedRect: Box | undefined;
}

export type Contact = ObjectContact | WallMeeting;

export const isPush = (contact: Contact): contact is ObjectContact & { rule: 'push' } =>
  contact.other !== undefined && contact.rule === 'push';

const NO_CONTACTS: Contact[] = [];

/**
 * Finds where a body that travels in a straight line first makes contact, and with what.
 * This is the inner loop of every sweep, so one finder serves a whole request and keeps its working state in fields.
 */
export class ContactFinder {
  /** When the contacts that `find` last returned are made. */
  readonly when = moment(0, 1);
  /** Whether `find` last passed over a rect that the body already overlapped. */
  ignoredOverlap = false;

  private readonly scene: Scene;
  private readonly path = new Path();
  private readonly swept = box(0, 0, 0, 0);
  private readonly candidate = moment(0, 1);
  private contacts = NO_CONTACTS;
  private onlyCorners = true;
  private members: Members = NOBODY;
  // The pair that is being looked at.
  private body!: Body;
  private rect!: Collider;
  private other!: Body;
  private part!: Collider;
  private rule!: Rule;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** All contacts at the first moment that has any, in the order of their events; none if the way is clear. */
  find(body: Body, dx: number, dy: number, members: Members): readonly Contact[] {
    const { scene, path } = this;
    this.body = body;
    this.members = members;
    this.contacts = NO_CONTACTS;
    this.ignoredOverlap = false;
    path.horizon = 1;
    for (const rect of body.movingRects(scene.budget)) {
      this.rect = rect;
      path.aim(rect, body.x, body.y, dx, dy);
      if (scene.rules.walls.length > 0) this.meetWalls();
      if (path.isShort()) scene.some(path.boxAround(this.swept), this.visitInBox, body);
      else scene.nearestFirst(path, this.visitOnPath);
    }
    return this.contacts.length > 1 ? this.contacts.sort(compareObstacles) : this.contacts;
  }

  private readonly visitInBox = (other: Body, part: Collider): boolean =>
    this.lookAt(other, part) && someRectIn(other, part, this.swept, this.scene.budget, this.meetRect);

  private readonly visitOnPath = (other: Body, part: Collider): boolean => {
    if (this.lookAt(other, part)) forEachRectNear(other, part, this.path, this.scene.budget, this.meetRect);
    return false;
  };

  private lookAt(other: Body, part: Collider): boolean {
    const rule = ruleFor(this.scene, this.body, this.rect, other, part, this.members);
    if (rule === undefined || rule === 'overlap') return false;
    this.other = other;
    this.part = part;
    this.rule = rule;
    return true;
  }

  private readonly meetRect = (passive: Box): boolean => {
    const { path, candidate } = this;
    if (!path.meets(passive, false)) return false;
    const isInside = path.enter.part < 0;
    const direction = isInside ? this.pressureFromInside(passive) : this.pressureOnEntry();
    candidate.part = isInside ? 0 : path.enter.part;
    candidate.whole = path.enter.whole;
    if (direction && this.admit(!isInside && path.enteredOn === 'corner')) this.keep(direction, passive);
    return false;
  };

  /** A rect that is already overlapped only resists going deeper, against the shortest way out of it. */
  private pressureFromInside(passive: Box): Direction | undefined {
    const { start, dx, dy } = this.path;
    if (this.part.sides) return undefined;
    const wayOut = shortestWayOut(start, passive);
    if (progress(wayOut, dx, dy) < 0) return this.heading(wayOut.axis);
    this.ignoredOverlap = true;
    return undefined;
  }

  private pressureOnEntry(): Direction | undefined {
    const { dx, dy, enteredOn } = this.path;
    if (enteredOn !== 'corner') return this.headingIfResisted(enteredOn);
    const shorter = Math.abs(dx) < Math.abs(dy) ? 'x' : 'y';
    return this.headingIfResisted(shorter) ?? this.headingIfResisted(across(shorter));
  }

  private headingIfResisted(axis: Axis): Direction | undefined {
    const direction = this.heading(axis);
    const { sides } = this.part;
    return !sides || sides.includes(direction.back) ? direction : undefined;
  }

  private heading(axis: Axis): Direction {
    return directionOf(axis, axis === 'x' ? this.path.dx : this.path.dy);
  }

  private meetWalls(): void {
    const { body, rect, path, candidate } = this;
    for (const wall of this.scene.rules.wallsFor(rect.type)) {
      const { direction } = wall;
      candidate.whole = progress(direction, path.dx, path.dy);
      if (candidate.whole <= 0) continue;
      candidate.part = Math.max(0, gapToWall(body, rect, wall));
      if (candidate.part < candidate.whole && this.admit(false)) {
        this.add({ body, collider: rect.index, other: undefined, direction });
      }
    }
  }

  /**
   * Whether a contact at the candidate moment counts; those that it beats are dropped. An earlier one beats a later one.
   * At the same moment a face beats a corner, which is why the seams between tiles never snag.
   */
  private admit(isCorner: boolean): boolean {
    const { candidate, when } = this;
    const lateness = this.contacts.length === 0 ? -1 : compareMoments(candidate, when);
    if (lateness > 0 || (lateness === 0 && isCorner && !this.onlyCorners)) return false;
    if (lateness < 0 || (!isCorner && this.onlyCorners)) {
      this.contacts = NO_CONTACTS;
      this.onlyCorners = isCorner;
      when.part = candidate.part;
      when.whole = candidate.whole;
      this.path.horizon = when.part / when.whole;
    }
    return true;
  }

  private keep(direction: Direction, passive: Box): void {
    const { body, rect, other, part, rule, contacts } = this;
    const last = contacts.length > 0 ? contacts[contacts.length - 1] : undefined;
    // Another cell of the same blocking bitmap adds nothing.
    const repeats = last?.other === other && last.otherCollider === part.index && last.collider === rect.index;
    if (repeats && rule === 'block' && last.direction === direction) return;
    this.scene.budget.charge(20);
    const pushedRect = rule === 'push' ? passive : undefined;
    this.add({ body, collider: rect.index, other, otherCollider: part.index, rule, direction, rect, pushedRect });
  }

  /** Most lists stay at one contact, and pushing onto an empty array would make room for seventeen. */
  private add(contact: Contact): void {
    if (this.contacts === NO_CONTACTS) this.contacts = [contact];
    else this.contacts.push(contact);
  }
}
