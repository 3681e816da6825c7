import type { Budget } from '../budget.ts';
import { Bitmap, type Grid, wordsFor } from './bitmap.ts';
import { forEachRun } from './blocks.ts';
import { columnsOf } from './read.ts';
import { writeRows } from './write.ts';

/** Turns a bitmap clockwise. Its characters are turned only if an answer needs them, and then once for all turns. */
export function turnBitmap(bitmap: Bitmap, quarters: number, budget: Budget): Bitmap {
  const from = bitmap.turn?.from ?? (bitmap.paint ? withoutPatches(bitmap, budget) : bitmap);
  const turn = { from, quarters: ((bitmap.turn?.quarters ?? 0) + quarters) % 4 };
  let rows: string[] | undefined;
  const text = (row: number, budget: Budget): string => {
    rows ??= turnRows(writeRows(from, budget), from.empty, turn.quarters, budget);
    return rows[row] ?? '';
  };
  return new Bitmap(turnGrid(bitmap, quarters, budget), text, turn);
}

/** Keeps the text as it is now, so that turning and painting in alternation builds no chain of bitmaps. */
function withoutPatches(bitmap: Bitmap, budget: Budget): Bitmap {
  const rows = writeRows(bitmap, budget);
  return new Bitmap(turnGrid(bitmap, 0, budget), (row) => rows[row]);
}

function turnGrid(bitmap: Bitmap, quarters: number, budget: Budget): Grid {
  const { empty, filled } = bitmap;
  const isSideways = quarters % 2 === 1;
  const [columns, rows] = isSideways ? [bitmap.rows, bitmap.columns] : [bitmap.columns, bitmap.rows];
  const { cellWidth, cellHeight } = isSideways
    ? { cellWidth: bitmap.cellHeight, cellHeight: bitmap.cellWidth }
    : bitmap;
  const wordsPerRow = wordsFor(columns);
  budget.charge(20 + ((rows * wordsPerRow) >> 2));
  const words = new Int32Array(rows * wordsPerRow);
  forEachRun(bitmap, budget, (row, start, end) => {
    budget.charge(end - start);
    for (let column = start; column < end; column++) {
      const [across, down] = isSideways ? [row, column] : [column, row];
      const x = quarters === 1 || quarters === 2 ? columns - 1 - across : across;
      const y = quarters >= 2 ? rows - 1 - down : down;
      words[y * wordsPerRow + (x >> 5)] |= 1 << (x & 31);
    }
  });
  return { columns, rows, cellWidth, cellHeight, empty, words, filled };
}

/** Short rows are filled up with an empty character first. */
function turnRows(rows: readonly string[], empty: string, quarters: number, budget: Budget): string[] {
  const [firstEmpty] = empty;
  const filler = empty.includes('.') ? '.' : firstEmpty;
  const columns = columnsOf(rows, budget);
  let grid = rows.map((row) => {
    budget.charge(5 + 2 * columns);
    const characters = [...row];
    return characters.concat(new Array<string>(columns - characters.length).fill(filler));
  });
  for (let turn = 0; turn < quarters; turn++) {
    const upward = grid.toReversed();
    grid = (grid[0] ?? []).map((_, column) => {
      budget.charge(2 * upward.length);
      return upward.map((row) => row[column]);
    });
  }
  return grid.map((row) => {
    budget.charge(row.length);
    return row.join('');
  });
}
