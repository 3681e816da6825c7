// The ways to go through a collider as rects in the scene: its one rect, or its filled cells.
import type { Cell } from '../../../schemas/scene.ts';
import { Refusal } from '../../errors/refusal.ts';
import { type Bitmap, FILLED, workToScan } from '../bitmap/bitmap.ts';
import { blockAround, forEachBlock } from '../bitmap/blocks.ts';
import { writeCells } from '../bitmap/write.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, hasArea, overlaps, shifted } from '../geometry/box.ts';
import { entryTime, exitTime, type SweepPath } from '../geometry/sweep-path.ts';
import { max, min } from '../spatial/box-tree.ts';
import type { Body } from './body.ts';
import { boxOfCells, type Collider, makeCollider, withBitmap } from './collider.ts';

/** As a machine integer, which the loops over cells then keep to. */
const clamped = (index: number, count: number): number => (index < 0 ? 0 : index > count ? count : index | 0);

/** The columns and rows of a bitmap that overlap an area of the scene, as a box of cells. */
export function cellsUnder(body: Body, frame: Collider, bitmap: Bitmap, area: Box): Box {
  const { columns, rows, cellWidth, cellHeight } = bitmap;
  const left = body.x + frame.left;
  const top = body.y + frame.top;
  return box(
    clamped(Math.floor((area.left - left) / cellWidth), columns),
    clamped(Math.floor((area.top - top) / cellHeight), rows),
    clamped(Math.ceil((area.right - left) / cellWidth), columns),
    clamped(Math.ceil((area.bottom - top) / cellHeight), rows),
  );
}

/** Visits the rects that overlap `area`, row by row, until `visit` says true, and tells whether it did. */
export function someRectIn(
  body: Body,
  collider: Collider,
  area: Box,
  budget: Budget,
  visit: (rect: Box) => boolean,
): boolean {
  const { bitmap } = collider;
  if (!bitmap) {
    const rect = shifted(collider, body.x, body.y);
    return overlaps(rect, area) && visit(rect);
  }
  const { cellWidth, cellHeight } = bitmap;
  const cells = cellsUnder(body, collider, bitmap, area);
  const [start, end] = [cells.left | 0, cells.right | 0];
  for (let row = cells.top | 0; start < end && row < cells.bottom; row++) {
    budget.charge(workToScan(end - start));
    const top = body.y + collider.top + row * cellHeight;
    let column = bitmap.scanRight(row, start, end, FILLED);
    for (; column < end; column = bitmap.scanRight(row, column + 1, end, FILLED)) {
      const left = body.x + collider.left + column * cellWidth;
      budget.charge(4);
      if (visit(box(left, top, left + cellWidth, top + cellHeight))) return true;
    }
  }
  return false;
}

/** For each list that gathers the rects that something meets. A bitmap of a few megabytes has millions of them. */
export function requireRoomForRects(count: number, { limits }: Budget): void {
  if (count <= limits.colliders) return;
  const reason =
    `This meets more than ${limits.colliders.toLocaleString('en-US')} rects and filled cells at once (limit "colliders"). ` +
    'Use a smaller shape, or larger cells.';
  throw new Refusal('limit_exceeded', reason, { pointer: '', limit: 'colliders' });
}

export function rectsIn(body: Body, collider: Collider, area: Box, budget: Budget): Box[] {
  const rects: Box[] = [];
  someRectIn(body, collider, area, budget, (rect) => {
    requireRoomForRects(rects.push(rect), budget);
    return false;
  });
  return rects;
}

/** More than the rounding error of a place on a path that is worked out in doubles. It only widens the search. */
const ROUNDING_ROOM = 4;
/** With no more columns than this under a path, reading all of them is quicker than working out which it crosses. */
const FEW_COLUMNS = 4;

/**
 * Visits at least the rects that a path meets before its horizon, and few others: nearer cells first.
 * The rect is the path's `visited`, so a visitor that keeps it must copy it.
 */
