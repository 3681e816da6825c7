import type { Body } from './body.ts';
import { type Key, keyOf } from './key.ts';
import { SmallMap } from './small-map.ts';

/** Below this, it is not worth looking for the ids that are out of date. */
const MIN_STALE = 64;

export interface BodySource {
  /** Undefined if no object has this index. */
  at(sceneIndex: number): Body | undefined;
}

/**
 * Finds the objects that were added to a store by their ids.
 *
 * An id stays here when its object goes, and such ids are dropped in bulk. A game may put and remove one id at every tick,
 * and V8's Map gets slower with each deletion of the same key until it is rebuilt.
 */
export class AddedIds {
  /** How many such objects there are. */
  count = 0;
  private indexes = new SmallMap<Key, number>();
  private readonly bodies: BodySource;

  constructor(bodies: BodySource) {
    this.bodies = bodies;
  }

  find(key: Key): Body | undefined {
    const sceneIndex = this.indexes.get(key);
    const body = sceneIndex === undefined ? undefined : this.bodies.at(sceneIndex);
    return body && keyOf(body.id) === key ? body : undefined;
  }

  /** Notes that one object has left a scene index, or that another has taken it, or both. */
  replace(before: Body | undefined, after: Body | undefined): void {
    this.count += (after ? 1 : 0) - (before ? 1 : 0);
    if (after) this.indexes.set(keyOf(after.id), after.sceneIndex);
    if (this.indexes.size > MIN_STALE + 2 * this.count) this.dropStale();
  }

  private dropStale(): void {
    const kept = new SmallMap<Key, number>();
    this.indexes.forEach((sceneIndex, key) => {
      if (this.find(key)) kept.set(key, sceneIndex);
    });
    this.indexes = kept;
  }
}
