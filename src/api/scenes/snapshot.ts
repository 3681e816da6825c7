import type { SceneState } from '../../engine/scene/scene.ts';
import { Refusal } from '../../errors/refusal.ts';

/** A moment of one world, for its `restore`. It has nothing to read or to store: use `world.scene()` for that. */
export class Snapshot {
  readonly #owner: symbol;
  readonly #state: SceneState;

  constructor(owner: symbol, state: SceneState) {
    this.#owner = owner;
    this.#state = state;
  }

  /** The state in a snapshot, which only the world that took it can get at. */
  static open(snapshot: unknown, owner: symbol): SceneState {
    if (snapshot instanceof Snapshot && #owner in snapshot && snapshot.#owner === owner) return snapshot.#state;
    const reason =
      'This is not a snapshot of this world. Pass what its snapshot() returned, or open a new World with the scene() of the other.';
    throw new Refusal('invalid_request', reason, { pointer: '' });
  }
}
