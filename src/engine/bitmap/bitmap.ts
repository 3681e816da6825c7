import type { Budget } from '../budget.ts';
import type { SparseArray } from '../scene/sparse-array.ts';
import { Occupancy } from './occupancy.ts';

export const CELLS_PER_WORD = 32;

export const wordsFor = (columns: number): number => Math.ceil(columns / CELLS_PER_WORD);

/** All of a bitmap but its characters, as plain data that threads can share. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The characters of empty cells. */
  readonly empty: string;
  /** A bit for each cell, 1 if it is filled. A row starts with a new word, and a word with its lowest bit. */
  readonly words: Int32Array;
  readonly filled: number;
}

/** The characters of a row as they were sent. They are only read for an answer that names them. */
export type RowText = (row: number, budget: Budget) => string;

/** How a bitmap came from another by turning it. */
export interface Rotation {
  readonly from: Bitmap;
  readonly quarters: number;
}

/** One word of a bitmap that has been painted on. */
export interface Patch {
  readonly word: number;
  /** Of its painted cells, by their bit. */
  readonly characters: readonly (string | undefined)[];
}

/** What has been painted over a bitmap. It costs what it touches, however large the bitmap is. */
export interface Paint {
  /** The bitmap without any paint. */
  readonly over: Bitmap;
  /** By the index of their word. */
  readonly patches: SparseArray<Patch>;
  /** By `squareKey`, the squares that have a patch in them, which the bitmap's occupancy does not know. */
  readonly squares: SparseArray<true>;
  readonly emptyCodes: ReadonlySet<number | undefined>;
}

/** What a scan looks for. Each word is xor-ed with it, so that the scan can always look for a 1. */
export const FILLED = 0;
export const EMPTY = -1;

/** A grid of filled and empty cells, which never changes. Cells are found by arithmetic, 32 at a time, and are no objects. */
export class Bitmap implements Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly empty: string;
  readonly words: Int32Array;
  readonly wordsPerRow: number;
  readonly text: RowText;
  readonly turn: Rotation | undefined;
  readonly filled: number;
  /** What was painted over `words` and `text`. */
  readonly paint: Paint | undefined;
  private knownOccupancy: Occupancy | undefined = undefined;

  constructor(grid: Grid, text: RowText, turn?: Rotation, paint?: Paint) {
    this.columns = grid.columns;
    this.rows = grid.rows;
    this.cellWidth = grid.cellWidth;
    this.cellHeight = grid.cellHeight;
    this.empty = grid.empty;
    this.words = grid.words;
    this.wordsPerRow = wordsFor(grid.columns);
    this.filled = grid.filled;
    this.text = text;
    this.turn = turn;
    this.paint = paint;
  }

  word(row: number, index: number): number {
    const at = row * this.wordsPerRow + index;
    return this.paint?.patches.get(at)?.word ?? this.words[at];
  }

  /** The first column from `start` up to `end` with such a cell, or else `end`. */
  scanRight(row: number, start: number, end: number, wanted: number): number {
    for (let column = start; column < end; column = (column | 31) + 1) {
      const ahead = (this.word(row, column >> 5) ^ wanted) >> (column & 31);
      if (ahead !== 0) return Math.min(end, column + 31 - Math.clz32(ahead & (~ahead + 1)));
    }
    return end;
  }

  /** The last column from `start` up to `end` with such a cell, or else the one before `start`. */
  scanLeft(row: number, start: number, end: number, wanted: number): number {
    for (let column = end - 1; column >= start; column = (column & ~31) - 1) {
      const behind = (this.word(row, column >> 5) ^ wanted) << (31 - (column & 31));
      if (behind !== 0) return Math.max(start - 1, column - Math.clz32(behind));
    }
    return start - 1;
  }

  /** Of the cells before any paint. It is made once, also for all requests that paint over one level. */
  occupancy(budget: Budget): Occupancy {
    if (this.paint) return this.paint.over.occupancy(budget);
    this.knownOccupancy ??= new Occupancy(this, budget);
    return this.knownOccupancy;
  }
}

/** What it costs to scan one row across so many columns. */
export const workToScan = (columns: number): number => 1 + (columns >> 6);
