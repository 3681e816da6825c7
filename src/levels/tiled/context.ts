import type { Fields } from '../fields.ts';
import type { Documents } from '../files.ts';
import type { Classes } from './classes.ts';
import type { Tilesets } from './tilesets.ts';

/** The map that is being imported. */
export interface TiledMap {
  readonly fields: Fields;
  readonly path: string;
  readonly isInfinite: boolean;
  readonly documents: Documents;
  readonly tilesets: Tilesets;
  /** The tilesets of its templates, by the template's path. */
  readonly templateTilesets: Map<string, Tilesets>;
  readonly classes: Classes;
}
