import type { Budget } from '../../budget.ts';
import { Scratch } from '../scratch.ts';
import type { Runs } from './runs.ts';

/** The part that a box plays. Each is one bit, so that a number from 0 to 7 tells which parts cover a place. */
export const COVER = 1;
export const WITHIN = 2;
export const WITHOUT = 4;
const INSIDE = COVER | WITHIN;

/** A set of such numbers is a byte. `JOINED[256 * parts + set]` is that set once `parts` cover all of its places too. */
const JOINED = Uint8Array.from({ length: 8 * 256 }, (_, at) => {
  let joined = 0;
  for (let parts = 0; parts < 8; parts++) if (at & (1 << parts)) joined |= 1 << (parts | (at >> 8));
  return joined;
});
const UNCOVERED = 1 << 0;

/** A sweep is done with each tree before it makes the next. */
const countLists = new Scratch(Int32Array);

/**
 * A segment tree over the cells of the sweep line, which knows what covers each. When a box comes or goes, it tells
 * `runs` just which cells enter or leave the region. A node knows every mix of parts that occurs below it, so the time
 * depends on how much changes and not on how many boxes are piled up. Node 1 is the root, and n has 2n and 2n + 1.
 */
export class CoverTree {
  private readonly width: number;
  /** By node and part: how many boxes cover this node, but not its parent. */
  private readonly counts: Int32Array;
  /** By node: the parts whose count is not 0, and the set of mixes among its cells, leaving its ancestors aside. */
  private readonly parts: Uint8Array;
  private readonly mixes: Uint8Array;
  private readonly runs: Runs;
  private readonly budget: Budget;
  // The change at hand.
  private start = 0;
  private end = 0;
  private part = 0;
  private step = 0;

  constructor(cells: number, runs: Runs, budget: Budget) {
    this.width = 2 ** (32 - Math.clz32(cells));
    this.counts = countLists.take(3 * 2 * this.width).fill(0);
    this.parts = new Uint8Array(2 * this.width);
    this.mixes = new Uint8Array(2 * this.width).fill(UNCOVERED);
    this.runs = runs;
    this.budget = budget;
  }

  /** Adds a box over the cells from `start` up to `end` if `step` is 1, and removes it if -1. */
  change(start: number, end: number, part: number, step: 1 | -1): void {
    this.start = start;
    this.end = end;
    this.part = part;
    this.step = step;
    this.budget.charge(30);
    this.update(1, 0, this.width, 0);
  }

  private update(node: number, low: number, high: number, above: number): void {
    if (this.start <= low && high <= this.end) {
      this.count(node, low, high, above);
    } else {
      const middle = (low + high) >> 1;
      if (this.start < middle) this.update(2 * node, low, middle, above | this.parts[node]);
      if (middle < this.end) this.update(2 * node + 1, middle, high, above | this.parts[node]);
    }
    this.refresh(node);
  }

  private count(node: number, low: number, high: number, above: number): void {
    const { counts, parts, part, step } = this;
    const at = 3 * node + (part >> 1);
    const before = counts[at];
    counts[at] += step;
    if (before > 0 && counts[at] > 0) return;
    // The cells that change are found while this node is without the part: before it comes, or after it goes.
    parts[node] &= ~part;
    this.refresh(node);
    if (!(above & part)) this.report(node, low, high, above);
    if (step > 0) parts[node] |= part;
  }

  /** Finds the cells for which the part at hand decides whether they are inside. */
  private report(node: number, low: number, high: number, above: number): void {
    const deciding = 1 << (INSIDE & ~this.part);
    const mixes = JOINED[256 * above + this.mixes[node]];
    if (mixes === deciding) {
      this.runs.change(low, high, this.part === WITHOUT ? -this.step : this.step);
    } else if (mixes & deciding) {
      const middle = (low + high) >> 1;
      this.budget.charge(2);
      this.report(2 * node, low, middle, above | this.parts[node]);
      this.report(2 * node + 1, middle, high, above | this.parts[node]);
    }
  }

  private refresh(node: number): void {
    const { mixes } = this;
    const below = node < this.width ? mixes[2 * node] | mixes[2 * node + 1] : UNCOVERED;
    mixes[node] = JOINED[256 * this.parts[node] + below];
  }
}
