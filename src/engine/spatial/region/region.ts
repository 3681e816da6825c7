import type { Budget } from '../../budget.ts';
import { BoxList } from '../box-list.ts';
import { sortedIndexes } from '../sorted-indexes.ts';
import { Band, type Boxes } from './band.ts';
import { COVER, WITHIN, WITHOUT } from './cover-tree.ts';
import type { OpenRect } from './runs.ts';

/** Boxes as runs of four whole edges: left, top, right, bottom. */
export interface RegionParts {
  readonly cover: Float64Array;
  readonly within?: Float64Array;
  readonly without?: Float64Array;
}

/** Enough new boxes to be worth a tree of their own, and few enough for that tree to stay in the processor's cache. */
const MIN_PER_BAND = 2048;
/** A band also has so many new boxes for each old one that taking these over adds little to the work. */
const NEW_PER_CARRIED = 8;

/**
 * What `cover` covers, within what `within` covers and less what `without` covers, as disjoint boxes: the longest
 * horizontal runs, joined where they have the same ends and lie flush, sorted by top and then left.
 * `beforeEach` is called before each is made, and may throw.
 *
 * A line sweeps down the plane, in time proportional to (boxes in + boxes out) × log(boxes on the line).
 */
export function regionOf(parts: RegionParts, budget: Budget, beforeEach: () => void): Float64Array {
  const boxes = sortedByTop(parts, budget);
  const count = boxes.parts.length;
  const topOf = (index: number): number => (index < count ? boxes.edges[4 * index + 1] : Infinity);
  const region = new BoxList();
  const open: OpenRect = (left, top, right) => {
    beforeEach();
    budget.charge(10);
    return region.add(left, top, right, top);
  };
  let members: number[] = [];
  let openRects: Int32Array = new Int32Array(0);
  for (let next = 0; next < count; ) {
    const carried = members.length;
    const enough = Math.min(count, next + Math.max(MIN_PER_BAND, NEW_PER_CARRIED * carried));
    while (next < enough || (next < count && topOf(next) === topOf(next - 1))) members.push(next++);
    const limit = topOf(next);
    const band = new Band(boxes, members, region, budget);
    band.resume(carried, openRects);
    openRects = band.sweep(carried, limit, open);
    members = members.filter((index) => boxes.edges[4 * index + 3] >= limit);
  }
  return region.edges;
}

/** All boxes that have area. Of those with one top, the ones that take away come first. */
function sortedByTop({ cover, within, without }: RegionParts, budget: Budget): Boxes {
  const lists: [Float64Array, number][] = [
    [without ?? new Float64Array(0), WITHOUT],
    [within ?? Float64Array.of(-Number.MAX_VALUE, -Number.MAX_VALUE, Number.MAX_VALUE, Number.MAX_VALUE), WITHIN],
    [cover, COVER],
  ];
  const total = lists.reduce((sum, [list]) => sum + list.length / 4, 0);
  budget.charge(4 * total);
  // Boxes are numbered through all the lists. Those without area are sorted last, and then left out.
  const tops = new Float64Array(total);
  let number = 0;
  let count = 0;
  for (const [list] of lists) {
    for (let at = 0; at < list.length; at += 4) {
      const hasArea = list[at] < list[at + 2] && list[at + 1] < list[at + 3];
      tops[number++] = hasArea ? list[at + 1] : Infinity;
      count += +hasArea;
    }
  }
  const order = sortedIndexes(tops, budget);
  const sorted = { edges: new Float64Array(4 * count), parts: new Uint8Array(count) };
  let first = 0;
  for (const [list, part] of lists) {
    for (let index = 0; index < count; index++) {
      const at = 4 * (order[index] - first);
      if (at < 0 || at >= list.length) continue;
      for (let edge = 0; edge < 4; edge++) sorted.edges[4 * index + edge] = list[at + edge];
      sorted.parts[index] = part;
    }
    first += list.length / 4;
  }
  return sorted;
}
