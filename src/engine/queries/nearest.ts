import type { Hit, NearestQuery } from '../../../schemas/queries.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, gapBetween, shifted } from '../geometry/box.ts';
import { compareLengths, lengthOf, roughSquare, type Shift, SQUARE_MARGIN } from '../geometry/exact.ts';
import { toMillionths, toUnits } from '../geometry/millionths.ts';
import type { Bitmap } from '../scene/bitmap.ts';
import type { Scene } from '../scene/scene.ts';
import type { Filter, Find } from './filter.ts';
import { Shortlist } from './shortlist.ts';

interface Neighbour extends Find {
  readonly gap: Shift;
}

export function queryNearest(scene: Scene, query: NearestQuery, filter: Filter, limit: number): Hit[] {
  const x = toMillionths(query.x);
  const y = toMillionths(query.y);
  const point = box(x, y, x, y);
  const reach = query.maxDistance === undefined ? undefined : { dx: toMillionths(query.maxDistance), dy: 0 };
  const guide = {
    horizon: reach ? horizonAt(reach) : Infinity,
    rank: (edges: Float64Array, at: number): number =>
      Math.max(0, edges[at] - x, x - edges[at + 2]) ** 2 + Math.max(0, edges[at + 1] - y, y - edges[at + 3]) ** 2,
  };

  const neighbours = new Shortlist<Neighbour>(limit, (a, b) => compareLengths(a.gap, b.gap));
  scene.nearestFirst(guide, (body, part) => {
    scene.budget.charge(20);
    if (!filter(body, part)) return false;
    const frame = shifted(part, body.x, body.y);
    const gap = part.bitmap
      ? gapToCells(shifted(point, -frame.left, -frame.top), part.bitmap, guide.horizon, scene.budget)
      : gapBetween(point, frame);
    if (gap && (!reach || compareLengths(gap, reach) <= 0)) neighbours.add({ body, part, gap });
    if (neighbours.cutoff) guide.horizon = horizonAt(neighbours.cutoff.gap);
    return false;
  });
  return neighbours
    .best()
    .map(({ body, part, gap }) => ({ object: body.id, collider: part.index, distance: toUnits(lengthOf(gap)) }));
}

const horizonAt = (gap: Shift): number => roughSquare(gap) * SQUARE_MARGIN;

/**
 * The gap from a point, measured from the frame's corner, to the nearest filled cell within the horizon.
 * It looks in a window of cells around the point, which doubles until nothing outside it could be nearer.
 */
function gapToCells(point: Box, bitmap: Bitmap, horizon: number, budget: Budget): Shift | undefined {
  const { columns, rows, cellWidth, cellHeight, cells, filled } = bitmap;
  if (filled === 0) return undefined;
  const frame = box(0, 0, columns * cellWidth, rows * cellHeight);
  const outside = gapBetween(point, frame);
  let nearest: Shift | undefined;
  for (let radius = Math.max(cellWidth, cellHeight); ; radius *= 2) {
    const firstColumn = Math.max(0, Math.floor((point.left - outside.dx - radius) / cellWidth));
    const lastColumn = Math.min(columns - 1, Math.floor((point.left + outside.dx + radius) / cellWidth));
    const firstRow = Math.max(0, Math.floor((point.top - outside.dy - radius) / cellHeight));
    const lastRow = Math.min(rows - 1, Math.floor((point.top + outside.dy + radius) / cellHeight));
    for (let row = firstRow; row <= lastRow; row++) {
      budget.charge(1 + lastColumn - firstColumn);
      for (let column = firstColumn; column <= lastColumn; column++) {
        if (cells[row * columns + column] === 0) continue;
        const gap = gapBetween(
          point,
          box(column * cellWidth, row * cellHeight, (column + 1) * cellWidth, (row + 1) * cellHeight),
        );
        if (!nearest || compareLengths(gap, nearest) < 0) nearest = gap;
      }
    }
    const beyondWindow = Math.min(
      roughSquare({ dx: outside.dx + radius, dy: outside.dy }),
      roughSquare({ dx: outside.dx, dy: outside.dy + radius }),
    );
    const sawAll = radius >= Math.max(frame.right, frame.bottom);
    if (sawAll || beyondWindow > Math.min(horizon, nearest ? horizonAt(nearest) : Infinity)) return nearest;
  }
}
