import { appended } from '../../appended.ts';
import type { Budget } from '../../budget.ts';
import type { Box } from '../../geometry/box.ts';
import type { SearchMetric } from '../../geometry/search-metric.ts';
import type { Body, Collider } from '../body.ts';
import type { Key } from '../key.ts';
import { MovingTree } from './moving-tree.ts';
import { PrunedTree } from './pruned-tree.ts';
import {
  buildTree,
  COLLIDER,
  FIRST,
  findInArea,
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

export const NO_CANDIDATES: readonly Candidate[] = [];
export const NOBODY = -1;

/** Building a tree costs about as much as scanning its entries this many times. */
const SCANS_PER_BUILD = 16;
/** Passing over the entry of what has moved costs about as much as copying this many. */
const COPIES_PER_LOOKUP = 2;
const FEWEST_WORTH_BUILDING = 24;

/** The entries that one search found. They are read at once, by code that starts no other search. */
const found: number[] = [];

/**
 * Finds the colliders of one layer, or of all: in a tree over the store, and in one over what has moved since.
 *
 * Both are kept up only as far as searches need it. The stored tree may start as a flat list, and keeps the entries of what
 * has moved away. It is built, and later copied so that it can lose those, once searches have wasted as much time as that
 * takes. What has moved is entered at the next search.
 */
export class LayerIndex {
  /** Undefined for the index of all layers. */
  readonly layer: Key | undefined;
  stored: Tree;
  moving: MovingTree | undefined = undefined;
  private readonly bodies: Bodies;
  /** The objects that have changed since the last search: the latest, and those before it. */
  private latest = NOBODY;
  private earlier: number[] | undefined = undefined;
  private scans = 0;
  private lookupsInVain = 0;
  private pruned: PrunedTree | undefined = undefined;

  constructor(layer: Key | undefined, stored: Tree, bodies: Bodies) {
    this.layer = layer;
    this.stored = stored;
    this.bodies = bodies;
  }

  /** Notes that an object has moved, or come into the layer, or left it. */
  invalidate(sceneIndex: number): void {
    if (this.latest !== sceneIndex && this.latest !== NOBODY) this.earlier = appended(this.earlier, this.latest);
    this.latest = sceneIndex;
  }

  /** The colliders whose rect or frame overlaps an area, in no order, but for those of the object `except`. */
  collect(area: Box, types: number, except: number): readonly Candidate[] {
    const { bodies } = this;
    this.catchUp(except);
    const { stored } = this;
    const moving = this.moving?.tree;
    const storedCount = findInArea(stored, area, types, bodies.budget, found, 0);
    const count = moving ? findInArea(moving, area, types, bodies.budget, found, storedCount) : storedCount;
    bodies.budget.charge(5 + 4 * count);
    let candidates: Candidate[] | undefined;
    for (let index = 0; index < count; index++) {
      const { tags } = moving && index >= storedCount ? moving : stored;
      const sceneIndex = tags[TAGS * found[index] + OBJECT];
      if (sceneIndex === except) continue;
      const body = index < storedCount ? this.storedBody(stored, found[index]) : bodies.at(sceneIndex);
      if (body)
        candidates = appended(candidates, { body, collider: body.colliders[tags[TAGS * found[index] + COLLIDER]] });
    }
    return candidates ?? NO_CANDIDATES;
  }

  /** Visits the colliders within the metric's horizon, nearer ones mostly first. A visitor may search, but not edit. */
  nearestFirst(metric: SearchMetric, types: number, visit: (body: Body, collider: Collider) => void): void {
    const { bodies } = this;
    this.catchUp(NOBODY);
    const search = (tree: Tree, bodyOf: (entry: number) => Body | undefined): void =>
      visitNearestFirst(tree, tree.root, metric, types, bodies.budget, (entry) => {
        const body = bodyOf(entry);
        bodies.budget.charge(4);
        if (body) visit(body, body.colliders[tree.tags[TAGS * entry + COLLIDER]]);
      });
    const { stored } = this;
    search(stored, (entry) => this.storedBody(stored, entry));
    const moving = this.moving?.tree;
    if (moving && moving.root !== NO_NODE) search(moving, (entry) => bodies.at(moving.tags[TAGS * entry + OBJECT]));
  }

  /** Undefined if the entry no longer counts. */
  private storedBody(stored: Tree, entry: number): Body | undefined {
    const sceneIndex = stored.tags[TAGS * entry + OBJECT];
    if (!this.bodies.hasLeftStore(sceneIndex)) return this.bodies.at(sceneIndex);
    if (stored === this.pruned?.tree) this.pruned.drop(entry);
    else this.lookupsInVain++;
    return undefined;
  }

  private catchUp(except: number): void {
    const { earlier, latest, stored } = this;
    if (earlier) {
      this.earlier = undefined;
      for (const sceneIndex of earlier) this.enter(sceneIndex);
    }
    // A mover that is alone in moving never has to be entered, since it does not look for itself.
    if (latest !== NOBODY && latest !== except) {
      this.latest = NOBODY;
      this.enter(latest);
    }
    if (stored.links[FIRST] < 0) this.buildIfDue(~stored.links[FIRST], stored.links[SECOND]);
    else if (!this.pruned && COPIES_PER_LOOKUP * this.lookupsInVain > stored.tags.length / TAGS) {
      this.pruned = new PrunedTree(stored, this.bodies.budget);
      this.stored = this.pruned.tree;
    }
  }

  private buildIfDue(start: number, end: number): void {
    if (end - start >= FEWEST_WORTH_BUILDING && ++this.scans > SCANS_PER_BUILD) {
      this.stored = buildTree(this.stored, start, end, this.bodies.budget);
    }
  }

  private enter(sceneIndex: number): void {
    const body = this.bodies.at(sceneIndex);
    const isHere = this.layer === undefined || this.layer === body?.layer;
    this.moving ??= new MovingTree();
    this.moving.set(sceneIndex, isHere ? body : undefined, this.bodies.budget);
  }
}
