import type { RegionAnswer, RegionRequest } from '../../../schemas/sets.ts';
import type { Budget } from '../budget.ts';
import { type Box, toRect, union } from '../geometry/box.ts';
import { boxAt } from '../spatial/box-list.ts';
import { regionOf } from '../spatial/region/region.ts';
import { loadBoxes } from './load-boxes.ts';

export function regionOfRects({ rects, intersect, subtract, format }: RegionRequest, budget: Budget): RegionAnswer {
  budget.require('rects', rects.length + (intersect?.length ?? 0) + (subtract?.length ?? 0), '/rects');
  const parts = {
    cover: loadBoxes(rects, format, '/rects', budget),
    within: intersect && loadBoxes(intersect, format, '/intersect', budget),
    without: subtract && loadBoxes(subtract, format, '/subtract', budget),
  };
  const edges = regionOf(parts, budget, () => budget.addResults(1));
  let bounds: Box | undefined;
  let squareMillionths = 0n;
  const pieces = Array.from({ length: edges.length / 4 }, (_, index) => {
    const each = boxAt(edges, index);
    budget.charge(20);
    bounds = union(bounds, each);
    squareMillionths += BigInt(each.right - each.left) * BigInt(each.bottom - each.top);
    return toRect(each);
  });
  // Read as a decimal, the exact sum is rounded only once.
  return { rects: pieces, area: Number(`${squareMillionths}e-12`), bounds: bounds ? toRect(bounds) : null };
}
