import type { ImportOptions } from '../../schemas/levels.ts';
import type { Budget } from '../engine/budget.ts';
import type { Fields } from './fields.ts';
import type { Documents } from './files.ts';
import type { Selection } from './selection.ts';

/** One import: of the map or project at `path`. */
export interface ImportContext {
  readonly path: string;
  readonly documents: Documents;
  readonly selection: Selection;
  readonly options: ImportOptions;
  readonly budget: Budget;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A layer of either editor, with what it has from its groups. */
export interface EditorLayer {
  readonly fields: Fields;
  readonly path: string;
  readonly offset: Point;
  readonly selection: Selection;
  /** It is painted with tiles, and so may be art. An IntGrid is not. */
  readonly isPainted: boolean;
  /** If its level is joined with others into a world. */
  readonly inWorld?: { readonly level: string; readonly depth: number };
}
