import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import { BoxTree, type Guide, setEdges } from '../spatial/box-tree.ts';
import { Vicinity } from '../spatial/vicinity.ts';
import type { Body, Collider } from './body.ts';

/** Whoever searches: it pays, and knows which bodies have since moved on. */
export interface Reader {
  readonly budget: Budget;
  /** The order of a body that the search at hand has no use for. */
  readonly searcher: number;
  holds(body: Body): boolean;
}

/** Says true to end the search. */
export type Visitor = (body: Body, part: Collider) => boolean;

/** So few colliders are quicker to scan than to search. */
const FEW = 16;
/** Building a tree costs about this many scans, so a request with a move or two never builds one. */
const SCANS_BEFORE_TREE = 5;
const LEAF_SIZE = 10;

interface Index {
  readonly tree: BoxTree;
  readonly vicinity: Vicinity;
  /** Two for each of the tree's items: the index of its body, and of its collider in that. */
  readonly owners: Int32Array;
}

/** A fixed set of bodies whose active colliders can be searched. Results come in no promised order. */
export class Shelf {
  readonly bodies: readonly Body[];
  /** How many active colliders it has. */
  readonly size: number;
  private scans = 0;
  private index: Index | undefined = undefined;

  constructor(bodies: readonly Body[]) {
    this.bodies = bodies;
    this.size = 0;
    for (const body of bodies) for (const part of body.colliders) if (part.active) this.size++;
  }

  /** Visits the colliders whose rect or frame overlaps `area`. */
  some(area: Box, reader: Reader, visit: Visitor): boolean {
    const index = this.indexIfWorthIt(reader.budget);
    if (index) return index.vicinity.some(area, reader.budget, this.atPlace(index, reader, visit));
    for (const body of this.bodies) if (scan(body, area, reader, visit)) return true;
    return false;
  }

  /** Visits the colliders within the guide's horizon. */
  nearestFirst(guide: Guide, reader: Reader, visit: Visitor): void {
    const index = this.indexIfWorthIt(reader.budget);
    if (index) index.tree.nearestFirst(guide, reader.budget, this.atPlace(index, reader, visit));
    else scanNear(this.bodies, guide, reader, visit);
  }

  /** Spares the scans that would come before the tree, if so many searches are sure to follow. */
  expect(searches: number): void {
    if (searches > SCANS_BEFORE_TREE) this.scans = SCANS_BEFORE_TREE;
  }

  buildIndex(budget: Budget): void {
    if (this.size <= FEW) return;
    budget.charge(4 * this.size);
    const edges = new Float64Array(4 * this.size);
    const owners = new Int32Array(2 * this.size);
    list(this.bodies, edges, owners);
    const tree = new BoxTree(edges, LEAF_SIZE, budget);
    this.index = { tree, vicinity: new Vicinity(tree), owners };
  }

  private atPlace({ tree, owners }: Index, reader: Reader, visit: Visitor): (place: number) => boolean {
    return (place) => {
      const item = tree.items[place];
      const body = this.bodies[owners[2 * item]];
      return reader.holds(body) && visit(body, body.colliders[owners[2 * item + 1]]);
    };
  }

  private indexIfWorthIt(budget: Budget): Index | undefined {
    if (!this.index && this.size > FEW && this.scans++ >= SCANS_BEFORE_TREE) this.buildIndex(budget);
    return this.index;
  }
}

function list(bodies: readonly Body[], edges: Float64Array, owners: Int32Array): void {
  let item = 0;
  for (let owner = 0; owner < bodies.length; owner++) {
    const { x, y, colliders } = bodies[owner];
    for (const part of colliders) {
      if (!part.active) continue;
      setEdges(edges, item, part, x, y);
      owners[2 * item] = owner;
      owners[2 * item++ + 1] = part.index;
    }
  }
}

export function scan(body: Body, area: Box, reader: Reader, visit: Visitor): boolean {
  if (body.order === reader.searcher) return false;
  const { x, y, colliders } = body;
  reader.budget.charge(1 + colliders.length);
  for (const part of colliders) {
    const near =
      x + part.left < area.right &&
      area.left < x + part.right &&
      y + part.top < area.bottom &&
      area.top < y + part.bottom;
    if (near && part.active && reader.holds(body) && visit(body, part)) return true;
  }
  return false;
}

const scannedEdges = new Float64Array(4);

export function scanNear(bodies: readonly Body[], guide: Guide, reader: Reader, visit: Visitor): void {
  for (const body of bodies) {
    reader.budget.charge(1 + 2 * body.colliders.length);
    for (const part of body.colliders) {
      setEdges(scannedEdges, 0, part, body.x, body.y);
      if (part.active && guide.rank(scannedEdges, 0) <= guide.horizon && reader.holds(body)) visit(body, part);
    }
  }
}
