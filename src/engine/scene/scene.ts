import type { Id } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { AddedIds } from './added-ids.ts';
import type { Body } from './body.ts';
import { NOT_FOUND } from './id-table.ts';
import type { LayerIndex } from './index/layer-index.ts';
import { SceneIndex } from './index/scene-index.ts';
import { type Key, keyOf } from './key.ts';
import type { Rules } from './rules.ts';
import { type SceneSize, sizeWithout } from './scene-size.ts';
import { SparseArray } from './sparse-array.ts';
import type { Store } from './store.ts';

/** Stands for an object of the store that was removed. One that was added just goes. */
const REMOVED = null;

type Edit = Body | typeof REMOVED;

/** All of a scene that can change. It shares with other states all that does not differ, and refers to none of them. */
export interface SceneState {
  readonly edits: SparseArray<Edit>;
  readonly nextSceneIndex: number;
  readonly size: SceneSize;
}

/** A store, and the edits laid over it. Only what goes through all bodies costs in proportion to the store. */
export class Scene {
  readonly rules: Rules;
  readonly budget: Budget;
  /** Grows with every change, so that whoever keeps the result of a search can tell whether it still holds. */
  version = 0;
  /** The index of the next object that is added. */
  nextSceneIndex: number;
  size: SceneSize;
  /** For pictures: called with every pose that a body takes or passes through outside a dry run. */
  tracer: ((pose: Body) => void) | undefined = undefined;
  /** For pictures: called with the last pose of what is removed. */
  onRemove: ((body: Body) => void) | undefined = undefined;
  store: Store;
  /** By scene index. The indexes and `addedIds` follow from these. */
  private edits = new SparseArray<Edit>();
  private editsAtStart: SparseArray<Edit> | undefined = undefined;
  private readonly addedIds: AddedIds;
  private readonly index: SceneIndex;
  private isInDryRun = false;

  constructor(store: Store, rules: Rules, size: SceneSize, budget: Budget) {
    this.store = store;
    this.rules = rules;
    this.size = size;
    this.budget = budget;
    this.nextSceneIndex = store.end;
    this.addedIds = new AddedIds(this);
    this.index = new SceneIndex(this);
  }

  /** Undefined for an object that was removed. */
  at(sceneIndex: number): Body | undefined {
    return this.resolve(sceneIndex, this.edits.get(sceneIndex));
  }

  /** The present pose of the same object, which must still be in the scene. */
  latest(body: Body): Body {
    return this.edits.get(body.sceneIndex) ?? body;
  }

  find(id: Id): Body | undefined {
    const key = keyOf(id);
    const added = this.addedIds.find(key);
    if (added) return added;
    const sceneIndex = this.store.findId(key, this);
    return sceneIndex === NOT_FOUND ? undefined : this.at(sceneIndex);
  }

  get(id: Id, pointer: string): Body {
    const body = this.find(id);
    if (body) return body;
    const reason = `No object has the id ${quote(id)}. Use the id of one that is in the scene and has not been removed.`;
    throw new Refusal('unknown_object', reason, { pointer });
  }

  /** The scene indexes that an `exclude` names. An id that names nothing matches nothing. */
  excluding(ids: readonly Id[]): Set<number> {
    this.budget.charge(10 * ids.length);
    const sceneIndexes = new Set<number>();
    for (const id of ids) {
      const body = this.find(id);
      if (body) sceneIndexes.add(body.sceneIndex);
    }
    return sceneIndexes;
  }

  /** Every body, in scene order. */
  bodies(budget = this.budget): Body[] {
    const { end } = this.store;
    const bodies: Body[] = [];
    const add = (body: Body | undefined): void => {
      budget.charge(3);
      if (body) bodies.push(body);
    };
    for (let sceneIndex = 0; sceneIndex < end; sceneIndex++)
      add(this.resolve(sceneIndex, this.edits.get(sceneIndex), budget));
    this.edits.forEach((edit, sceneIndex) => {
      if (edit && sceneIndex >= end) add(edit);
    });
    return bodies;
  }

  /** The index of one layer, or of all. */
  indexOf(layer: Key | undefined): LayerIndex {
    return this.index.of(layer);
  }

