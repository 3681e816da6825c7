import type { Rule } from '../../../../schemas/scene.ts';
import { appended } from '../../appended.ts';
import { type Box, type Span, shifted, shortestWayOut, spanAcross } from '../../geometry/box.ts';
import { type Axis, across, type Direction, directionOf, progress } from '../../geometry/direction.ts';
import { compareProducts, shareOf } from '../../geometry/exact.ts';
import { compareMoments, timeOf } from '../../geometry/sweep-path.ts';
import type { Body } from '../../scene/body.ts';
import type { Collider } from '../../scene/collider.ts';
import { forEachRectOnPath, requireRoomForRects } from '../../scene/collider-rects.ts';
import { ALL_TYPES } from '../../scene/type-mask.ts';
import { compareObstacles, gapToWall, type Members, NO_MEMBERS } from '../collider-pairs.ts';
import type { MoveContext } from '../context.ts';
import type { SceneView } from '../scene-view.ts';
import { scratch } from '../scratch.ts';
import { isSolid, Solids } from '../seams.ts';
import { type Contact, NO_CONTACTS, type Stretch, stretchBox } from './contact.ts';

/**
 * The rules of contact: when a body that travels in a straight line meets something, and on which side.
 * This is the inner loop of every sweep, so one finder serves a whole move and keeps its working state in fields.
 */
export class ContactFinder {
  /** When the contacts that `first` last returned are made. */
  readonly when = scratch.firstContactAt;
  /** Whether the last search passed over a rect that the body already overlapped. */
  ignoredOverlap = false;
  /** Whether the body of the last search starts inside a solid. Only then can it come to a hidden face. */
  isSunk = false;

  readonly view: SceneView;
  private readonly wantsCells: boolean;
  /** If so, one search finds what the logs will ask for as well. */
  private readonly logsOverlaps: boolean;
  private readonly path = scratch.path;
  private readonly candidate = scratch.candidateAt;
  private contacts = NO_CONTACTS;
  private onlyCorners = true;
  // The search at hand.
  private body!: Body;
  private usesOwnSides = false;
  private stretch: Stretch | undefined = undefined;
  private solids: Solids | undefined = undefined;
  // The pair that is being looked at.
  private rect!: Collider;
  private other!: Body;
  private collider!: Collider;
  private rule!: Rule;

  // Bound, since V8 puts a function literal that is assigned to a field into its old generation. From there it would keep
  // all of a finished move alive until the next full collection.
  private readonly visitCollider = this.meetCollider.bind(this);
  private readonly visitRect = this.meetRect.bind(this);

  constructor({ view, events, overlaps, wantsCells }: MoveContext) {
    this.view = view;
    this.wantsCells = wantsCells;
    this.logsOverlaps = events !== undefined || overlaps !== undefined;
  }

  /** All contacts at the first moment that has any, in the order of their events; none if the way is clear. */
  first(body: Body, dx: number, dy: number, usesOwnSides: boolean): readonly Contact[] {
    this.stretch = undefined;
    const contacts = this.search(body, dx, dy, usesOwnSides, false);
    return contacts.length > 1 ? contacts.sort(compareObstacles) : contacts;
  }

  /** Along an axis: at least the first contact with each collider and wall in a stretch of the way, nearest first. */
  within(body: Body, stretch: Stretch, usesOwnSides: boolean, isSunk: boolean): readonly Contact[] {
    const { direction, to } = stretch;
    this.stretch = stretch;
    const contacts = this.search(body, direction.x * to, direction.y * to, usesOwnSides, isSunk);
    return contacts.length > 1 ? contacts.sort((a, b) => a.distance - b.distance || compareObstacles(a, b)) : contacts;
  }

  private search(body: Body, dx: number, dy: number, usesOwnSides: boolean, isSunk: boolean): Contact[] {
    const { view, path, stretch } = this;
    this.body = body;
    this.usesOwnSides = usesOwnSides;
    this.contacts = NO_CONTACTS;
    this.ignoredOverlap = false;
    this.isSunk = isSunk;
    path.horizon = 1;
    for (const rect of body.movingRects(view.budget)) {
      this.rect = rect;
      this.solids = isSunk ? new Solids(view, body, rect, this.members()) : undefined;
      path.aim(rect, body.x, body.y, dx, dy);
      if (this.solids && !stretch?.from) this.meetPenetrations(this.solids);
      if (view.rules.walls.length > 0) this.meetWalls();
      const { obstacleTypes } = view.rules.rowOf(rect.type);
      if (!stretch) view.along(body, path, this.logsOverlaps ? ALL_TYPES : obstacleTypes, this.visitCollider);
      else
        for (const found of view.near(body, stretchBox(path.start, stretch), obstacleTypes))
          this.meetCollider(found.body, found.collider);
    }
    // Few movers are sunk, so the others are spared the care that those need, and those start again.
    return this.isSunk === isSunk ? this.contacts : this.search(body, dx, dy, usesOwnSides, true);
  }

  private members(): Members {
    return this.stretch?.members ?? NO_MEMBERS;
  }

  private meetCollider(other: Body, collider: Collider): void {
    const rule = this.view.ruleFor(this.rect, other, collider);
    if (rule === undefined || rule === 'overlap' || this.stretch?.members.has(other.sceneIndex)) return;
    this.other = other;
    this.collider = collider;
    this.rule = rule;
    if (this.stretch) this.path.horizon = 1;
    forEachRectOnPath(other, collider, this.path, false, this.view.budget, this.visitRect);
  }

