import type { Body } from '../body.ts';
import type { Key } from '../key.ts';
import { SmallMap } from '../small-map.ts';
import { type IndexedScene, LayerIndex } from './layer-index.ts';

/** The indexes of a scene: one for each layer that is in use, and one for all layers once something searches them all. */
export class SceneIndex {
  private readonly scene: IndexedScene;
  private readonly byLayer = new SmallMap<Key, LayerIndex>();
  private ofAll: LayerIndex | undefined = undefined;

  constructor(scene: IndexedScene) {
    this.scene = scene;
  }

  /** The index of one layer, or of all. */
  of(layer: Key | undefined): LayerIndex {
    const index = layer === undefined ? this.ofAll : this.byLayer.get(layer);
    if (index) return index;
    this.scene.budget.charge(30);
    if (layer === undefined) return this.makeIndexOfAll();
    // Nothing is on any other layer, and a world must not keep an index for every name that a query brings.
    return this.scene.store.hasLayer(layer) ? this.keep(layer) : new LayerIndex(this.scene, layer);
  }

  /** Notes that an object has come, changed or gone. */
  update(sceneIndex: number, before: Body | undefined, after: Body | undefined): void {
    const stays = before?.layer === after?.layer;
    if (before && !stays) {
      const left = this.keep(before.layer);
      left.update(sceneIndex, before, undefined);
      if (left.changed.isEmpty && !this.scene.store.hasLayer(before.layer)) this.byLayer.delete(before.layer);
    }
    if (after) this.keep(after.layer).update(sceneIndex, stays ? before : undefined, after);
    this.ofAll?.update(sceneIndex, before, after);
  }

  private keep(layer: Key): LayerIndex {
    let index = this.byLayer.get(layer);
    if (!index) {
      index = new LayerIndex(this.scene, layer);
      this.byLayer.set(layer, index);
    }
    return index;
  }

  /** A layer's index is made by the first change in it, and so has missed none. */
  private makeIndexOfAll(): LayerIndex {
    const ofAll = new LayerIndex(this.scene, undefined);
    this.byLayer.forEach((index) => {
      ofAll.adopt(index);
    });
    this.ofAll = ofAll;
    return ofAll;
  }
}
