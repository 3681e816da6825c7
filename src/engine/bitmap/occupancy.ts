import type { Budget } from '../budget.ts';

/** What is needed here of a bitmap. */
interface Bits {
  readonly columns: number;
  readonly rows: number;
  readonly wordsPerRow: number;
  readonly words: Int32Array;
}

/** A square of level 0 is one word wide, and as tall. Each level doubles the side. */
export const sideOfSquare = (level: number): number => 32 * 2 ** level;

/** The level at which one square holds the whole bitmap. */
export const topLevel = ({ columns, rows }: Bits): number => 32 - Math.clz32((Math.max(columns, rows, 1) - 1) >> 5);

/** One number for a square of any level. */
export const squareKey = (bitmap: Bits, level: number, x: number, y: number): number =>
  32 * (y * bitmap.wordsPerRow + x) + level;

/** Which squares of a bitmap hold a filled cell, as a quadtree, so that a search can skip the open sky. */
export class Occupancy {
  private readonly levels: { width: number; squares: Uint8Array }[] = [];

  constructor(bitmap: Bits, budget: Budget) {
    const { words, wordsPerRow, rows } = bitmap;
    for (let level = 0; level <= topLevel(bitmap); level++) {
      const width = Math.ceil(wordsPerRow / 2 ** level);
      this.levels.push({ width, squares: new Uint8Array(width * Math.ceil(rows / sideOfSquare(level))) });
    }
    for (let row = 0; row < rows; row++) {
      budget.charge(1 + (wordsPerRow >> 1));
      for (let x = 0; x < wordsPerRow; x++) if (words[row * wordsPerRow + x] !== 0) this.mark(x, row >> 5);
    }
  }

  has(level: number, x: number, y: number): boolean {
    const { width, squares } = this.levels[level];
    return x < width && squares[y * width + x] === 1;
  }

  private mark(x: number, y: number): void {
    for (let level = 0; level < this.levels.length && !this.has(level, x >> level, y >> level); level++) {
      const { width, squares } = this.levels[level];
      squares[(y >> level) * width + (x >> level)] = 1;
    }
  }
}
