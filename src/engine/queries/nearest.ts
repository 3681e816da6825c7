import type { Hit, NearestQuery } from '../../../schemas/queries.ts';
import { gapToNearestCell, horizonAt } from '../bitmap/nearest-cell.ts';
import { gapBetween, shifted } from '../geometry/box.ts';
import { compareLengths, lengthOf, type Shift } from '../geometry/exact.ts';
import { toMillionths, toUnits } from '../geometry/millionths.ts';
import type { Candidate } from '../scene/index/layer-index.ts';
import type { Search } from './search.ts';
import { Shortlist } from './shortlist.ts';

interface Neighbour extends Candidate {
  readonly gap: Shift;
}

export function queryNearest(search: Search, { x, y, width, height, maxDistance }: NearestQuery, limit: number): Hit[] {
  const area = search.place(x, y, width, height);
  const { left, top, right, bottom } = area;
  const maxGap = maxDistance === undefined ? undefined : { dx: toMillionths(maxDistance), dy: 0 };
  const metric = {
    horizon: maxGap ? horizonAt(maxGap) : Infinity,
    rank: (edges: Float64Array, at: number): number =>
      Math.max(0, edges[at] - right, left - edges[at + 2]) ** 2 +
      Math.max(0, edges[at + 1] - bottom, top - edges[at + 3]) ** 2,
  };

  const neighbours = new Shortlist<Neighbour>(limit, (a, b) => compareLengths(a.gap, b.gap));
  search.nearestFirst(metric, (body, collider) => {
    const frame = shifted(collider, body.x, body.y);
    const gap = collider.bitmap
      ? gapToNearestCell(collider.bitmap, shifted(area, -frame.left, -frame.top), metric.horizon, search.budget)
      : gapBetween(area, frame);
    if (gap && (!maxGap || compareLengths(gap, maxGap) <= 0)) neighbours.add({ body, collider, gap });
    if (neighbours.cutoff) metric.horizon = horizonAt(neighbours.cutoff.gap);
  });
  return neighbours.best().map(({ body, collider, gap }) => ({
    object: body.id,
    collider: collider.index,
    distance: toUnits(lengthOf(gap)),
  }));
}
