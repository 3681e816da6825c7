import type { Id } from '../../../schemas/scene.ts';
import { mapWithPointer, quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import type { Body } from './body.ts';
import { NOT_FOUND } from './id-table.ts';
import { type Bodies, LayerIndex } from './index/layer-index.ts';
import { type Key, keyOf } from './key.ts';
import type { BodyLoader } from './load-body.ts';
import type { Rules } from './rules.ts';
import { SmallMap } from './small-map.ts';
import { SparseArray } from './sparse-array.ts';
import type { Store } from './store.ts';

/** How an object stands, once a request has touched it. */
export interface Edit {
  /** As it was when the first command began; undefined for one that a command has put, or that the scene left out. */
  original: Body | undefined;
  /** Its last pose, also once it is removed. */
  body: Body;
  isRemoved: boolean;
  /** Whether the store's entries for it no longer count. They never count again. */
  hasLeftStore: boolean;
}

/** What `rollBack` needs to undo one change. */
interface Undo {
  readonly edit: Edit;
  readonly body: Body;
  readonly isRemoved: boolean;
}

/** One request's scene: a store, and the edits laid over it. Nothing but `bodies` costs in proportion to the store. */
export class Scene implements Bodies {
  readonly rules: Rules;
  readonly budget: Budget;
  /** Loads what commands put, and counts it together with what the scene brought. */
  readonly loader: BodyLoader;
  /** Grows with every change, so that whoever keeps the result of a search can tell whether it still holds. */
  version = 0;
  /** Is told of every pose that a body takes or passes through, unless that will be rolled back. For pictures. */
  tracer: ((pose: Body) => void) | undefined = undefined;
  private readonly store: Store;
  private readonly edits = new SparseArray<Edit>();
  /** The ids that the store does not have, or has at an index that was removed. */
  private readonly addedIds = new SmallMap<Key, number>();
  private nextSceneIndex: number;
  private readonly indexes = new SmallMap<Key, LayerIndex>();
  private indexOfAll: LayerIndex | undefined = undefined;
  private readonly journal: Undo[] = [];
  private openMarks = 0;
  private hasBegun = false;

  constructor(store: Store, rules: Rules, loader: BodyLoader, budget: Budget) {
    this.store = store;
    this.rules = rules;
    this.loader = loader;
    this.budget = budget;
    this.nextSceneIndex = store.columns.count;
  }

  /** Undefined for an object that was removed. */
  at(sceneIndex: number): Body | undefined {
    const edit = this.edits.get(sceneIndex);
    if (!edit) return this.store.body(sceneIndex, this.budget);
    return edit.isRemoved ? undefined : edit.body;
  }

  hasLeftStore(sceneIndex: number): boolean {
    return this.edits.get(sceneIndex)?.hasLeftStore === true;
  }

  /** The present pose of the same object, which must still be in the scene. */
  latest(body: Body): Body {
    return this.edits.get(body.sceneIndex)?.body ?? body;
  }

  find(id: Id): Body | undefined {
    const sceneIndex = this.sceneIndexOf(id);
    return sceneIndex === NOT_FOUND ? undefined : this.at(sceneIndex);
  }

  get(id: Id, pointer: string): Body {
    const body = this.find(id);
    if (body) return body;
    const reason = this.wasRemoved(id)
      ? `An earlier command removed ${quote(id)}. Put it again first.`
      : `No object has the id ${quote(id)}. Use the id of an object in the scene.`;
    throw new Refusal('unknown_object', reason, { pointer });
  }

  /** The scene indexes that an `exclude` names. It may name what a command has removed. */
  excluding(ids: readonly Id[]): Set<number> {
    this.budget.charge(10 * ids.length);
    return new Set(
      mapWithPointer('/exclude', ids, (id) => (this.wasRemoved(id) ? NOT_FOUND : this.get(id, '').sceneIndex)),
    );
  }

  /** Every body, in scene order. */
  bodies(): Body[] {
    const bodies: Body[] = [];
    for (let sceneIndex = 0; sceneIndex < this.nextSceneIndex; sceneIndex++) {
      this.budget.charge(3);
      const body = this.at(sceneIndex);
      if (body) bodies.push(body);
    }
    return bodies;
  }

  /** The index of one layer, or of all. */
  indexOf(layer: Key | undefined): LayerIndex {
    return (layer === undefined ? this.indexOfAll : this.indexes.get(layer)) ?? this.makeIndex(layer);
  }

  /** The scene index that a body with this id must have to be put: that of the one it replaces, or the next free one. */
  sceneIndexFor(id: Id): number {
    return this.find(id)?.sceneIndex ?? this.nextSceneIndex;
  }

  /** Makes a body the present pose of its object, or adds it after the others. */
  put(body: Body): void {
    if (body.sceneIndex === this.nextSceneIndex) {
      this.edits.set(this.nextSceneIndex++, { original: undefined, body, isRemoved: true, hasLeftStore: true });
      this.addedIds.set(keyOf(body.id), body.sceneIndex);
    }
    this.change(body, false);
    this.trace(body);
  }

  /** As `put`, for a body whose colliders have kept their places and types. The index has nothing to learn. */
  putInPlace(body: Body): void {
    this.editFor(body).body = body;
    this.version++;
  }

  remove(body: Body): void {
    this.change(body, true);
  }

  trace(pose: Body): void {
    if (this.tracer && this.openMarks === 0) this.tracer(pose);
  }

  /** From here on, changes are kept in the journal. Marks nest, and each must be rolled back. */
  mark(): number {
    this.openMarks++;
    return this.journal.length;
  }

  rollBack(mark: number): void {
    while (this.journal.length > mark) {
      const { edit, body, isRemoved } = this.journal.pop() as Undo;
      this.apply(edit, body, isRemoved);
      if (!isRemoved && this.addedIds.get(keyOf(body.id)) !== undefined)
        this.addedIds.set(keyOf(body.id), body.sceneIndex);
    }
    this.openMarks--;
  }

  /** Takes the scene as it now stands for the one that was sent, against which `history` tells what changed. */
  begin(): void {
    this.hasBegun = true;
  }

  /** Every object that was touched, in scene order. */
  history(): readonly Readonly<Edit>[] {
    const edits = this.edits.values();
    this.budget.charge(8 * edits.length);
    return edits;
  }

  /** What `without` left out of a level is removed too, but never was in the scene. */
  isRemovedByCommand({ isRemoved, original, body }: Edit): boolean {
    return isRemoved && (original !== undefined || body.sceneIndex >= this.store.columns.count);
  }

  private makeIndex(layer: Key | undefined): LayerIndex {
    this.budget.charge(30);
    const index = new LayerIndex(layer, this.store.treeOf(layer), this);
    if (layer !== undefined) this.indexes.set(layer, index);
    else {
      this.indexOfAll = index;
      // Each layer's index is made by the first change in it, and so misses none. That of all layers may come later.
      for (const { body, hasLeftStore } of this.edits.values()) if (hasLeftStore) index.invalidate(body.sceneIndex);
    }
    return index;
  }

  private sceneIndexOf(id: Id): number {
    const key = keyOf(id);
    return this.addedIds.get(key) ?? this.store.find(key, this.budget);
  }

  private wasRemoved(id: Id): boolean {
    const edit = this.edits.get(this.sceneIndexOf(id));
    return edit !== undefined && this.isRemovedByCommand(edit);
  }

  private change(body: Body, isRemoved: boolean): void {
    this.apply(this.editFor(body), body, isRemoved);
  }

  /** The edit of an object that is about to change, with its present state noted in the journal. */
  private editFor({ sceneIndex }: Body): Edit {
    let edit = this.edits.get(sceneIndex);
    if (!edit) {
      const original = this.store.body(sceneIndex, this.budget);
      edit = { original, body: original, isRemoved: false, hasLeftStore: false };
      this.edits.set(sceneIndex, edit);
    }
    if (this.openMarks > 0) this.journal.push({ edit, body: edit.body, isRemoved: edit.isRemoved });
    return edit;
  }

  private apply(edit: Edit, body: Body, isRemoved: boolean): void {
    this.budget.charge(8);
    if (edit.body.layer !== body.layer) this.indexOf(edit.body.layer).invalidate(body.sceneIndex);
    this.indexOf(body.layer).invalidate(body.sceneIndex);
    this.indexOfAll?.invalidate(body.sceneIndex);
    edit.body = body;
    edit.isRemoved = isRemoved;
    edit.hasLeftStore = true;
    if (!this.hasBegun) edit.original = isRemoved ? undefined : body;
    this.version++;
  }
}
