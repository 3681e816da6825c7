import type { Id } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import { quote, Refusal } from '../refusal.ts';
import type { Guide } from '../spatial/box-tree.ts';
import { type Body, type Key, keyOf } from './body.ts';
import { Recent } from './recent.ts';
import type { Rules } from './rules.ts';
import { type Reader, Shelf, scanNear, type Visitor } from './shelf.ts';

/** Of bodies and colliders together. Searching so many one by one costs about what one more shelf would. */
const MOST_RECENT = 127;

const NO_ORDER = -1;

/** Bodies that no request changes. A named level is one, and is shared by all requests. */
export interface Base {
  /** Its `bodies` stand in scene order. */
  readonly shelf: Shelf;
  readonly orders: ReadonlyMap<Key, number>;
}

/**
 * One request's view of a scene: a base, and an overlay of what was moved, added or removed.
 * Nothing but `bodies` costs in proportion to the base.
 *
 * A moved body is not taken out of any index; its old entry is passed over, since the scene no longer `holds` it. The new
 * body joins a short list. When that fills, it becomes a shelf and swallows the shelves of like size, as a binary
 * counter carries. So there are few shelves to search, and a body is indexed again only a few times.
 */
export class Scene implements Reader {
  readonly rules: Rules;
  readonly budget: Budget;
  /** Is told of every pose that a body takes or passes through, for pictures. */
  tracer: ((pose: Body) => void) | undefined = undefined;
  searcher = NO_ORDER;
  private readonly base: Base;
  /** By order; null for a removed body. */
  private readonly overlay = new Map<number, Body | null>();
  private addedOrders: Map<Key, number> | undefined = undefined;
  private readonly shelves: Shelf[];
  private recent = new Recent();
  private searches = 0;
  private lastPut: Body | undefined = undefined;
  private replaced: Body[] | undefined = undefined;

  constructor(base: Base, rules: Rules, budget: Budget) {
    this.base = base;
    this.rules = rules;
    this.budget = budget;
    this.shelves = [base.shelf];
  }

  find(id: Id): Body | undefined {
    const key = keyOf(id);
    const order = this.addedOrders?.get(key) ?? this.base.orders.get(key);
    return order === undefined ? undefined : (this.at(order) ?? undefined);
  }

  get(id: Id, pointer: string): Body {
    const body = this.find(id);
    if (body) return body;
    throw new Refusal('unknown_object', `No object has the id ${quote(id)}. Use the id of an object in the scene.`, {
      pointer,
    });
  }

  holds(body: Body): boolean {
    return this.at(body.order) === body;
  }

  /** The present pose of the same object. */
  latest(body: Body): Body {
    return this.at(body.order) as Body;
  }

  /** Gives an id that no body has the next place in scene order. */
  addOrder(id: Id): number {
    this.addedOrders ??= new Map();
    const order = this.base.shelf.bodies.length + this.addedOrders.size;
    this.addedOrders.set(keyOf(id), order);
    return order;
  }

  /** Makes this the present pose of its object. */
  put(body: Body): void {
    this.replaced?.push(this.latest(body));
    this.overlay.set(body.order, body);
    this.lastPut = body;
    this.tracer?.(body);
    this.recent.add(body);
  }

  remove(body: Body): void {
    this.overlay.set(body.order, null);
  }

  /** Does something, and then puts back every body that it moved. */
  rehearse<Plan, Result>(action: (plan: Plan) => Result, plan: Plan): Result {
    const replaced: Body[] = [];
    const { tracer } = this;
    this.replaced = replaced;
    this.tracer = undefined;
    const result = action(plan);
    this.replaced = undefined;
    // Copies, because the originals may or may not still stand on a shelf.
    for (const body of replaced.reverse()) this.put(body.shifted(0, 0));
    this.tracer = tracer;
    return result;
  }

  /**
   * Visits the active colliders whose rect or frame overlaps `area` until `visit` says true, and tells whether it did.
   * Those of the `searcher`, a mover that would only find itself, may be left out.
   */
  some(area: Box, visit: Visitor, searcher?: Body): boolean {
    this.searcher = searcher ? searcher.order : NO_ORDER;
    if (this.recent.count > MOST_RECENT) this.shelveRecent();
    for (const shelf of this.shelves) if (shelf.some(area, this, visit)) return true;
    return this.recent.some(area, this, visit);
  }

  /** Visits the active colliders within the guide's horizon, nearer ones mostly first. */
  nearestFirst(guide: Guide, visit: Visitor): void {
    if (this.recent.count > MOST_RECENT) this.shelveRecent();
    scanNear(this.recent.bodies, guide, this, visit);
    for (const shelf of this.shelves) shelf.nearestFirst(guide, this, visit);
  }

  /** Says that at least so many searches will follow. */
  expect(searches: number): void {
    this.searches = searches;
    this.base.shelf.expect(searches);
  }

  /** Every body, in scene order. */
  bodies(): Body[] {
    const count = this.base.shelf.bodies.length + (this.addedOrders?.size ?? 0);
    this.budget.charge(4 * count);
    return Array.from({ length: count }, (_, order) => this.at(order)).filter((body) => body !== null);
  }

  /** The bodies that are not the base's own, in scene order. */
  overlaid(): Body[] {
    this.budget.charge(8 * this.overlay.size);
    const bodies: Body[] = [];
    for (const body of this.overlay.values()) if (body) bodies.push(body);
    return bodies.sort((a, b) => a.order - b.order);
  }

  /** The body with this place in the scene; null if it was removed. */
  at(order: number): Body | null {
    // One mover mostly makes many moves in a row.
    if (order === this.lastPut?.order) return this.lastPut;
    const body = this.overlay.get(order);
    return body === undefined ? this.base.shelf.bodies[order] : body;
  }

  private shelveRecent(): void {
    const { shelves } = this;
    let bodies = this.stillHeld(this.recent.bodies);
    let size = bodies.reduce((sum, body) => sum + body.colliders.length + 1, 0);
    this.recent = new Recent();
    // A few objects that move in turn leave mostly stale entries, and need no shelf.
    if (size <= MOST_RECENT / 4) {
      for (const body of bodies) this.recent.add(body);
      return;
    }
    while (shelves.length > 1 && weightOf(shelves[shelves.length - 1]) <= 1.5 * size) {
      const smallest = shelves.pop() as Shelf;
      bodies = this.stillHeld(smallest.bodies).concat(bodies);
      size += weightOf(smallest);
    }
    this.budget.charge(size);
    const shelf = new Shelf(bodies);
    shelf.expect(this.searches);
    shelves.push(shelf);
  }

  private stillHeld(bodies: readonly Body[]): Body[] {
    this.budget.charge(2 * bodies.length);
    return bodies.filter((body) => this.holds(body));
  }
}

const weightOf = ({ bodies, size }: Shelf): number => bodies.length + size;
