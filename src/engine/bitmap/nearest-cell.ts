import type { Budget } from '../budget.ts';
import { type Box, box, gapBetween } from '../geometry/box.ts';
import { compareLengths, roughSquare, type Shift, SQUARE_MARGIN } from '../geometry/exact.ts';
import { type Bitmap, FILLED } from './bitmap.ts';
import { sideOfSquare, squareKey, topLevel } from './occupancy.ts';

/** The highest rough square that a gap no longer than this one can have. */
export const horizonAt = (gap: Shift): number => roughSquare(gap) * SQUARE_MARGIN;

/**
 * The gap from `area`, measured from the frame's corner, to the nearest filled cell whose rough square is within the
 * horizon. It descends into the nearer occupied squares first.
 */
export function gapToNearestCell(bitmap: Bitmap, area: Box, horizon: number, budget: Budget): Shift | undefined {
  const { columns, rows, cellWidth, cellHeight, paint } = bitmap;
  const occupancy = bitmap.occupancy(budget);
  let nearest: Shift | undefined;
  let bound = horizon;

  const gapTo = (column: number, row: number, side: number): Shift =>
    gapBetween(area, box(column * cellWidth, row * cellHeight, (column + side) * cellWidth, (row + side) * cellHeight));

  const offer = (column: number, row: number): void => {
    const gap = gapTo(column, row, 1);
    if (nearest && compareLengths(gap, nearest) >= 0) return;
    nearest = gap;
    bound = Math.min(bound, horizonAt(gap));
  };

  /** In each row, only the nearest cell on either side can matter. */
  const searchRows = (x: number, y: number): void => {
    const side = sideOfSquare(0);
    const [start, end] = [x * side, Math.min(columns, (x + 1) * side)];
    const middle = Math.max(start, Math.min(end, Math.floor(area.left / cellWidth)));
    budget.charge(100);
    for (let row = y * side; row < Math.min(rows, (y + 1) * side); row++) {
      const rise = Math.max(0, row * cellHeight - area.bottom, area.top - (row + 1) * cellHeight);
      if (rise * rise > bound) continue;
      const after = bitmap.scanRight(row, middle, end, FILLED);
      const before = bitmap.scanLeft(row, start, middle, FILLED);
      if (after < end) offer(after, row);
      if (before >= start) offer(before, row);
    }
  };

  const search = (level: number, x: number, y: number): void => {
    if (level === 0) return void searchRows(x, y);
    budget.charge(20);
    const side = sideOfSquare(level - 1);
    const quarters: { x: number; y: number; rank: number }[] = [];
    for (let quarter = 0; quarter < 4; quarter++) {
      const [left, top] = [2 * x + (quarter & 1), 2 * y + (quarter >> 1)];
      const isPainted = left * side < columns && paint?.squares.get(squareKey(bitmap, level - 1, left, top));
      if (!isPainted && !occupancy.has(level - 1, left, top)) continue;
      quarters.push({ x: left, y: top, rank: roughSquare(gapTo(left * side, top * side, side)) });
    }
    for (const next of quarters.sort((a, b) => a.rank - b.rank))
      if (next.rank <= bound) search(level - 1, next.x, next.y);
  };

  if (bitmap.filled > 0) search(topLevel(bitmap), 0, 0);
  return nearest;
}
