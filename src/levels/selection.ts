import type { ColliderType, Side } from '../../schemas/scene.ts';

export type Properties = Readonly<Record<string, unknown>>;

/** What the colliders of a layer, a tile or an object become. Equal kinds are one object, so they can key a map. */
export interface Kind {
  readonly type: ColliderType;
  readonly sides?: Side[];
}

export const SOLID: Kind = { type: 'solid' };
export const ONE_WAY: Kind = { type: 'solid', sides: ['top'] };
export const SENSOR: Kind = { type: 'sensor' };

export const isSolid = ({ type }: Kind): boolean => type === SOLID.type || type === 0;

/** What becomes of a tile or an object, and why. */
export interface Decision {
  /** Undefined for what is left out. */
  readonly kind: Kind | undefined;
  /** A few words, for the report. */
  readonly reason: string;
}

/** What an author has said about a layer, a tile, a collision shape or an object. */
export interface Traits {
  /** Its class, or in LDtk its value, name and tags. */
  readonly names: readonly string[];
  readonly properties?: Properties;
  readonly hasShapes?: boolean;
}

/**
 * Decides what is imported, and as what. An importer narrows it on its way in, from the file through groups and a layer
 * to a tile or an object, and then reads the decision. It follows either the caller's `layers` or a guess.
 */
export interface Selection extends Decision {
  readonly isGuessed: boolean;
  /** Nothing in this layer can be picked, so its tiles and objects need only be counted. */
  readonly isEmpty: boolean;
  /** The caller asked for this very layer. */
  readonly isNamed: boolean;
  layer(path: string, name: string, traits: Traits): Selection;
  part(traits: Traits): Selection;
}

/** A guess leaves tiles out, but no object. */
export const decideObject = (selection: Selection): Decision =>
  selection.isGuessed && !selection.kind ? { kind: SENSOR, reason: selection.reason } : selection;
