import type { Body } from '../body.ts';
import type { Key } from '../key.ts';
import { SmallMap } from '../small-map.ts';
import { type Columns, treeOf } from '../store.ts';
import { type Bodies, LayerIndex } from './layer-index.ts';

/** The indexes of a scene: one for each layer that is in use, and one for all layers once something searches them all. */
export class SceneIndex {
  private readonly columns: Columns;
  private readonly bodies: Bodies;
  private readonly byLayer = new SmallMap<Key, LayerIndex>();
  private ofAll: LayerIndex | undefined = undefined;

  constructor(columns: Columns, bodies: Bodies) {
    this.columns = columns;
    this.bodies = bodies;
  }

  /** The index of one layer, or of all. */
  of(layer: Key | undefined): LayerIndex {
    const index = layer === undefined ? this.ofAll : this.byLayer.get(layer);
    if (index) return index;
    this.bodies.budget.charge(30);
    if (layer === undefined) return this.makeIndexOfAll();
    // Nothing is on any other layer, and a world must not keep an index for every name that a query brings.
    return this.columns.layers.has(layer) ? this.keep(layer) : this.make(layer);
  }

  /** Notes that an object has come, changed or gone. */
  update(sceneIndex: number, before: Body | undefined, after: Body | undefined): void {
    const stays = before?.layer === after?.layer;
    if (before && !stays) {
      const left = this.keep(before.layer);
      left.update(sceneIndex, before, undefined);
      if (left.changed.isEmpty && !this.columns.layers.has(before.layer)) this.byLayer.delete(before.layer);
    }
    if (after) this.keep(after.layer).update(sceneIndex, stays ? before : undefined, after);
    this.ofAll?.update(sceneIndex, before, after);
  }

  private make(layer: Key | undefined): LayerIndex {
    return new LayerIndex(treeOf(this.columns, layer), this.bodies);
  }

  private keep(layer: Key): LayerIndex {
    let index = this.byLayer.get(layer);
    if (!index) {
      index = this.make(layer);
      this.byLayer.set(layer, index);
    }
    return index;
  }

  /** A layer's index is made by the first change in it, and so has missed none. */
  private makeIndexOfAll(): LayerIndex {
    const ofAll = this.make(undefined);
    this.byLayer.forEach((index) => {
      ofAll.adopt(index, this.columns.count);
    });
    this.ofAll = ofAll;
    return ofAll;
  }
}
