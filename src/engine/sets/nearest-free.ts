import type { Budget } from '../budget.ts';
import { type Box, box, contains, grown, intersection, overlaps, shifted } from '../geometry/box.ts';
import { compareLengths, type Shift } from '../geometry/exact.ts';
import type { BoxIndex } from '../spatial/box-index.ts';
import { compareShifts, cutOut, holeOf, isEmpty, shortestShiftIn } from '../spatial/shifts.ts';

/**
 * The shortest of the `allowed` shifts, no longer than `maxDistance`, after which `mover` overlaps no obstacle.
 * It searches squares of doubling size around the start, so obstacles far beyond the answer are never looked at.
 */
export function nearestFreeShift(
  mover: Box,
  obstacles: BoxIndex,
  allowed: Box,
  maxDistance: number,
  budget: Budget,
): Shift | undefined {
  if (isEmpty(allowed)) return undefined;
  const search = new ShiftSearch(mover, obstacles, budget);
  const first = shortestShiftIn(allowed);
  if (!obstacles.overlaps(shifted(mover, first.dx, first.dy))) return isWithin(first, maxDistance) ? first : undefined;

  let searched: Box | undefined;
  const size = Math.max(1, mover.right - mover.left, mover.bottom - mover.top);
  for (let next = size + Math.max(Math.abs(first.dx), Math.abs(first.dy)); ; next *= 2) {
    const radius = Math.min(next, maxDistance);
    const square = box(-radius, -radius, radius, radius);
    const shifts = intersection(square, allowed);
    if (!isEmpty(shifts))
      for (const part of searched ? cutOut(shifts, grown(searched, 1)) : [shifts]) search.explore(part);
    if (search.best && isWithin(search.best, radius)) return search.best;
    if (radius === maxDistance || (!search.best && contains(square, allowed))) return undefined;
    searched = square;
  }
}

const isWithin = (shift: Shift, distance: number): boolean =>
  distance === Infinity || compareLengths(shift, { dx: distance, dy: 0 }) <= 0;

/** A box of shifts that is still to be explored. The holes that overlap it are among the first `holeCount`. */
interface Part {
  readonly shifts: Box;
  readonly shortest: Shift;
  readonly holeCount: number;
}

/** Branch and bound: cuts one hole after another out of the shifts, and drops every part that cannot beat the best so far. */
class ShiftSearch {
  best: Shift | undefined = undefined;
  private readonly mover: Box;
  private readonly obstacles: BoxIndex;
  private readonly budget: Budget;

  constructor(mover: Box, obstacles: BoxIndex, budget: Budget) {
    this.mover = mover;
    this.obstacles = obstacles;
    this.budget = budget;
  }

  explore(all: Box): void {
    if (!this.isBetter(shortestShiftIn(all))) return;
    const { mover } = this;
    const swept = box(mover.left + all.left, mover.top + all.top, mover.right + all.right, mover.bottom + all.bottom);
    const holes = this.obstacles.overlapping(swept).map((obstacle) => holeOf(obstacle, mover));
    const pending = [partOf(all, holes.length)];
    for (let part = pending.pop(); part; part = pending.pop()) {
      if (!this.isBetter(part.shortest)) continue;
      this.budget.charge(20 + part.holeCount);
      const count = moveOverlappingToFront(holes, part);
      if (count === 0) {
        this.best = part.shortest;
      } else {
        const hole = mostCentral(holes, count, part.shifts);
        for (const piece of cutOut(part.shifts, hole)) pending.push(partOf(piece, count));
      }
    }
  }

  private isBetter(shift: Shift): boolean {
    return !this.best || compareShifts(shift, this.best) < 0;
  }
}

const partOf = (shifts: Box, holeCount: number): Part => ({ shifts, shortest: shortestShiftIn(shifts), holeCount });

/** Returns how many overlap the part. Only the part's own holes are reordered, so one list serves all pending parts. */
function moveOverlappingToFront(holes: Box[], { shifts, holeCount }: Part): number {
  let count = 0;
  for (let index = 0; index < holeCount; index++) {
    const hole = holes[index];
    if (!overlaps(hole, shifts)) continue;
    holes[index] = holes[count];
    holes[count++] = hole;
  }
  return count;
}

/** The hole that leaves the smallest margins. It halves a large box of shifts, and covers most of a small one. */
function mostCentral(holes: readonly Box[], count: number, { left, top, right, bottom }: Box): Box {
  let best = holes[0];
  let bestMargins = Infinity;
  for (let index = 0; index < count; index++) {
    const hole = holes[index];
    const margins =
      squared(hole.left - left) + squared(hole.top - top) + squared(right - hole.right) + squared(bottom - hole.bottom);
    if (margins < bestMargins) {
      best = hole;
      bestMargins = margins;
    }
  }
  return best;
}

const squared = (margin: number): number => (margin > 0 ? margin * margin : 0);
