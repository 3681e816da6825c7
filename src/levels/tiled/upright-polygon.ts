import type { Budget } from '../../engine/budget.ts';
import { type Box, box } from '../../engine/geometry/box.ts';
import type { Point } from '../context.ts';

/**
 * The area of a polygon whose edges are all horizontal or vertical, as disjoint boxes from top to bottom. Where it
 * crosses itself, every second region is inside, as Tiled draws it.
 */
export function fillUprightPolygon(vertices: readonly Point[], budget: Budget): Box[] {
  const sorted = endsOfVerticalEdges(vertices).sort((a, b) => a.y - b.y);
  const boxes: Box[] = [];
  // The x of each vertical edge that the current row crosses.
  const crossings = new Set<number>();
  let openByLeft = new Map<number, Box>();
  for (const [index, { x, y }] of sorted.entries()) {
    if (!crossings.delete(x)) crossings.add(x);
    const next = sorted[index + 1];
    if (!next || next.y === y) continue;

    budget.charge(20 * crossings.size);
    const edges = Float64Array.from(crossings).sort();
    const above = openByLeft;
    openByLeft = new Map();
    for (let at = 0; at < edges.length; at += 2) {
      let run = above.get(edges[at]);
      if (run?.right !== edges[at + 1]) {
        run = box(edges[at], y, edges[at + 1], y);
        budget.require('colliders', boxes.push(run));
      }
      run.bottom = next.y;
      openByLeft.set(run.left, run);
    }
  }
  return boxes;
}

function endsOfVerticalEdges(vertices: readonly Point[]): Point[] {
  return vertices.flatMap((from, index) => {
    const to = vertices[(index + 1) % vertices.length];
    return from.y === to.y ? [] : [from, to];
  });
}
