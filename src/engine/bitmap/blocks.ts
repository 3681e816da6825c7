// A bitmap's filled cells in larger pieces, for work that depends on the shape and not on the cells.
import type { Budget } from '../budget.ts';
import { type Box, box, union } from '../geometry/box.ts';
import { Bitmap, EMPTY, FILLED, workToScan } from './bitmap.ts';

/** Visits the longest runs of filled cells, row by row. `end` is the column after a run. */
export function forEachRun(
  bitmap: Bitmap,
  budget: Budget,
  visit: (row: number, start: number, end: number) => void,
): void {
  const { rows, columns } = bitmap;
  for (let row = 0; row < rows; row++) {
    budget.charge(workToScan(columns));
    for (let start = bitmap.scanRight(row, 0, columns, FILLED); start < columns; ) {
      const end = bitmap.scanRight(row, start, columns, EMPTY);
      budget.charge(4);
      visit(row, start, end);
      start = bitmap.scanRight(row, end, columns, FILLED);
    }
  }
}

/** Visits the filled cells as disjoint boxes of cells: each is the first run that is left, and all below that has it. */
export function forEachBlock(bitmap: Bitmap, budget: Budget, visit: (block: Box) => void): void {
  budget.charge(20 + (bitmap.words.length >> 3));
  const left = new Bitmap({ ...bitmap, words: bitmap.words.slice() }, bitmap.text);
  const { words, wordsPerRow } = left;
  bitmap.paint?.patches.forEach(({ word }, at) => {
    words[at] = word;
  });
  forEachRun(left, budget, (top, start, end) => {
    let row = top + 1;
    for (; row < left.rows && left.scanRight(row, start, end, EMPTY) === end; row++) {
      budget.charge(2 * workToScan(end - start));
      for (let column = start; column < end; column = (column | 31) + 1) {
        const count = Math.min(end, (column | 31) + 1) - column;
        words[row * wordsPerRow + (column >> 5)] &= ~((-1 >>> (32 - count)) << (column & 31));
      }
    }
    budget.charge(10);
    visit(box(start, top, end, row));
  });
}

/** The box around the filled cells, measured in cells; undefined if there are none. */
export function filledBox(bitmap: Bitmap, budget: Budget): Box | undefined {
  const { rows, columns } = bitmap;
  let around: Box | undefined;
  for (let row = 0; row < rows; row++) {
    budget.charge(4 + workToScan(columns));
    const first = bitmap.scanRight(row, 0, columns, FILLED);
    if (first < columns) around = union(around, box(first, row, bitmap.scanLeft(row, 0, columns, FILLED) + 1, row + 1));
  }
  return around;
}

/** A large filled box around a filled cell, within a window of cells: its run, and the rows that have all of that run. */
export function blockAround(bitmap: Bitmap, column: number, row: number, window: Box, budget: Budget): Box {
  const left = bitmap.scanLeft(row, window.left, column, EMPTY) + 1;
  const right = bitmap.scanRight(row, column, window.right, EMPTY);
  const hasRun = (other: number): boolean => {
    budget.charge(workToScan(right - left));
    return bitmap.scanRight(other, left, right, EMPTY) === right;
  };
  let [top, bottom] = [row, row + 1];
  while (top > window.top && hasRun(top - 1)) top--;
  while (bottom < window.bottom && hasRun(bottom)) bottom++;
  return box(left, top, right, bottom);
}
