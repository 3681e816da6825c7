import type { Hit, PointQuery, RectQuery } from '../../../schemas/queries.ts';
import { type Box, box, grown } from '../geometry/box.ts';
import { cellsField, someRectIn } from '../scene/collider-rects.ts';
import type { Candidate } from '../scene/index/layer-index.ts';
import type { Search } from './search.ts';
import { Shortlist } from './shortlist.ts';

export function queryRect(search: Search, { x, y, width, height, touching }: RectQuery, limit: number): Hit[] {
  return hitsIn(search, grown(search.place(x, y, width, height), touching ? 1 : 0), limit);
}

/** A point is in a rect if and only if the millionth square to its lower right is. */
export function queryPoint(search: Search, { x, y }: PointQuery, limit: number): Hit[] {
  const { left, top } = search.place(x, y);
  return hitsIn(search, box(left, top, left + 1, top + 1), limit);
}

function hitsIn(search: Search, area: Box, limit: number): Hit[] {
  const { budget } = search;
  const found = new Shortlist<Candidate>(limit, () => 0);
  for (const candidate of search.collect(area)) {
    budget.charge(20);
    if (someRectIn(candidate.body, candidate.collider, area, budget, () => true)) found.add(candidate);
  }
  return found.best().map(({ body, collider }) => {
    const hit = { object: body.id, collider: collider.index };
    if (!collider.bitmap) return hit;
    const cells: Box[] = [];
    // An area may hold millions of cells, so their limit is checked while they are gathered.
    someRectIn(body, collider, area, budget, (cell) => {
      budget.require('results', budget.results + cells.push(cell));
      return false;
    });
    return { ...hit, ...cellsField(body, collider, cells, budget) };
  });
}
