// What `hitbox-server check --json` prints for a level.
import type { Rect } from '../../schemas/rects.ts';
import type { Id } from '../../schemas/scene.ts';
import type { Point } from '../levels/context.ts';

/** An object, with the box around it. */
export interface Located extends Rect {
  readonly id: Id;
  /** Its name or else its class, if it has either. */
  readonly name?: string;
  /** In a world, the level that it belongs to. */
  readonly level?: string;
}

export interface Fault {
  readonly code: 'nothing_solid' | 'no_spawn' | 'no_size' | 'stuck' | 'leak' | 'out_of_reach' | 'error';
  readonly message: string;
  /** The flag that may help. */
  readonly hint?: string;
  readonly object?: Located;
  /** Of a leak: the places of the player's middle, from its start to where it leaves the level. */
  readonly way?: readonly Point[];
}

export interface Verdict {
  /** None if the level passes. */
  readonly faults: readonly Fault[];
  /** Where it starts, if there is a spawn. */
  readonly player?: Located;
  /** The sensor objects that the player can get to. */
  readonly reached: readonly Id[];
  /** The doors whose keys it can get to. */
  readonly opened: readonly Id[];
  /** What was not checked. */
  readonly warnings: readonly string[];
}
