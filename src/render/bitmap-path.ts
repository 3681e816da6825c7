import type { Bitmap } from '../engine/bitmap/bitmap.ts';
import { forEachBlock } from '../engine/bitmap/blocks.ts';
import type { Budget } from '../engine/budget.ts';

/** Path data for the filled cells, one unit to a cell. */
export function bitmapPath(bitmap: Bitmap, budget: Budget): string {
  const blocks: string[] = [];
  forEachBlock(bitmap, budget, ({ left, top, right, bottom }) => {
    budget.addResults(1);
    blocks.push(`M${left} ${top}h${right - left}v${bottom - top}h-${right - left}z`);
  });
  return blocks.join('');
}
