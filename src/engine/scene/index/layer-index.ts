import type { Budget } from '../../budget.ts';
import type { Box } from '../../geometry/box.ts';
import type { SearchMetric } from '../../geometry/search-metric.ts';
import type { Body, Collider } from '../body.ts';
import type { Key } from '../key.ts';
import { MovingTree } from './moving-tree.ts';
import {
  buildTree,
  COLLIDER,
  copyEntry,
  FIRST,
  findInArea,
  makeEntries,
  NO_NODE,
  OBJECT,
  SECOND,
  TAGS,
  type Tree,
  visitNearestFirst,
} from './tree.ts';

/** An active collider that a search found. */
export interface Candidate {
  readonly body: Body;
  readonly collider: Collider;
}

/** What the index needs to know of its scene. */
export interface Bodies {
  readonly budget: Budget;
  /** Undefined for an object that was removed. */
  at(sceneIndex: number): Body | undefined;
  /** Whether the store's entries for an object no longer count. */
  hasLeftStore(sceneIndex: number): boolean;
}

export const NOBODY = -1;

/** Building a tree costs about as much as reading each of its entries this many times. */
const READS_PER_BUILD = 16;
const FEWEST_WORTH_BUILDING = 24;

/**
 * Finds the colliders of one layer, or of all: in a tree over the store, and in one over what has moved since.
 *
 * Both are kept up only as far as searches need it. The stored tree may start as a flat list, and is built, or built
 * again, once searches have wasted as much time as that takes. What has moved is entered at the next search.
 */
export class LayerIndex {
  /** Undefined for the index of all layers. */
  readonly layer: Key | undefined;
  stored: Tree;
  moving: MovingTree | undefined = undefined;
  private readonly bodies: Bodies;
  private readonly leavesByObject = new Map<number, number[]>();
  private outdated: number[] = [];
  private readsInVain = 0;
  private readonly found: number[] = [];

  constructor(layer: Key | undefined, stored: Tree, bodies: Bodies) {
    this.layer = layer;
    this.stored = stored;
    this.bodies = bodies;
  }

  /** Notes that an object has moved, or come into the layer, or left it. */
  invalidate(sceneIndex: number): void {
    const { outdated } = this;
    if (outdated.length === 0 || outdated[outdated.length - 1] !== sceneIndex) outdated.push(sceneIndex);
  }

  /** The colliders whose rect or frame overlaps an area, in no order, but for those of the object `except`. */
  collect(area: Box, types: number, except: number): Candidate[] {
    const { bodies, found } = this;
    const candidates: Candidate[] = [];
    this.catchUp(except);
    const { stored } = this;
    for (let count = findInArea(stored, stored.root, area, types, bodies.budget, found, 0); count-- > 0; ) {
      const at = TAGS * found[count];
      const body = stored.tags[at + OBJECT] === except ? undefined : this.atStoredPlace(stored.tags[at + OBJECT]);
      if (body) candidates.push({ body, collider: body.colliders[stored.tags[at + COLLIDER]] });
    }
    const tree = this.moving?.tree;
    if (tree && tree.root !== NO_NODE) {
      for (let count = findInArea(tree, tree.root, area, types, bodies.budget, found, 0); count-- > 0; ) {
        const at = TAGS * found[count];
        const body = tree.tags[at + OBJECT] === except ? undefined : bodies.at(tree.tags[at + OBJECT]);
        if (body) candidates.push({ body, collider: body.colliders[tree.tags[at + COLLIDER]] });
      }
    }
    bodies.budget.charge(5 + 4 * candidates.length);
    return candidates;
  }

  /** Visits the colliders within the metric's horizon, nearer ones mostly first. A visitor may search, but not edit. */
  nearestFirst(metric: SearchMetric, types: number, visit: (body: Body, collider: Collider) => void): void {
    const { bodies } = this;
    this.catchUp(NOBODY);
    const search = (tree: Tree, bodyAt: (sceneIndex: number) => Body | undefined): void =>
      visitNearestFirst(tree, tree.root, metric, types, bodies.budget, (entry) => {
        const body = bodyAt(tree.tags[TAGS * entry + OBJECT]);
        bodies.budget.charge(4);
        if (body) visit(body, body.colliders[tree.tags[TAGS * entry + COLLIDER]]);
      });
    search(this.stored, (sceneIndex) => this.atStoredPlace(sceneIndex));
    if (this.moving && this.moving.tree.root !== NO_NODE)
      search(this.moving.tree, (sceneIndex) => bodies.at(sceneIndex));
  }

  private atStoredPlace(sceneIndex: number): Body | undefined {
    if (!this.bodies.hasLeftStore(sceneIndex)) return this.bodies.at(sceneIndex);
    // Passing over an entry takes a look-up, which costs several reads.
    this.readsInVain += 4;
    return undefined;
  }

  private catchUp(except: number): void {
    const { outdated, stored } = this;
    // A mover that is alone in moving never has to be entered, since it does not look for itself.
    if (outdated.length > 1 || (outdated.length === 1 && outdated[0] !== except)) {
      this.outdated = [];
      for (const sceneIndex of outdated) this.enter(sceneIndex);
    }
    const isFlat = stored.links[FIRST] < 0;
    const start = isFlat ? ~stored.links[FIRST] : 0;
    const end = isFlat ? stored.links[SECOND] : stored.edges.length >> 2;
    if (end - start < FEWEST_WORTH_BUILDING) return;
    if (isFlat) this.readsInVain += end - start;
    if (this.readsInVain > READS_PER_BUILD * (end - start)) this.rebuild(start, end, isFlat);
  }

  /** A flat list becomes a tree. A tree loses the entries of what has moved away. */
  private rebuild(start: number, end: number, isFlat: boolean): void {
    const { stored, bodies } = this;
    this.readsInVain = 0;
    if (isFlat) {
      this.stored = buildTree(stored, start, end, bodies.budget);
      return;
    }
    bodies.budget.charge(4 * end);
    const kept = makeEntries(end);
    let count = 0;
    for (let entry = 0; entry < end; entry++) {
      if (!bodies.hasLeftStore(stored.tags[TAGS * entry + OBJECT])) copyEntry(stored, entry, kept, count++);
    }
    this.stored = buildTree(kept, 0, count, bodies.budget);
  }

  /** Gives each active collider of an object a leaf of the moving tree, reusing those that it had. */
  private enter(sceneIndex: number): void {
    const body = this.bodies.at(sceneIndex);
    this.moving ??= new MovingTree();
    const known = this.leavesByObject.get(sceneIndex);
    const leaves = known ?? [];
    if (!known) this.leavesByObject.set(sceneIndex, leaves);
    let count = 0;
    if (body && (this.layer === undefined || this.layer === body.layer)) {
      for (const collider of body.colliders) {
        this.bodies.budget.charge(30);
        if (!collider.active) continue;
        if (count < leaves.length) this.moving.update(leaves[count], body, collider);
        else leaves.push(this.moving.insert(body, collider));
        count++;
      }
    }
    while (leaves.length > count) {
      this.bodies.budget.charge(30);
      this.moving.remove(leaves.pop() as number);
    }
  }
}
