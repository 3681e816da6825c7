import type { Bitmap } from '../engine/bitmap/bitmap.ts';
import { blocksOf } from '../engine/bitmap/blocks.ts';
import type { Budget } from '../engine/budget.ts';

/** Path data for the filled cells, one unit to a cell. */
export function bitmapPath(bitmap: Bitmap, budget: Budget): string {
  const blocks = blocksOf(bitmap, budget).map(({ left, top, right, bottom }) => {
    budget.addResults(1);
    return `M${left} ${top}h${right - left}v${bottom - top}h-${right - left}z`;
  });
  return blocks.join('');
}
