import type { ColliderType } from '../../../schemas/scene.ts';
import type { Fields } from '../fields.ts';
import type { Documents } from '../files.ts';
import type { LevelBuilder } from '../level-builder.ts';
import type { Point } from './shapes.ts';
import type { Tilesets } from './tilesets.ts';

/** The map that is being imported. */
export interface TiledMap {
  readonly fields: Fields;
  readonly path: string;
  readonly documents: Documents;
  readonly tilesets: Tilesets;
  /** The tilesets of its templates, by the template's path. */
  readonly templateTilesets: Map<string, Tilesets>;
  readonly builder: LevelBuilder;
}

/** A layer, with what it has from its groups. */
export interface Layer {
  readonly fields: Fields;
  readonly path: string;
  readonly offset: Point;
  /** The type of all in it; undefined if each tile or object is judged by its own looks. */
  readonly type: ColliderType | undefined;
}
