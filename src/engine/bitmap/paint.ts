import type { Budget } from '../budget.ts';
import { SparseArray } from '../scene/sparse-array.ts';
import { Bitmap, CELLS_PER_WORD, type Paint } from './bitmap.ts';
import { squareKey, topLevel } from './occupancy.ts';
import { codePointsOf } from './read.ts';

/** Makes a painted copy of a bitmap, which shares all that is not painted on. */
export class Painter {
  private readonly bitmap: Bitmap;
  private readonly paint: Paint;
  private filled: number;
  /** The patch that the last cell went into, and the index of its word. No other bitmap has it yet. */
  private patch: { word: number; readonly characters: (string | undefined)[] } | undefined = undefined;
  private patchIndex = -1;

  constructor(bitmap: Bitmap, budget: Budget) {
    const { paint } = bitmap;
    this.bitmap = bitmap;
    this.filled = bitmap.filled;
    this.paint = {
      over: paint?.over ?? bitmap,
      patches: paint?.patches.copy() ?? new SparseArray(),
      squares: paint?.squares.copy() ?? new SparseArray(),
      emptyCodes: paint?.emptyCodes ?? codePointsOf(bitmap.empty, budget),
    };
  }

  /** The cell must lie within the frame. */
  paintCell(column: number, row: number, character: string): void {
    const patch = this.patchAt(column >> 5, row);
    const bit = column & 31;
    const was = (patch.word >> bit) & 1;
    const is = this.paint.emptyCodes.has(character.codePointAt(0)) ? 0 : 1;
    patch.word ^= (was ^ is) << bit;
    patch.characters[bit] = character;
    this.filled += is - was;
  }

  finish(): Bitmap {
    const { columns, rows, cellWidth, cellHeight, empty, words, text } = this.bitmap;
    const grid = { columns, rows, cellWidth, cellHeight, empty, words, filled: this.filled };
    return new Bitmap(grid, text, undefined, this.paint);
  }

  private patchAt(x: number, row: number): NonNullable<Painter['patch']> {
    const { bitmap, paint } = this;
    const index = row * bitmap.wordsPerRow + x;
    if (this.patch && index === this.patchIndex) return this.patch;
    const old = paint.patches.get(index);
    if (!old) this.addSquares(x, row);
    const characters = old?.characters.slice() ?? new Array(Math.min(CELLS_PER_WORD, bitmap.columns));
    this.patch = { word: old?.word ?? bitmap.words[index], characters };
    this.patchIndex = index;
    paint.patches.set(index, this.patch);
    return this.patch;
  }

  private addSquares(x: number, row: number): void {
    const { bitmap, paint } = this;
    for (let level = 0; level <= topLevel(bitmap); level++) {
      const square = squareKey(bitmap, level, x >> level, (row >> 5) >> level);
      if (paint.squares.get(square)) break;
      paint.squares.set(square, true);
    }
  }
}

/** The character that was painted on a cell, if any. */
export function paintAt({ paint, wordsPerRow }: Bitmap, column: number, row: number): string | undefined {
  return paint?.patches.get(row * wordsPerRow + (column >> 5))?.characters[column & 31];
}