  /** Makes a body the present pose of its object, or adds it after the others if it has the next scene index. */
  put(body: Body): void {
    const { sceneIndex } = body;
    this.budget.charge(8);
    const before = this.at(sceneIndex);
    if (sceneIndex === this.nextSceneIndex) this.nextSceneIndex++;
    this.edits.set(sceneIndex, body);
    this.noteChange(sceneIndex, before, body);
    this.trace(body);
  }

  remove(body: Body): void {
    const { sceneIndex } = body;
    this.budget.charge(8 + body.shape.length);
    this.size = sizeWithout(this.size, body);
    if (sceneIndex < this.store.end) this.edits.set(sceneIndex, REMOVED);
    else this.edits.delete(sceneIndex);
    this.noteChange(sceneIndex, body, undefined);
    this.onRemove?.(body);
  }

  trace(pose: Body): void {
    if (this.tracer && !this.isInDryRun) this.tracer(pose);
  }

  snapshot(): SceneState {
    return { edits: this.edits.copy(), nextSceneIndex: this.nextSceneIndex, size: this.size };
  }

  /** Costs what differs. It charges nothing, so it also works when the budget is spent. */
  restore({ edits, nextSceneIndex, size }: SceneState): void {
    const left = this.edits;
    this.edits = edits.copy();
    this.nextSceneIndex = nextSceneIndex;
    this.size = size;
    this.isInDryRun = false;
    left.forEachDifference(edits, (sceneIndex, before, after) =>
      this.noteChange(sceneIndex, this.resolve(sceneIndex, before), this.resolve(sceneIndex, after)),
    );
  }

  /** Restoring the state that this returns ends the dry run. */
  beginDryRun(): SceneState {
    this.isInDryRun = true;
    return this.snapshot();
  }

  /** Takes the scene as it now stands for the one that was sent, with which `forEachChange` compares. */
  begin(): void {
    this.editsAtStart = this.edits.copy();
  }

  /** Visits in scene order what has come, gone or got a new body since `begin`. */
  forEachChange(visit: (before: Body | undefined, after: Body | undefined) => void): void {
    this.edits.forEachDifference(this.editsAtStart, (sceneIndex, after, before) => {
      this.budget.charge(8);
      visit(this.resolve(sceneIndex, before), this.resolve(sceneIndex, after));
    });
  }

  /** Takes over the bodies of a store that no other scene uses, so that one that is removed later can be freed. */
  takeStoredBodies(): void {
    const { start, end } = this.store;
    for (let sceneIndex = start; sceneIndex < end; sceneIndex++)
      this.edits.set(sceneIndex, this.at(sceneIndex) ?? REMOVED);
    this.store = this.store.withoutBodies();
  }

  /**
   * Numbers the added objects anew, in their order, once more than `tolerated` indexes have fallen out of use. Those of a
   * world that runs for weeks would otherwise outgrow the 26 bits that are set aside for them.
   */
  closeGaps(tolerated = 2 ** 20): void {
    const { end } = this.store;
    if (this.nextSceneIndex - end - this.addedIds.count <= tolerated) return;
    const edits = this.edits.copy();
    let nextSceneIndex = end;
    this.edits.forEach((body, oldIndex) => {
      if (!body || oldIndex < end) return;
      const sceneIndex = nextSceneIndex++;
      if (sceneIndex === oldIndex) return;
      edits.delete(oldIndex);
      edits.set(sceneIndex, body.withSceneIndex(sceneIndex));
    });
    this.restore({ edits, nextSceneIndex, size: this.size });
  }

  private resolve(sceneIndex: number, edit: Edit | undefined, budget = this.budget): Body | undefined {
    if (edit !== undefined) return edit ?? undefined;
    return sceneIndex < this.store.end ? this.store.body(sceneIndex, budget) : undefined;
  }

  private noteChange(sceneIndex: number, before: Body | undefined, after: Body | undefined): void {
    this.index.update(sceneIndex, before, after);
    if (before?.id !== after?.id && sceneIndex >= this.store.end) this.addedIds.replace(before, after);
    this.version++;
  }
}
