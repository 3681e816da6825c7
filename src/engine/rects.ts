import type {
  CompareAnswer,
  CompareRequest,
  Comparison,
  ContainsAnswer,
  IntersectionAnswer,
  IntersectRequest,
  IntersectsAnswer,
  PairsAnswer,
  PairsRequest,
  Rect,
  RectPair,
  UnionAnswer,
} from '../../schemas/rects.ts';
import { mapWithPointer } from '../errors/refusal.ts';
import type { Budget } from './budget.ts';
import {
  type Box,
  contains,
  distanceToClear,
  fromRect,
  gapBetween,
  intersection,
  intersects,
  overlaps,
  relation,
  shortestWayOut,
  toRect,
  union,
} from './geometry/box.ts';
import { lengthOf } from './geometry/exact.ts';
import { toUnits } from './geometry/millionths.ts';
import { exactAreaOf, nearestRatio, smallerArea } from './sets/areas.ts';
import { setEdges } from './spatial/box-tree.ts';
import { type RectSets, sortedPairs } from './spatial/sorted-pairs.ts';

export function rectsIntersect({ a, b, touching = true }: IntersectRequest): IntersectsAnswer {
  return { intersects: intersects(fromRect(a, '/a'), fromRect(b, '/b'), touching) };
}

export function rectIntersection({ a, b, touching = true }: IntersectRequest): IntersectionAnswer {
  const shared = sharedBy(fromRect(a, '/a'), fromRect(b, '/b'), touching);
  return { intersects: shared !== null, intersection: shared };
}

export function rectUnion({ a, b }: RectPair): UnionAnswer {
  return { union: toRect(union(fromRect(a, '/a'), fromRect(b, '/b'))) };
}

export function rectContains({ a, b }: RectPair): ContainsAnswer {
  return { contains: contains(fromRect(a, '/a'), fromRect(b, '/b')) };
}

export function compareRects({ pairs, touching = true }: CompareRequest, budget: Budget): CompareAnswer {
  budget.require('rects', 2 * pairs.length, '/pairs');
  const results = mapWithPointer('/pairs', pairs, ({ a, b }) => {
    budget.addResults(1);
    return compare(fromRect(a, '/a'), fromRect(b, '/b'), touching);
  });
  return { results };
}

export function loadRectSets({ rects, others, touching = true }: PairsRequest, budget: Budget): RectSets {
  budget.require('rects', rects.length + (others?.length ?? 0), '/rects');
  return { rects: pack(rects, '/rects', budget), others: others && pack(others, '/others', budget), touching };
}

export function rectPairs(request: PairsRequest, budget: Budget): PairsAnswer {
  const flat = sortedPairs(loadRectSets(request, budget), budget);
  return { pairs: Array.from({ length: flat.length / 2 }, (_, pair) => [flat[2 * pair], flat[2 * pair + 1]]) };
}

function pack(rects: Rect[], pointer: string, budget: Budget): Float64Array {
  budget.charge(4 * rects.length);
  const edges = new Float64Array(4 * rects.length);
  mapWithPointer(pointer, rects, (rect, index) => setEdges(edges, index, fromRect(rect), 0, 0));
  return edges;
}

function sharedBy(a: Box, b: Box, touching: boolean): Rect | null {
  return intersects(a, b, touching) ? toRect(intersection(a, b)) : null;
}

function compare(a: Box, b: Box, touching: boolean): Comparison {
  const shared = sharedBy(a, b, touching);
  const overlapping = overlaps(a, b);
  const { iou, coverage } = overlapping ? sharesOf(a, b) : { iou: 0, coverage: 0 };
  const exitDirection = shortestWayOut(a, b);
  const depth = overlapping ? distanceToClear(a, b, exitDirection) : 0;
  return {
    intersects: shared !== null,
    intersection: shared,
    union: toRect(union(a, b)),
    contains: contains(a, b),
    within: contains(b, a),
    relation: relation(a, b),
    iou,
    coverage,
    distance: toUnits(lengthOf(gapBetween(a, b))),
    separation: { dx: toUnits(exitDirection.x * depth), dy: toUnits(exitDirection.y * depth) },
  };
}

/** The very values that `match` gives, so that either can serve as a threshold there. */
function sharesOf(a: Box, b: Box): Pick<Comparison, 'iou' | 'coverage'> {
  const [areaA, areaB, shared] = [a, b, intersection(a, b)].map(exactAreaOf);
  return {
    iou: nearestRatio(shared, areaA + areaB - shared),
    coverage: nearestRatio(shared, smallerArea(areaA, areaB)),
  };
}
