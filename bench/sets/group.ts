import Flatbush from 'flatbush';
import { rectsOf } from '../../harness/rect-layouts.ts';
import type { Group, Rect } from '../../src/api/engine.ts';
import { figure } from '../support/report.ts';
import { hitbox, race, timed } from './race.ts';

export function raceGroup(count: number): Promise<string[]> {
  const rects = rectsOf('uniform', count);
  return race({
    work: `\`group\`, ${figure(count)} boxes`,
    ours: timed(() => hitbox.group({ rects, gap: { x: 0, y: 0 } }).groups),
    against: 'flatbush and a union-find',
    theirs: timed(() => groupWithFlatbush(rects)),
    rounds: 13,
    target: 1.5,
  });
}

/** Links the rects that overlap or touch. */
function groupWithFlatbush(rects: readonly Rect[]): Group[] {
  const index = new Flatbush(rects.length);
  for (const { x, y, width, height } of rects) index.add(x, y, x + width, y + height);
  index.finish();

  const parents = Int32Array.from(rects.keys());
  const rootOf = (item: number): number => {
    let root = item;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  };
  rects.forEach(({ x, y, width, height }, item) => {
    // A filter that keeps nothing spares it an array of results.
    index.search(x, y, x + width, y + height, (other) => {
      if (other > item) parents[rootOf(other)] = rootOf(item);
      return false;
    });
  });

  const groups: Group[] = [];
  const byRoot = new Array<Group | undefined>(rects.length);
  rects.forEach((rect, item) => {
    const group = byRoot[rootOf(item)];
    if (group) {
      group.ids.push(item);
      enlarge(group.bounds, rect);
    } else {
      const created = { ids: [item], bounds: { ...rect } };
      byRoot[rootOf(item)] = created;
      groups.push(created);
    }
  });
  return groups;
}

function enlarge(bounds: Rect, { x, y, width, height }: Rect): void {
  const right = Math.max(bounds.x + bounds.width, x + width);
  const bottom = Math.max(bounds.y + bounds.height, y + height);
  bounds.x = Math.min(bounds.x, x);
  bounds.y = Math.min(bounds.y, y);
  bounds.width = right - bounds.x;
  bounds.height = bottom - bounds.y;
}
