import { appended } from '../../appended.ts';
import type { Budget } from '../../budget.ts';
import type { Box } from '../../geometry/box.ts';
import type { SearchMetric } from '../../geometry/search-metric.ts';
import type { Body } from '../body.ts';
import type { Collider } from '../collider.ts';
import { SparseArray } from '../sparse-array.ts';
import { ChangedObject, NOT_PENDING } from './changed-object.ts';
import { MovingTree } from './moving-tree.ts';
import { StoredTree } from './stored-tree.ts';
import { COLLIDER, findInArea, NO_NODE, OBJECT, TAGS, type Tree, visitNearestFirst } from './tree.ts';

/** An active collider that a search found. */
export interface Candidate {
  readonly body: Body;
  readonly collider: Collider;
}

/** What the index needs to know of its scene. */
export interface Bodies {
  readonly budget: Budget;
  at(sceneIndex: number): Body | undefined;
}

export const NO_CANDIDATES: readonly Candidate[] = [];
export const NOBODY = -1;

const WORK_PER_ENTRY = 30;

/** The entries that one search found. They are read at once, by code that starts no other search. */
const found: number[] = [];

/**
 * Finds the colliders of one layer, or of all: in a tree over the store, and in one over what has changed since.
 *
 * A change is only noted, and entered at the next search. The budget is charged before each step of that and never within
 * one, so a call that runs out of time leaves the index whole for the next.
 */
export class LayerIndex {
  readonly stored: StoredTree;
  moving: MovingTree | undefined = undefined;
  readonly changed = new SparseArray<ChangedObject>();
  private readonly pending: ChangedObject[] = [];
  private readonly bodies: Bodies;

  constructor(stored: Tree, bodies: Bodies) {
    this.stored = new StoredTree(stored);
    this.bodies = bodies;
  }

  /** Notes that an object has changed. `before` or `after` is undefined if it was not in the layer, or no longer is. */
  update(sceneIndex: number, before: Body | undefined, after: Body | undefined): void {
    this.note(this.changed.get(sceneIndex) ?? this.track(sceneIndex, before !== undefined, before), after);
  }

  /** Takes over the changes that another index has seen, for an index that is made later than that. */
  adopt({ changed }: LayerIndex, storedCount: number): void {
    changed.forEach(({ sceneIndex, storedBody }) => {
      if (this.changed.get(sceneIndex)) return;
      this.note(this.track(sceneIndex, sceneIndex < storedCount, storedBody), this.bodies.at(sceneIndex));
    });
  }

  /** The colliders whose rect or frame overlaps an area, in no order, but for those of the object `except`. */
  collect(area: Box, types: number, except: number): readonly Candidate[] {
    const { bodies } = this;
    this.catchUp(except);
    const stored = this.stored.tree;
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
        candidates = appended(candidates, { body, collider: body.collider(tags[TAGS * found[index] + COLLIDER]) });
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
        if (body) visit(body, body.collider(tree.tags[TAGS * entry + COLLIDER]));
      });
    const stored = this.stored.tree;
    search(stored, (entry) => this.storedBody(stored, entry));
    const moving = this.moving?.tree;
    if (moving && moving.root !== NO_NODE) search(moving, (entry) => bodies.at(moving.tags[TAGS * entry + OBJECT]));
  }

  /** Undefined if the entry no longer counts. */
  private storedBody(stored: Tree, entry: number): Body | undefined {
    const sceneIndex = stored.tags[TAGS * entry + OBJECT];
    const changed = this.changed.get(sceneIndex);
    if (!changed) return this.bodies.at(sceneIndex);
    if (changed.hasStoredEntry(stored.tags[TAGS * entry + COLLIDER])) return changed.body;
    this.stored.noteStale(stored, entry);
    return undefined;
  }

  private track(sceneIndex: number, isStored: boolean, storedBody: Body | undefined): ChangedObject {
    const object = new ChangedObject(sceneIndex, isStored, storedBody);
    this.changed.set(sceneIndex, object);
    return object;
  }

  private note(object: ChangedObject, body: Body | undefined): void {
    object.body = body;
    if (!body) {
      // This does not wait for a search, since there may be none, and a removed object must not be held until then.
      object.leave(this.moving);
      this.settle(object);
      if (!object.isStored) this.changed.delete(object.sceneIndex);
    } else if (object.pendingAt === NOT_PENDING) object.pendingAt = this.pending.push(object) - 1;
  }

  private catchUp(except: number): void {
    const { pending, bodies } = this;
    // A mover that is alone in moving never has to be entered, since it does not look for itself.
    for (let at = pending.length - 1; at >= 0; at--) if (pending[at].sceneIndex !== except) this.enter(pending[at]);
    this.stored.prepareSearch(bodies.budget);
    this.moving?.prepareSearch(bodies.budget);
  }

  private enter(object: ChangedObject): void {
    const body = object.body as Body;
    const outdated = object.outdatedColliders(body);
    this.bodies.budget.charge(WORK_PER_ENTRY * (outdated ?? body.shape).length);
    if (outdated?.length !== 0) this.moving ??= new MovingTree();
    object.enter(body, outdated, this.moving as MovingTree);
    this.settle(object);
  }

  /** Takes an object off the pending list, by putting the last one in its place. */
  private settle(object: ChangedObject): void {
    if (object.pendingAt === NOT_PENDING) return;
    const last = this.pending.pop() as ChangedObject;
    if (last !== object) {
      this.pending[object.pendingAt] = last;
      last.pendingAt = object.pendingAt;
    }
    object.pendingAt = NOT_PENDING;
  }
}
