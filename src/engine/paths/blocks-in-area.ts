import { EMPTY, FILLED, workToScan } from '../bitmap/bitmap.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, shifted } from '../geometry/box.ts';
import type { Body } from '../scene/body.ts';
import { boxOfCells, type Collider } from '../scene/collider.ts';
import { cellsUnder, someRectIn } from '../scene/collider-rects.ts';

/**
 * As `someRectIn`, but a bitmap's cells come merged: into runs, and equal runs that lie on each other into one block. It
 * holds only the blocks of one row at a time, so that a visitor can stop long before a large bitmap is read.
 */
export function someBlockIn(
  body: Body,
  collider: Collider,
  area: Box,
  budget: Budget,
  visit: (block: Box) => boolean,
): boolean {
  const { bitmap } = collider;
  if (!bitmap) return someRectIn(body, collider, area, budget, visit);
  const { left, top, right, bottom } = cellsUnder(body, collider, bitmap, area);
  const frame = shifted(collider, body.x, body.y);
  let above: Box[] = [];
  for (let row = top; row < bottom; row++) {
    budget.charge(workToScan(right - left));
    const blocks: Box[] = [];
    let next = 0;
    for (let start = bitmap.scanRight(row, left, right, FILLED); start < right; ) {
      const end = bitmap.scanRight(row, start, right, EMPTY);
      budget.charge(4);
      while (next < above.length && above[next].left < start) next++;
      const isContinued = next < above.length && above[next].left === start && above[next].right === end;
      const block = isContinued ? above[next] : box(start, row, end, row);
      block.bottom++;
      blocks.push(block);
      start = bitmap.scanRight(row, end, right, FILLED);
    }
    if (above.some((block) => block.bottom === row && visit(boxOfCells(frame, bitmap, block)))) return true;
    above = blocks;
  }
  return above.some((block) => visit(boxOfCells(frame, bitmap, block)));
}
