import { Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, contains, grown, overlaps } from '../geometry/box.ts';
import { boxAt } from '../spatial/box-list.ts';
import { BoxTree, LEAF, ROOT } from '../spatial/box-tree.ts';
import { regionOf } from '../spatial/region/region.ts';
import { connectedTo } from './connected.ts';
import { ALL_SHIFTS, NO_SHIFT } from './shifts.ts';

const LEAF_SIZE = 16;

/** The shifts that a mover can get to from where it stands, without passing through one that is blocked. */
export class FreeSpace {
  readonly isStuck: boolean;
  /** The box around the shifts; undefined if it is stuck, or they go on without end. */
  readonly bounds: Box | undefined;
  private readonly tree: BoxTree;
  private readonly budget: Budget;

  /** `blocked` are boxes of shifts, as runs of four edges. */
  constructor(blocked: Float64Array, budget: Budget) {
    let count = 0;
    const parts = { cover: edgesOf(ALL_SHIFTS), without: blocked };
    const region = regionOf(parts, budget, () => requireFew(++count, budget));
    let start = 0;
    while (start < count && !overlaps(boxAt(region, start), NO_SHIFT)) start++;
    this.isStuck = start === count;
    this.tree = new BoxTree(this.isStuck ? edgesOf(NO_SHIFT) : connectedTo(start, region, budget), LEAF_SIZE, budget);
    const bounds = boxAt(this.tree.bounds, ROOT);
    this.bounds = !this.isStuck && contains(grown(ALL_SHIFTS, -1), bounds) ? bounds : undefined;
    this.budget = budget;
  }

  /** Whether the mover can get to one of these shifts. */
  meets(shifts: Box): boolean {
    const { left, top, right, bottom } = shifts;
    if (top < bottom) return this.some(shifts, () => true);
    // A mover one millionth high holds a point only on its way between two whole shifts, which may lie in two boxes.
    return this.some(box(left, top - 1, right, top), (above) =>
      this.meets(box(Math.max(left, above.left), top, Math.min(right, above.right), top + 1)),
    );
  }

  /** Whether one of its boxes overlaps an area and passes a test. The search ends at the first that does. */
  private some(area: Box, test: (free: Box) => boolean, node = ROOT): boolean {
    const { bounds, edges, starts, ends, seconds } = this.tree;
    this.budget.charge(2);
    if (!overlaps(area, boxAt(bounds, node))) return false;
    if (seconds[node] !== LEAF) return this.some(area, test, node + 1) || this.some(area, test, seconds[node]);
    this.budget.charge(LEAF_SIZE);
    for (let place = starts[node]; place < ends[node]; place++) {
      const free = boxAt(edges, place);
      if (overlaps(area, free) && test(free)) return true;
    }
    return false;
  }
}

/** Bounds the memory: n bars that cross leave some n² boxes free, and each rect of a mover meets each rect in its way. */
export function requireFew(boxes: number, { limits }: Budget): void {
  if (boxes <= limits.pairs) return;
  const reason =
    `The space around the object falls into more than ${limits.pairs.toLocaleString('en-US')} rects (limit "pairs"). ` +
    'Give the object a simpler shape, or ask about a part of the level.';
  throw new Refusal('limit_exceeded', reason, { limit: 'pairs' });
}

const edgesOf = ({ left, top, right, bottom }: Box): Float64Array => Float64Array.of(left, top, right, bottom);
