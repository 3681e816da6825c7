import type { Id, SceneObject, Collider as WireCollider } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { type Box, shifted } from '../geometry/box.ts';
import { inRange } from '../geometry/millionths.ts';
import { boxAround, type Collider, isInRangeAt } from './collider.ts';
import { ColliderList } from './collider-list.ts';
import type { Key } from './key.ts';

/** All of an object but its colliders and its position. */
export interface Identity {
  /** Its place in the scene's order, by which the engine also tells objects apart. */
  readonly sceneIndex: number;
  readonly id: Id;
  readonly layer: Key;
  /** The object as it was last put or set. Its position and its colliders may be out of date: the body has the true ones. */
  readonly source: SceneObject;
}

/** An object in one pose. It never changes: a move or an edit makes a new body with the same `sceneIndex`. */
export class Body implements Identity {
  readonly sceneIndex: number;
  readonly id: Id;
  readonly layer: Key;
  readonly source: SceneObject;
  readonly shape: ColliderList;
  readonly x: number;
  readonly y: number;

  constructor(identity: Identity, shape: ColliderList, x: number, y: number) {
    this.sceneIndex = identity.sceneIndex;
    this.id = identity.id;
    this.layer = identity.layer;
    this.source = identity.source;
    this.shape = shape;
    this.x = x;
    this.y = y;
  }

  /** After an edit of one collider this list is made anew, so use `collider` where one is enough. */
  get colliders(): readonly Collider[] {
    return this.shape.all;
  }

  get isRotated(): boolean {
    return this.shape.isRotated;
  }

  collider(index: number): Collider {
    return this.shape.at(index);
  }

  /** A collider as it was last put or set; undefined if the object has no such entry in `colliders`. */
  colliderSource(index: number): WireCollider | undefined {
    return this.shape.edits?.get(index)?.source ?? this.source.colliders?.[index];
  }

  shifted(dx: number, dy: number): Body {
    return new Body(this, this.shape, this.x + dx, this.y + dy);
  }

  isAt({ x, y }: Body): boolean {
    return this.x === x && this.y === y;
  }

  withSceneIndex(sceneIndex: number): Body {
    const { id, layer, source } = this;
    return new Body({ sceneIndex, id, layer, source }, this.shape, this.x, this.y);
  }

  withCollider(collider: Collider, source: WireCollider): Body {
    return new Body(this, this.shape.with({ collider, source }), this.x, this.y);
  }

  withColliders(colliders: readonly Collider[], isRotated: boolean): Body {
    const { sceneIndex, id, layer, shape } = this;
    // The new list starts without edits, so the source takes over what they said.
    const source = shape.edits
      ? { ...this.source, colliders: colliders.map(({ index }) => this.colliderSource(index) ?? {}) }
      : this.source;
    return new Body({ sceneIndex, id, layer, source }, new ColliderList(colliders, isRotated), this.x, this.y);
  }

  movingRects(budget: Budget): readonly Collider[] {
    return this.shape.movingRects(budget);
  }

  /** The box around what its active colliders fill, in the scene; undefined if they fill nothing. */
  extent(budget: Budget): Box | undefined {
    const extent = this.shape.extent(budget);
    return extent && shifted(extent, this.x, this.y);
  }

  /** Whether its position, offsets and edges could be sent in a request. */
  isInRange(): boolean {
    const { x, y } = this;
    for (const collider of this.colliders) if (!isInRangeAt(collider, x, y)) return false;
    return inRange(x) && inRange(y);
  }
}

/** The box around what some of a body's colliders fill, in the scene; undefined if they fill nothing. */
export function extentOf(body: Body, colliders: readonly Collider[], budget: Budget): Box | undefined {
  const extent = boxAround(colliders, budget);
  return extent && shifted(extent, body.x, body.y);
}