export function forEachRectOnPath(
  body: Body,
  collider: Collider,
  path: SweepPath,
  touching: boolean,
  budget: Budget,
  visit: (rect: Box) => void,
): void {
  const { start, dx, dy, visited } = path;
  const { bitmap } = collider;
  const left = body.x + collider.left;
  const top = body.y + collider.top;
  if (!bitmap) {
    visited.left = left;
    visited.top = top;
    visited.right = body.x + collider.right;
    visited.bottom = body.y + collider.bottom;
    visit(visited);
    return;
  }

  const { columns, rows, cellWidth, cellHeight } = bitmap;
  // The cells that the box around the path overlaps, or touches.
  const leeway = touching ? 1 : 0;
  const firstRow = clamped(Math.floor((start.top + min(dy, 0) - leeway - top) / cellHeight), rows);
  const endRow = clamped(Math.ceil((start.bottom + max(dy, 0) + leeway - top) / cellHeight), rows);
  let first = clamped(Math.floor((start.left + min(dx, 0) - leeway - left) / cellWidth), columns);
  let end = clamped(Math.ceil((start.right + max(dx, 0) + leeway - left) / cellWidth), columns);
  const isWide = end - first > FEW_COLUMNS;
  const isLong = isWide || endRow - firstRow > FEW_COLUMNS;
  for (let rowsDone = 0; rowsDone < endRow - firstRow; rowsDone++) {
    const row = dy < 0 ? endRow - 1 - rowsDone : firstRow + rowsDone;
    const rowTop = top + row * cellHeight;
    if (isLong) {
      const from = Math.max(0, entryTime(rowTop - start.bottom, rowTop + cellHeight - start.top, dy));
      if (from > path.horizon) return;
      // The columns that the path crosses while it is in this row.
      const until = Math.min(path.horizon, exitTime(rowTop - start.bottom, rowTop + cellHeight - start.top, dy));
      first = clamped(
        Math.floor((start.left + dx * (dx < 0 ? until : from) - ROUNDING_ROOM - left) / cellWidth),
        columns,
      );
      end = clamped(
        Math.floor((start.right + dx * (dx < 0 ? from : until) + ROUNDING_ROOM - left) / cellWidth) + 1,
        columns,
      );
    }
    budget.charge(1 + workToScan(end - first));
    let column = dx < 0 ? bitmap.scanLeft(row, first, end, FILLED) : bitmap.scanRight(row, first, end, FILLED);
    while (column >= first && column < end) {
      visited.left = left + column * cellWidth;
      visited.top = rowTop;
      visited.right = visited.left + cellWidth;
      visited.bottom = rowTop + cellHeight;
      if (isWide && dx !== 0 && entryTime(visited.left - start.right, visited.right - start.left, dx) > path.horizon)
        break;
      budget.charge(3);
      visit(visited);
      column = dx < 0 ? bitmap.scanLeft(row, first, column, FILLED) : bitmap.scanRight(row, column + 1, end, FILLED);
    }
  }
}

/** Which cell of a bitmap collider one of its rects in the scene is: `row × columns + column`. */
function cellIndexOf(body: Body, frame: Collider, { columns, cellWidth, cellHeight }: Bitmap, rect: Box): number {
  return ((rect.top - body.y - frame.top) / cellHeight) * columns + (rect.left - body.x - frame.left) / cellWidth;
}

/** Some of a collider's rects as the `cells` field of an answer; nothing unless it is a bitmap. */
export function cellsField(body: Body, collider: Collider, rects: readonly Box[], budget: Budget): { cells?: Cell[] } {
  const { bitmap } = collider;
  if (!bitmap) return {};
  return {
    cells: writeCells(
      bitmap,
      rects.map((rect) => cellIndexOf(body, collider, bitmap, rect)),
      budget,
    ),
  };
}

/** What a collider fills as few rects, each with its traits, from its body's position. */
function mergedRectsOf(collider: Collider, budget: Budget): Collider[] {
  const { bitmap } = collider;
  if (!bitmap) return [collider];
  const traits = withBitmap(collider, undefined);
  const rects: Collider[] = [];
  forEachBlock(bitmap, budget, (block) => rects.push(makeCollider(boxOfCells(collider, bitmap, block), traits)));
  return rects;
}

/** The shape of a body's moving rects, with the cells of its bitmaps merged. */
export function mergedMovingRects(body: Body, budget: Budget): readonly Collider[] {
  const rects = body.movingRects(budget);
  if (rects.length <= 1) return rects;
  return body.colliders.flatMap((collider) =>
    collider.active && hasArea(collider) ? mergedRectsOf(collider, budget) : [],
  );
}

/** Some rect that overlaps an area, if any does. A cell is merged with its neighbours, as far as `window` reaches. */
export function largeRectIn(body: Body, collider: Collider, area: Box, window: Box, budget: Budget): Box | undefined {
  let found: Box | undefined;
  someRectIn(body, collider, area, budget, (rect) => {
    found = rect;
    return true;
  });
  const { bitmap } = collider;
  if (!found || !bitmap) return found;
  const cell = cellsUnder(body, collider, bitmap, found);
  const block = blockAround(bitmap, cell.left, cell.top, cellsUnder(body, collider, bitmap, window), budget);
  return shifted(boxOfCells(collider, bitmap, block), body.x, body.y);
}
