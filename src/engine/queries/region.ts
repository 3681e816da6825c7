import type { Hit, PointQuery, RectQuery } from '../../../schemas/queries.ts';
import { type Box, box, fromRect, grown } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import type { Filter, Find } from './filter.ts';
import { Shortlist } from './shortlist.ts';

export function queryRect(scene: Scene, query: RectQuery, filter: Filter, limit: number): Hit[] {
  return hitsIn(scene, grown(fromRect(query), query.touching ? 1 : 0), filter, limit);
}

/** A point is in a rect just if the millionth square to its lower right is. */
export function queryPoint(scene: Scene, query: PointQuery, filter: Filter, limit: number): Hit[] {
  const x = toMillionths(query.x);
  const y = toMillionths(query.y);
  return hitsIn(scene, box(x, y, x + 1, y + 1), filter, limit);
}

function hitsIn(scene: Scene, area: Box, filter: Filter, limit: number): Hit[] {
  const { budget } = scene;
  const found = new Shortlist<Find>(limit, () => 0);
  scene.some(area, (body, part) => {
    budget.charge(20);
    if (filter(body, part) && someRectIn(body, part, area, budget, () => true)) found.add({ body, part });
    return false;
  });
  return found.best().map(({ body, part }) => {
    const { bitmap } = part;
    if (!bitmap) return { object: body.id, collider: part.index };
    const cells: Hit['cells'] = [];
    someRectIn(body, part, area, budget, ({ left, top }) => {
      budget.addResults(1);
      cells.push({
        column: (left - body.x - part.left) / bitmap.cellWidth,
        row: (top - body.y - part.top) / bitmap.cellHeight,
      });
      return false;
    });
    return { object: body.id, collider: part.index, cells };
  });
}
