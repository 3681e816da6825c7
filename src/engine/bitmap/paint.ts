import type { Budget } from '../budget.ts';
import { Bitmap } from './bitmap.ts';
import { squareKey, topLevel } from './occupancy.ts';
import { codePointsOf } from './read.ts';

/** What one request has painted over a bitmap. It costs what it touches, however large the bitmap is. */
export interface Paint {
  readonly over: Bitmap;
  /** The words that have a painted cell, by their index. */
  readonly patches: Map<number, number>;
  /** Of the painted cells, by `row × columns + column`. */
  readonly characters: Map<number, string>;
  /** The squares that have a patch in them, which the bitmap's occupancy does not know. */
  readonly squares: Set<number>;
  readonly emptyCodes: Set<number | undefined>;
}

export type PaintedBitmap = Bitmap & { readonly paint: Paint };

/** A bitmap that may be painted: this one if it was painted before, and otherwise a copy that shares all its cells. */
export function paintable(bitmap: Bitmap, budget: Budget): PaintedBitmap {
  if (bitmap.paint) return bitmap as PaintedBitmap;
  const copy = new Bitmap(bitmap, bitmap.text);
  copy.paint = {
    over: bitmap,
    patches: new Map(),
    characters: new Map(),
    squares: new Set(),
    emptyCodes: codePointsOf(bitmap.empty, budget),
  };
  return copy as PaintedBitmap;
}

/** The cell must lie within the frame. */
export function paintCell(bitmap: PaintedBitmap, column: number, row: number, character: string): void {
  const { patches, characters, emptyCodes } = bitmap.paint;
  const at = row * bitmap.wordsPerRow + (column >> 5);
  const patch = patches.get(at);
  if (patch === undefined) addSquares(bitmap, column >> 5, row);
  const word = patch ?? bitmap.words[at];
  const shift = column & 31;
  const was = (word >> shift) & 1;
  const is = emptyCodes.has(character.codePointAt(0)) ? 0 : 1;
  patches.set(at, word ^ ((was ^ is) << shift));
  characters.set(row * bitmap.columns + column, character);
  bitmap.filled += is - was;
}

function addSquares(bitmap: PaintedBitmap, index: number, row: number): void {
  const { squares } = bitmap.paint;
  for (let level = 0; level <= topLevel(bitmap); level++) {
    const square = squareKey(bitmap, level, index >> level, (row >> 5) >> level);
    if (squares.has(square)) break;
    squares.add(square);
  }
}

/** The character that was painted on a cell, if any. */
export function paintAt({ paint, columns }: Bitmap, column: number, row: number): string | undefined {
  return paint?.characters.get(row * columns + column);
}
