import type { Cell } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { type Bitmap, CELLS_PER_WORD } from './bitmap.ts';
import { paintAt } from './paint.ts';
import { charactersOf } from './read.ts';

/** The rows as they now stand, in the caller's own characters. */
export function writeRows(bitmap: Bitmap, budget: Budget): string[] {
  return Array.from({ length: bitmap.rows }, (_, row) => {
    const text = bitmap.text(row, budget);
    budget.charge(5 + (text.length >> 2));
    return bitmap.paint ? withPaint(text, bitmap, row, budget) : text;
  });
}

function withPaint(text: string, bitmap: Bitmap, row: number, budget: Budget): string {
  const { paint, wordsPerRow, empty } = bitmap;
  let characters: string[] | undefined;
  budget.charge(2 * wordsPerRow);
  for (let index = 0; index < wordsPerRow; index++) {
    const patch = paint?.patches.get(row * wordsPerRow + index);
    if (!patch) continue;
    budget.charge(2 * CELLS_PER_WORD);
    const end = Math.min(bitmap.columns, (index + 1) * CELLS_PER_WORD);
    for (let column = index * CELLS_PER_WORD; column < end; column++) {
      const character = patch.characters[column % CELLS_PER_WORD];
      if (character === undefined) continue;
      budget.charge(characters ? 2 : 2 * bitmap.columns);
      characters ??= [...text];
      // A ragged row that ends before the paint is filled up with empty cells.
      if (characters.length < column) {
        const [gap] = empty;
        while (characters.length < column) characters.push(gap);
      }
      characters[column] = character;
    }
  }
  return characters ? characters.join('') : text;
}

/** Filled cells, given as `row × columns + column`, as an answer names them: each once, row by row. */
export function writeCells(bitmap: Bitmap, indexes: Iterable<number>, budget: Budget): Cell[] {
  let characters: ArrayLike<string> = '';
  let lastRow = -1;
  const distinct = [...new Set(indexes)];
  budget.addResults(distinct.length);
  return distinct
    .sort((a, b) => a - b)
    .map((index) => {
      const column = index % bitmap.columns;
      const row = (index - column) / bitmap.columns;
      if (row !== lastRow) characters = charactersOf(bitmap.text(row, budget), budget);
      lastRow = row;
      return { column, row, value: paintAt(bitmap, column, row) ?? characters[column] };
    });
}
