import type { Budget } from '../budget.ts';
import { Bitmap, CELLS_PER_WORD } from './bitmap.ts';
import { squareKey, topLevel } from './occupancy.ts';
import { codePointsOf } from './read.ts';

/** The 32 cells of one word, copied when the first of them is painted. */
interface Patch {
  word: number;
  /** Only of the cells that were painted. */
  readonly characters: (string | undefined)[];
}

/** What one request has painted over a bitmap. It costs what it touches, however large the bitmap is. */
export interface Paint {
  readonly over: Bitmap;
  /** By the index of their word. */
  readonly patches: Map<number, Patch>;
  /** The squares that have a patch in them, which the bitmap's occupancy does not know. */
  readonly squares: Set<number>;
  readonly emptyCodes: Set<number | undefined>;
}

export type PaintedBitmap = Bitmap & { readonly paint: Paint };

/** A bitmap that may be painted: this one if it was painted before, and otherwise a copy that shares all its cells. */
export function paintable(bitmap: Bitmap, budget: Budget): PaintedBitmap {
  if (bitmap.paint) return bitmap as PaintedBitmap;
  const copy = new Bitmap(bitmap, bitmap.text);
  copy.paint = { over: bitmap, patches: new Map(), squares: new Set(), emptyCodes: codePointsOf(bitmap.empty, budget) };
  return copy as PaintedBitmap;
}

/** The cell must lie within the frame. */
export function paintCell(bitmap: PaintedBitmap, column: number, row: number, character: string): void {
  const patch = patchAt(bitmap, column >> 5, row);
  const shift = column & 31;
  const was = (patch.word >> shift) & 1;
  const is = bitmap.paint.emptyCodes.has(character.codePointAt(0)) ? 0 : 1;
  patch.word ^= (was ^ is) << shift;
  patch.characters[shift] = character;
  bitmap.filled += is - was;
}

function patchAt(bitmap: PaintedBitmap, index: number, row: number): Patch {
  const { patches, squares } = bitmap.paint;
  const at = row * bitmap.wordsPerRow + index;
  let patch = patches.get(at);
  if (patch) return patch;
  patch = { word: bitmap.words[at], characters: new Array(CELLS_PER_WORD) };
  patches.set(at, patch);
  for (let level = 0; level <= topLevel(bitmap); level++) {
    const square = squareKey(bitmap, level, index >> level, (row >> 5) >> level);
    if (squares.has(square)) break;
    squares.add(square);
  }
  return patch;
}

/** The character that was painted on a cell, if any. */
export function paintAt({ paint, wordsPerRow }: Bitmap, column: number, row: number): string | undefined {
  return paint?.patches.get(row * wordsPerRow + (column >> 5))?.characters[column & 31];
}
