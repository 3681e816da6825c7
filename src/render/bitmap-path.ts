import type { Budget } from '../engine/budget.ts';
import type { Bitmap } from '../engine/scene/bitmap.ts';

/** Path data for the filled cells, one unit to a cell. Runs in a row are merged, and so are equal runs below them. */
export function bitmapPath({ columns, rows, cells }: Bitmap, budget: Budget): string {
  const undrawn = cells.slice();
  const blocks: string[] = [];
  budget.charge(cells.length);
  for (let start = undrawn.indexOf(1); start >= 0; start = undrawn.indexOf(1, start + 1)) {
    const column = start % columns;
    const row = (start - column) / columns;
    let width = 1;
    while (column + width < columns && undrawn[start + width]) width++;
    let height = 0;
    for (; row + height < rows; height++) {
      const run = undrawn.subarray(start + height * columns, start + height * columns + width);
      budget.charge(10 + width);
      if (run.includes(0)) break;
      run.fill(0);
    }
    budget.addResults(1);
    blocks.push(`M${column} ${row}h${width}v${height}h-${width}z`);
  }
  return blocks.join('');
}
