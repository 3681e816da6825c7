import { appended } from '../../appended.ts';
import type { Budget } from '../../budget.ts';
import type { Box } from '../../geometry/box.ts';
import type { SearchMetric } from '../../geometry/search-metric.ts';
import type { Body } from '../body.ts';
import type { Collider } from '../collider.ts';
import type { Key } from '../key.ts';
import { SparseArray } from '../sparse-array.ts';
import type { Store } from '../store.ts';
import { ChangedObject, NOT_PENDING } from './changed-object.ts';
import { MovingTree } from './moving-tree.ts';
import { StoredTree } from './stored-tree.ts';
import { COLLIDER, findInArea, NO_NODE, OBJECT, TAGS, type Tree, visitNearestFirst } from './tree.ts';

/** An active collider that a search found. */
export interface Candidate {
  readonly body: Body;
  readonly collider: Collider;
}

/** What an index needs to know of its scene. */
export interface IndexedScene {
  readonly budget: Budget;
  readonly store: Store;
  at(sceneIndex: number): Body | undefined;
}

export const NO_CANDIDATES: readonly Candidate[] = [];
export const NOBODY = -1;

const WORK_PER_ENTRY = 30;

/** The entries that one search found. They are read at once, by code that starts no other search. */
const found: number[] = [];

/**
 * Finds the colliders of one layer, or of all: in a tree over each store, and in one over what has changed since.
 *
 * A change is only noted, and entered at the next search. The budget is charged before each step of that and never within
 * one, so a call that runs out of time leaves the index whole for the next.
 */
export class LayerIndex {
  readonly stored: readonly StoredTree[];
  moving: MovingTree | undefined = undefined;
  readonly changed = new SparseArray<ChangedObject>();
  private readonly pending: ChangedObject[] = [];
  private readonly scene: IndexedScene;

  constructor(scene: IndexedScene, layer: Key | undefined) {
    this.stored = scene.store.treesOf(layer).map((tree) => new StoredTree(tree));
    this.scene = scene;
  }

  /** Notes that an object has changed. `before` or `after` is undefined if it was not in the layer, or no longer is. */
  update(sceneIndex: number, before: Body | undefined, after: Body | undefined): void {
    this.note(this.changed.get(sceneIndex) ?? this.track(sceneIndex, before !== undefined, before), after);
  }

  /** Takes over the changes that another index has seen, for an index that is made later than that. */
  adopt({ changed }: LayerIndex): void {
    const { scene } = this;
    changed.forEach(({ sceneIndex, storedBody }) => {
      if (this.changed.get(sceneIndex)) return;
      this.note(this.track(sceneIndex, sceneIndex < scene.store.end, storedBody), scene.at(sceneIndex));
    });
  }

  /** The colliders whose rect or frame overlaps an area, in no order, but for those of the object `except`. */
  collect(area: Box, types: number, except: number): readonly Candidate[] {
    const { budget } = this.scene;
    this.catchUp(except);
    let candidates: Candidate[] | undefined;
    // The moving tree comes last, where there is no stored one.
    for (let at = 0; at <= this.stored.length; at++) {
      const stored = at < this.stored.length ? this.stored[at] : undefined;
      const tree = (stored ?? this.moving)?.tree;
      if (!tree) break;
      const count = findInArea(tree, area, types, budget, found);
      budget.charge(3 + 4 * count);
      for (let index = 0; index < count; index++) {
        const entry = found[index];
        const candidate = tree.tags[TAGS * entry + OBJECT] !== except && this.candidateAt(tree, entry, stored);
        if (candidate) candidates = appended(candidates, candidate);
      }
    }
    return candidates ?? NO_CANDIDATES;
  }

  /** Visits the colliders within the metric's horizon, nearer ones mostly first. A visitor may search, but not edit. */
  nearestFirst(metric: SearchMetric, types: number, visit: (body: Body, collider: Collider) => void): void {
    const { budget } = this.scene;
    this.catchUp(NOBODY);
    const search = (tree: Tree, stored?: StoredTree): void =>
      visitNearestFirst(tree, tree.root, metric, types, budget, (entry) => {
        const candidate = this.candidateAt(tree, entry, stored);
        budget.charge(4);
        if (candidate) visit(candidate.body, candidate.collider);
      });
    for (const stored of this.stored) search(stored.tree, stored);
    if (this.moving && this.moving.tree.root !== NO_NODE) search(this.moving.tree);
  }

  /** Whether an entry of a stored tree still stands for its collider. */
  counts({ tags }: Tree, entry: number): boolean {
    return this.changed.get(tags[TAGS * entry + OBJECT])?.hasStoredEntry(tags[TAGS * entry + COLLIDER]) ?? true;
  }

  /** Undefined for a stale entry, which only a stored tree has. */
  private candidateAt(tree: Tree, entry: number, stored: StoredTree | undefined): Candidate | undefined {
    if (stored && !this.counts(tree, entry)) {
      stored.noteStale(tree, entry);
      return undefined;
    }
    const body = this.scene.at(tree.tags[TAGS * entry + OBJECT]) as Body;
    return { body, collider: body.collider(tree.tags[TAGS * entry + COLLIDER]) };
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
    const { pending, stored } = this;
    const { budget } = this.scene;
    // A mover that is alone in moving never has to be entered, since it does not look for itself.
    for (let at = pending.length - 1; at >= 0; at--) if (pending[at].sceneIndex !== except) this.enter(pending[at]);
    for (let at = 0; at < stored.length; at++) stored[at].prepareSearch(budget);
    this.moving?.prepareSearch(budget);
  }

  private enter(object: ChangedObject): void {
    const body = object.body as Body;
    const outdated = object.outdatedColliders(body);
    this.scene.budget.charge(WORK_PER_ENTRY * (outdated ?? body.shape).length);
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
