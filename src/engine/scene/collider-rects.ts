import type { Budget } from '../budget.ts';
import { type Box, box, overlaps } from '../geometry/box.ts';
import { entryTime, exitTime, type Path } from '../geometry/path.ts';
import type { Body, Collider } from './body.ts';

// The two ways to go through a collider as rects in the scene: its one rect, or its filled cells.

/** Visits the rects that overlap `area`, row by row, until `visit` says true, and tells whether it did. */
export function someRectIn(
  body: Body,
  part: Collider,
  area: Box,
  budget: Budget,
  visit: (rect: Box) => boolean,
): boolean {
  const left = body.x + part.left;
  const top = body.y + part.top;
  if (!part.bitmap) {
    const rect = box(left, top, body.x + part.right, body.y + part.bottom);
    return overlaps(rect, area) && visit(rect);
  }

  const { columns, rows, cellWidth, cellHeight, cells } = part.bitmap;
  const firstColumn = clamped(Math.floor((area.left - left) / cellWidth), columns);
  const endColumn = clamped(Math.ceil((area.right - left) / cellWidth), columns);
  const firstRow = clamped(Math.floor((area.top - top) / cellHeight), rows);
  const endRow = clamped(Math.ceil((area.bottom - top) / cellHeight), rows);
  if (firstColumn >= endColumn) return false;
  for (let row = firstRow; row < endRow; row++) {
    budget.charge(endColumn - firstColumn);
    for (let column = firstColumn; column < endColumn; column++) {
      if (cells[row * columns + column] === 0) continue;
      if (visit(cellAt(left + column * cellWidth, top + row * cellHeight, cellWidth, cellHeight))) return true;
    }
  }
  return false;
}

/** As a machine integer, which the loops over cells then keep to. */
const clamped = (index: number, count: number): number => (index < 0 ? 0 : index > count ? count : index | 0);

/** More than the rounding error of a place on a path that is worked out in doubles. It only widens the search. */
const ROUNDING_ROOM = 4;

/** Visits at least the rects that the path touches before its horizon, and few others: nearer cells first. */
export function forEachRectNear(
  body: Body,
  part: Collider,
  path: Path,
  budget: Budget,
  visit: (rect: Box) => unknown,
): void {
  const left = body.x + part.left;
  const top = body.y + part.top;
  if (!part.bitmap) {
    visit(box(left, top, body.x + part.right, body.y + part.bottom));
    return;
  }

  const { columns, rows, cellWidth, cellHeight, cells } = part.bitmap;
  const { start, dx, dy } = path;
  const lowRow = Math.max(0, Math.ceil((start.top + Math.min(dy, 0) - top) / cellHeight) - 1);
  const highRow = Math.min(rows - 1, Math.floor((start.bottom + Math.max(dy, 0) - top) / cellHeight));
  for (let rowsDone = 0; rowsDone <= highRow - lowRow; rowsDone++) {
    const row = dy < 0 ? highRow - rowsDone : lowRow + rowsDone;
    const rowTop = top + row * cellHeight;
    const from = Math.max(0, entryTime(rowTop - start.bottom, rowTop + cellHeight - start.top, dy));
    if (from > path.horizon) return;

    // The columns that the path crosses while it is in this row.
    const until = Math.min(path.horizon, exitTime(rowTop - start.bottom, rowTop + cellHeight - start.top, dy));
    const lowX = start.left + dx * (dx < 0 ? until : from) - ROUNDING_ROOM;
    const highX = start.right + dx * (dx < 0 ? from : until) + ROUNDING_ROOM;
    const lowColumn = Math.max(0, Math.floor((lowX - left) / cellWidth));
    const highColumn = Math.min(columns - 1, Math.floor((highX - left) / cellWidth));
    let columnsDone = 0;
    for (; columnsDone <= highColumn - lowColumn; columnsDone++) {
      const column = dx < 0 ? highColumn - columnsDone : lowColumn + columnsDone;
      if (cells[row * columns + column] === 0) continue;
      const rect = cellAt(left + column * cellWidth, rowTop, cellWidth, cellHeight);
      if (dx !== 0 && entryTime(rect.left - start.right, rect.right - start.left, dx) > path.horizon) break;
      visit(rect);
    }
    budget.charge(4 + columnsDone);
  }
}

const cellAt = (left: number, top: number, width: number, height: number): Box =>
  box(left, top, left + width, top + height);
