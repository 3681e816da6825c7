import { type Box, shifted } from '../../geometry/box.ts';
import type { Direction } from '../../geometry/direction.ts';
import type { Collider } from '../../scene/collider.ts';
import type { ColliderPair, Members, WallPair } from '../collider-pairs.ts';

/** A moving rect comes against a rect of another object. */
export interface ObjectContact extends ColliderPair {
  /** The way in which the moving rect presses on the other. */
  readonly direction: Direction;
  /** How far it has gone by then, on a way along one axis. */
  readonly distance: number;
  /** The moving rect, from its body's position. */
  readonly rect: Collider;
  /** The rect that it met. It is kept only under `push`, or if cells are wanted. */
  readonly target: Box | undefined;
}

export type Contact = ObjectContact | (WallPair & { readonly distance: number });

export const NO_CONTACTS: Contact[] = [];

export const isPush = (contact: Contact): contact is ObjectContact & { rule: 'push' } =>
  contact.other !== undefined && contact.rule === 'push';

/** A part of the way of a member of a push chain, by how far it has gone at either end. */
export interface Stretch {
  readonly direction: Direction;
  readonly from: number;
  readonly to: number;
  readonly members: Members;
}

/** What the front of a rect passes in a stretch. The first one includes the rect itself, which may overlap things. */
export function stretchBox(start: Box, { direction, from, to }: Stretch): Box {
  const { front, back, sign } = direction;
  const area = shifted(start, 0, 0);
  if (from > 0) area[back] = start[front] + sign * from;
  area[front] = start[front] + sign * to;
  return area;
}

/** An object that the mover pushes, directly or not. */
export interface Link {
  /** The contact that brought it in; the object is its `other`. */
  readonly contact: ObjectContact;
  /** How far the mover had gone by then. */
  readonly joinedAt: number;
}

/** What a leg along one axis comes to. */
export interface PushChain {
  readonly direction: Direction;
  /** How far the mover gets. */
  readonly travelled: number;
  /** In the order in which they joined. A chain that ends at a known jam lacks those beyond it. */
  readonly links: readonly Link[];
  /** What stopped it, in the order of the events; nothing if it went all the way. */
  readonly blocks: readonly Contact[];
  /** Whether a member passed over something that it already overlapped. */
  readonly ignoredOverlap: boolean;
}

export const NO_LINKS: readonly Link[] = [];
