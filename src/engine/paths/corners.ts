import { spanAcross } from '../geometry/box.ts';
import type { FreeSpace } from './free-space.ts';
import { type Quadrant, quadrantOf } from './quadrants.ts';
import type { Point, Ray } from './rays.ts';

/** One of the two ways round a corner. */
export interface Turn {
  /** Where the rays lie that a shortest path can take into this turn and out of it. */
  readonly quadrant: Quadrant;
  readonly isClockwise: boolean;
  /** The rays from here to the obstacle's side were followed already. At first this runs along that side. */
  followedTo: Ray;
}

/** A corner of an obstacle, where a shortest path may turn. */
export interface Corner extends Point {
  readonly turns: readonly Turn[];
  /** The length of the shortest path to it that is known so far. */
  shortest: number;
}

/**
 * The corners that point into a cell, which every path round them passes. They lie where a neighbour ends and the cell
 * goes on. Beside gates some points are listed that are no corners, which costs a little time and does no harm.
 */
export function cornersOf(space: FreeSpace, cell: number): Corner[] {
  const corners: Corner[] = [];
  // A corner points into a whole shift, and a gate has none.
  if (space.barred[cell]) return corners;
  const own = space.boxOf(cell);
  space.forEachNeighbour(cell, (neighbour, direction) => {
    const [span, other] = [spanAcross(own, direction), spanAcross(space.boxOf(neighbour), direction)];
    const side = own[direction.front];
    if (direction.axis === 'y') {
      if (other.low > span.low) corners.push(makeCorner(other.low, side, -1, direction.sign));
      if (other.high < span.high) corners.push(makeCorner(other.high, side, 1, direction.sign));
    } else {
      // Where both end together, the cell's own corner is one if it has a neighbour above or below too.
      if (other.low >= span.low) corners.push(makeCorner(side, other.low, direction.sign, -1));
      if (other.high <= span.high) corners.push(makeCorner(side, other.high, direction.sign, 1));
    }
  });
  return corners;
}

/** The signs say in which quadrant the obstacle lies, seen from the corner. */
function makeCorner(x: number, y: number, signX: number, signY: number): Corner {
  const [before, after] = [quadrantOf(signY, -signX), quadrantOf(-signY, signX)];
  const turns = [
    { quadrant: before, isClockwise: true, followedTo: before.last },
    { quadrant: after, isClockwise: false, followedTo: after.first },
  ];
  return { x, y, turns, shortest: Infinity };
}