  private meetRect(passive: Box): void {
    const { path, candidate } = this;
    if (!path.meets(passive, false)) return;
    if (path.enter.numerator >= 0) {
      candidate.numerator = path.enter.numerator;
      candidate.denominator = path.enter.denominator;
      const direction = this.directionOnEntry(passive);
      if (direction && this.admit(path.enteredOn === 'corner')) this.keep(direction, passive);
    } else if (isSolid(this.rule, this.collider)) this.isSunk = true;
    else if (!this.collider.sides) this.meetFromInside(passive, shortestWayOut(path.start, passive));
  }

  private meetPenetrations(solids: Solids): void {
    this.rule = 'block';
    for (const { other, collider, rect, exitDirection } of solids.penetrations()) {
      this.other = other;
      this.collider = collider;
      this.meetFromInside(rect, exitDirection);
    }
  }

  /** A rect that is already overlapped only resists going deeper, against the way out of it. */
  private meetFromInside(passive: Box, exitDirection: Direction): void {
    const { candidate, path } = this;
    if (this.ownSides()) return;
    candidate.numerator = 0;
    candidate.denominator = 1;
    if (progress(exitDirection, path.dx, path.dy) >= 0) this.ignoredOverlap = true;
    else if (this.admit(false)) this.keep(this.heading(exitDirection.axis), passive);
  }

  /** A corner is met on the axis along which the way is shorter, or else on the other. */
  private directionOnEntry(passive: Box): Direction | undefined {
    const { dx, dy, enteredOn } = this.path;
    if (enteredOn !== 'corner') return this.headingIfResisted(enteredOn, passive);
    const shorter = Math.abs(dx) < Math.abs(dy) ? 'x' : 'y';
    return this.headingIfResisted(shorter, passive) ?? this.headingIfResisted(across(shorter), passive);
  }

  private headingIfResisted(axis: Axis, passive: Box): Direction | undefined {
    const direction = this.heading(axis);
    const { collider, solids } = this;
    if (collider.sides?.includes(direction.back) === false || this.ownSides()?.includes(direction.front) === false)
      return undefined;
    const isHidden =
      solids && isSolid(this.rule, collider) && solids.hide(passive, direction, this.spanAtContact(direction));
    return isHidden ? undefined : direction;
  }

  /** What the moving rect spans across a direction at the candidate moment, widened to whole millionths. */
  private spanAtContact(direction: Direction): Span {
    const { numerator, denominator } = this.candidate;
    const drift = direction.axis === 'x' ? this.path.dy : this.path.dx;
    const shift = shareOf(drift, numerator, denominator);
    const cutOff = Math.sign(compareProducts(drift, numerator, shift, denominator));
    const { low, high } = spanAcross(this.path.start, direction);
    return { low: low + shift + Math.min(0, cutOff), high: high + shift + Math.max(0, cutOff) };
  }

  /** A mover's own `sides` count only when it carries. */
  private ownSides(): Collider['sides'] {
    return this.usesOwnSides ? this.rect.sides : undefined;
  }

  private heading(axis: Axis): Direction {
    return directionOf(axis, axis === 'x' ? this.path.dx : this.path.dy);
  }

  private meetWalls(): void {
    const { body, rect, path, candidate } = this;
    const ownSides = this.ownSides();
    for (const wall of this.view.rules.wallsFor(rect.type)) {
      const { direction } = wall;
      candidate.denominator = progress(direction, path.dx, path.dy);
      if (candidate.denominator <= 0) continue;
      const gap = gapToWall(body, rect, wall);
      if (ownSides && (gap < 0 || !ownSides.includes(direction.front))) continue;
      candidate.numerator = Math.max(0, gap);
      if (gap < candidate.denominator && this.admit(false)) {
        this.add({ body, collider: rect.index, other: undefined, direction, distance: candidate.numerator });
      }
    }
  }

  /**
   * Whether a contact at the candidate moment counts; those that it beats are dropped. An earlier one beats a later one.
   * At the same moment a face beats a corner, which is why the seams between tiles never snag.
   */
  private admit(isCorner: boolean): boolean {
    const { candidate, when, stretch, path } = this;
    if (stretch) {
      if (candidate.numerator < stretch.from) return false;
      path.horizon = Math.min(path.horizon, timeOf(candidate));
      return true;
    }
    const lateness = this.contacts === NO_CONTACTS ? -1 : compareMoments(candidate, when);
    if (lateness > 0 || (lateness === 0 && isCorner && !this.onlyCorners)) return false;
    if (lateness < 0 || (!isCorner && this.onlyCorners)) {
      this.contacts = NO_CONTACTS;
      this.onlyCorners = isCorner;
      when.numerator = candidate.numerator;
      when.denominator = candidate.denominator;
      path.horizon = timeOf(when);
    }
    return true;
  }

  private keep(direction: Direction, passive: Box): void {
    const { body, rect, other, collider, rule, contacts, view } = this;
    const distance = this.candidate.numerator;
    const needsTarget = rule === 'push' || this.wantsCells;
    const last = contacts === NO_CONTACTS ? undefined : contacts[contacts.length - 1];
    // Another cell of the same blocking bitmap adds nothing.
    const isSamePair = last?.other === other && last.otherCollider === collider.index && last.collider === rect.index;
    if (isSamePair && !needsTarget && last.direction === direction && last.distance === distance) return;
    view.budget.charge(20);
    requireRoomForRects(contacts.length + 1, view.budget);
    const target = needsTarget ? shifted(passive, 0, 0) : undefined;
    this.add({
      body,
      collider: rect.index,
      other,
      otherCollider: collider.index,
      rule,
      direction,
      distance,
      rect,
      target,
    });
  }

  private add(contact: Contact): void {
    this.contacts = appended(this.contacts === NO_CONTACTS ? undefined : this.contacts, contact);
  }
}
