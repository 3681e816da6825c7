import type { Budget } from '../budget.ts';
import { type Box, box } from '../geometry/box.ts';

export const USUAL_EMPTY = ' .0';

/** A grid of filled and empty cells. Cells are found by arithmetic, and never become objects. */
export interface Bitmap {
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Row by row; 1 for a filled cell. */
  readonly cells: Uint8Array;
  readonly filled: number;
}

const SURROGATE = /[\ud800-\udfff]/;

/** The length of the longest row, in code points. */
export function columnsOf(rows: readonly string[], budget: Budget): number {
  let columns = 0;
  for (const row of rows) {
    budget.charge(1);
    if (row.length > columns) columns = Math.max(columns, SURROGATE.test(row) ? countCodePoints(row) : row.length);
  }
  return columns;
}

function countCodePoints(text: string): number {
  let count = 0;
  for (const _ of text) count++;
  return count;
}

function codePointsOf(text: string, budget: Budget): Set<number | undefined> {
  budget.charge(4 * text.length);
  const codes = new Set<number | undefined>();
  for (const character of text) codes.add(character.codePointAt(0));
  return codes;
}

export function readCells(
  rows: readonly string[],
  columns: number,
  empty: string,
  budget: Budget,
): Pick<Bitmap, 'cells' | 'filled'> {
  const emptyCodes = codePointsOf(empty, budget);
  budget.charge(rows.length * columns);
  const cells = new Uint8Array(rows.length * columns);
  let filled = 0;
  // Maps are mostly runs of one character, which need only one look-up.
  let lastCode = -1;
  let lastCell = 0;
  rows.forEach((text, row) => {
    for (let at = 0, cell = row * columns; at < text.length; at++, cell++) {
      const code = text.codePointAt(at) as number;
      if (code > 0xffff) at++;
      if (code !== lastCode) lastCell = emptyCodes.has(code) ? 0 : 1;
      lastCode = code;
      cells[cell] = lastCell;
      filled += lastCell;
    }
  });
  return { cells, filled };
}

/** The box around the filled cells, from the frame's corner. There must be one. */
export function filledBox({ columns, rows, cellWidth, cellHeight, cells }: Bitmap, budget: Budget): Box {
  budget.charge(rows + cells.length / 8);
  const top = Math.floor(cells.indexOf(1) / columns);
  const bottom = Math.floor(cells.lastIndexOf(1) / columns) + 1;
  let left = columns;
  let right = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = 0; column < left; column++) if (cells[row * columns + column]) left = column;
    for (let column = columns; column > right; column--) if (cells[row * columns + column - 1]) right = column;
  }
  return box(left * cellWidth, top * cellHeight, right * cellWidth, bottom * cellHeight);
}

export function turnedClockwise(
  { columns, rows, cellWidth, cellHeight, cells, filled }: Bitmap,
  budget: Budget,
): Bitmap {
  budget.charge(rows + cells.length);
  const turned = new Uint8Array(cells.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      turned[column * rows + rows - 1 - row] = cells[row * columns + column];
  }
  return { columns: rows, rows: columns, cellWidth: cellHeight, cellHeight: cellWidth, cells: turned, filled };
}
