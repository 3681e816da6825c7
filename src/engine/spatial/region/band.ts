import type { Budget } from '../../budget.ts';
import type { BoxList } from '../box-list.ts';
import { rankOf, sortedIndexes } from '../sorted-indexes.ts';
import { CoverTree } from './cover-tree.ts';
import { type OpenRect, Runs } from './runs.ts';

/** Boxes with area, and the part that each plays. */
export interface Boxes {
  readonly edges: Float64Array;
  readonly parts: Uint8Array;
}

/** The sweep line on its way through one horizontal band, with cells cut at the edges of just the boxes there. */
export class Band {
  private readonly boxes: Boxes;
  private readonly members: readonly number[];
  /** By member: the slots of its left and its right edge. */
  private readonly slots: Uint32Array;
  private readonly runs: Runs;
  private readonly tree: CoverTree;
  private readonly budget: Budget;

  /** `members` are indexes of boxes: first those that reach in from the band above, and then the rest by their tops. */
  constructor(boxes: Boxes, members: readonly number[], region: BoxList, budget: Budget) {
    const xs = new Float64Array(2 * members.length);
    for (let member = 0; member < members.length; member++) {
      xs[2 * member] = boxes.edges[4 * members[member]];
      xs[2 * member + 1] = boxes.edges[4 * members[member] + 2];
    }
    this.boxes = boxes;
    this.members = members;
    this.budget = budget;
    this.slots = new Uint32Array(xs.length);
    this.runs = new Runs(assignSlots(xs, this.slots, budget), region);
    this.tree = new CoverTree(xs.length, this.runs, budget);
  }

  /** Takes over from the band above: its first `count` members, and the rects that it left open. */
  resume(count: number, openRects: Int32Array): void {
    const { parts } = this.boxes;
    // With the boxes that take away coming first, cells only ever enter the region.
    const order = Array.from({ length: count }, (_, member) => member);
    order.sort((a, b) => parts[this.members[b]] - parts[this.members[a]]);
    for (const member of order) this.change(member, 1);
    let next = 0;
    this.runs.settle(Number.NaN, () => openRects[next++]);
  }

  /** Sweeps from the top of member `first` down to just above `limit`, and returns the rects that are then open. */
  sweep(first: number, limit: number, open: OpenRect): Int32Array {
    const { members } = this;
    const { edges } = this.boxes;
    const bottoms = new Float64Array(members.length);
    for (let member = 0; member < members.length; member++) bottoms[member] = edges[4 * members[member] + 3];
    const byBottom = sortedIndexes(bottoms, this.budget);
    const topOf = (member: number): number => (member < members.length ? edges[4 * members[member] + 1] : Infinity);
    const bottomOf = (rank: number): number => (rank < members.length ? bottoms[byBottom[rank]] : Infinity);
    for (let coming = first, going = 0; ; ) {
      const y = Math.min(topOf(coming), bottomOf(going));
      if (y >= limit) return this.runs.openRects();
      // Boxes come before others go, so that where one continues another nothing changes on the way.
      while (topOf(coming) === y) this.change(coming++, 1);
      const gone = going;
      while (bottomOf(going) === y) going++;
      for (let rank = going - 1; rank >= gone; rank--) this.change(byBottom[rank], -1);
      this.runs.settle(y, open);
    }
  }

  private change(member: number, step: 1 | -1): void {
    this.tree.change(this.slots[2 * member], this.slots[2 * member + 1], this.boxes.parts[this.members[member]], step);
  }
}

/** Returns the distinct values of `xs` in order, and puts the index that each x has among them into `slots`. */
function assignSlots(xs: Float64Array, slots: Uint32Array, budget: Budget): Float64Array {
  budget.charge(16 * xs.length);
  const sorted = xs.slice().sort();
  let count = 0;
  for (const x of sorted) if (count === 0 || sorted[count - 1] !== x) sorted[count++] = x;
  const distinct = sorted.subarray(0, count);
  for (let at = 0; at < xs.length; at++) slots[at] = rankOf(xs[at], distinct);
  return distinct;
}
