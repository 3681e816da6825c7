// A path should cost what its surroundings do, however large the level. So only a window of the level is mapped, which
// holds all paths up to some length, and that length grows until one is found or there can be none.
import { RANGE } from '../../../schemas/constants/geometry.ts';
import { type Box, box, contains, gapBetween, grown, intersection, shifted, union } from '../geometry/box.ts';
import { DIRECTIONS } from '../geometry/direction.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { BoxList } from '../spatial/box-list.ts';
import { BoxSet } from './box-set.ts';
import { type CellSet, FreeSpace } from './free-space.ts';
import type { Goal } from './goal.ts';
import type { Mover } from './mover.ts';
import { Obstacles } from './obstacles.ts';
import { distance } from './rays.ts';
import { RectLimit } from './rect-limit.ts';
import { PathSearch, type Trail } from './search.ts';
import { ALL_SHIFTS, shiftsPast, shiftsWithin, wholeShifts } from './shifts.ts';

/** The first window holds the paths that are longer than a straight line by this factor, and a few sizes of the mover. */
const FIRST_DETOUR = 1.5;
const SPARE_SIZES = 2;

const NO_WHOLE_SHIFT = box(0, 0, 0, 0);

export function shortestTrail(mover: Mover, goal: Goal): Trail | 'stuck' | 'none' {
  const { budget } = mover.scene;
  const { left, top, right, bottom } = mover.bounds;
  const target = wholeShifts(goal.bounds);
  const { dx, dy } = gapBetween(NO_WHOLE_SHIFT, target);
  let maxLength = FIRST_DETOUR * distance(dx, dy) + SPARE_SIZES * Math.max(right - left, bottom - top);
  for (let cellsBefore = 0; ; ) {
    const window = windowFor(target, maxLength);
    const limit = new RectLimit(budget);
    const space = new FreeSpace(withinRange(mover, new Obstacles(mover, window, limit)));
    if (space.start === undefined) return 'stuck';
    const goals = goalsIn(goal, window, limit);
    const isEnclosed = ({ bounds }: CellSet): boolean => !bounds || contains(grown(window, -1), bounds);

    const reachable = space.reachableFrom(space.start);
    const isWhole = isEnclosed(reachable);
    if (goals && reachable.cells.some((cell) => goals.overlaps(space.boxOf(cell)))) {
      const trail = new PathSearch(space, goals, isWhole ? Infinity : maxLength, limit).run(space.start);
      if (trail) return trail;
    } else if (contains(window, goal.bounds)) {
      const goalCells = goals ? space.cellsWhere((shifts) => goals.overlaps(shifts)) : [];
      if (isEnclosed(space.leadingTo(goalCells))) return 'none';
    }
    if (isWhole) return 'none';
    // Beyond the level a larger window adds nothing to the map, and may as well grow fast.
    maxLength *= space.count > cellsBefore ? 2 : 8;
    cellsBefore = space.count;
  }
}

/** The shifts that a path to a box of whole shifts can pass, if it is no longer than `maxLength`. */
function windowFor(target: Box, maxLength: number): Box {
  const { dx, dy } = gapBetween(NO_WHOLE_SHIFT, target);
  // How far it can go on one axis, out and back together, since it must also close the gap on the other.
  const [alongX, alongY] = [dy, dx].map((gap) => Math.sqrt(maxLength * maxLength - gap * gap));
  const furthest = (along: number, edge: number): number => Math.ceil((along + Math.min(along, edge)) / 2);
  const window = box(
    -furthest(alongX, -target.left),
    -furthest(alongY, -target.top),
    furthest(alongX, target.right),
    furthest(alongY, target.bottom),
  );
  return intersection(shiftsWithin(window), ALL_SHIFTS);
}

/** Adds walls at the ends of the range, past which no sweep could follow a path. */
function withinRange({ body }: Mover, obstacles: Obstacles): Obstacles {
  obstacles.limit.budget.charge(body.colliders.length);
  const frame = shifted(body.colliders.reduce(union, NO_WHOLE_SHIFT), body.x, body.y);
  for (const direction of DIRECTIONS)
    obstacles.addSolid(shiftsPast(frame, { direction, at: direction.sign * toMillionths(RANGE) }));
  return obstacles;
}

function goalsIn(goal: Goal, window: Box, limit: RectLimit): BoxSet | undefined {
  const list = new BoxList();
  goal.forEachIn(window, (shifts) => limit.addTo(list, shifts));
  return list.length > 0 ? new BoxSet(list.edges, limit.budget) : undefined;
}
