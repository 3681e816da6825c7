import type { Budget } from '../budget.ts';
import { Bitmap, type Grid, wordsFor } from './bitmap.ts';

export const DEFAULT_EMPTY = ' .0';

const SURROGATE = /[\ud800-\udfff]/;

/** A row by its cells, which are code points. Where each is one code unit, the string itself serves. */
export function charactersOf(row: string, budget: Budget): ArrayLike<string> {
  budget.charge(1 + (row.length >> 6));
  if (!SURROGATE.test(row)) return row;
  budget.charge(2 * row.length);
  return [...row];
}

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

export function codePointsOf(text: string, budget: Budget): Set<number | undefined> {
  budget.charge(4 * text.length);
  const codes = new Set<number | undefined>();
  for (const character of text) codes.add(character.codePointAt(0));
  return codes;
}

type Frame = Pick<Grid, 'columns' | 'cellWidth' | 'cellHeight' | 'empty'>;

export function readBitmap(rows: readonly string[], frame: Frame, budget: Budget): Bitmap {
  const { columns, cellWidth, cellHeight, empty } = frame;
  const emptyCodes = codePointsOf(empty, budget);
  const wordsPerRow = wordsFor(columns);
  budget.charge(50 + ((rows.length * wordsPerRow) >> 4));
  const words = new Int32Array(rows.length * wordsPerRow);
  let filled = 0;
  // Maps are mostly runs of one character, which need only one look-up.
  let lastCode = -1;
  let bit = 0;
  for (let row = 0; row < rows.length; row++) {
    const text = rows[row];
    budget.charge(1 + (text.length >> 1));
    for (let at = 0, column = 0; at < text.length; at++, column++) {
      const code = text.codePointAt(at) as number;
      if (code > 0xffff) at++;
      if (code !== lastCode) bit = emptyCodes.has(code) ? 0 : 1;
      lastCode = code;
      words[row * wordsPerRow + (column >> 5)] |= bit << (column & 31);
      filled += bit;
    }
  }
  return new Bitmap({ columns, rows: rows.length, cellWidth, cellHeight, empty, words, filled }, (row) => rows[row]);
}
