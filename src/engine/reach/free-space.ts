import { Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, contains, grown, overlaps, union } from '../geometry/box.ts';
import { BoxTree, LEAF, ROOT, setEdges } from '../spatial/box-tree.ts';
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
    const region = regionOf({ cover: edgesOf([ALL_SHIFTS]), without: blocked }, budget, () =>
      requireFew(++count, budget),
    );
    const start = region.findIndex((free) => overlaps(free, NO_SHIFT));
    this.isStuck = start < 0;
    const boxes = this.isStuck ? [NO_SHIFT] : connectedTo(start, region, budget);
    const bounds = boxes.reduce(union);
    this.bounds = !this.isStuck && contains(grown(ALL_SHIFTS, -1), bounds) ? bounds : undefined;
    this.tree = new BoxTree(edgesOf(boxes), LEAF_SIZE, budget);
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

function edgesOf(boxes: readonly Box[]): Float64Array {
  const edges = new Float64Array(4 * boxes.length);
  for (let index = 0; index < boxes.length; index++) setEdges(edges, index, boxes[index], 0, 0);
  return edges;
}

const boxAt = (edges: Float64Array, index: number): Box =>
  box(edges[4 * index], edges[4 * index + 1], edges[4 * index + 2], edges[4 * index + 3]);
