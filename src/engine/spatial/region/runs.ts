import type { BoxList } from '../box-list.ts';
import { NONE, SlotSet } from './slot-set.ts';

/** Gives the index in the region of the rect for a run that begins at `top`. Its bottom is set when the run ends. */
export type OpenRect = (left: number, top: number, right: number) => number;

const START = 1;

/**
 * The longest runs of cells that are inside the region on the sweep line, each with the rect that it is drawing.
 * Slot n is the left edge of cell n. Changes are gathered for a whole line, and those that cancel leave a run whole.
 */
export class Runs {
  /** By slot: its x. */
  private readonly xs: Float64Array;
  /** By slot: 1 where a run starts, -1 where one ends, and otherwise 0; and how that is about to change. */
  private readonly steps: Int8Array;
  private readonly pending: Int8Array;
  /** The slots at which these two are not 0. */
  private readonly ends: SlotSet;
  private readonly changed: SlotSet;
  /** By the slot at which a run starts: the index of its rect in the region, or NONE. */
  private readonly rects: Int32Array;
  private readonly region: BoxList;

  constructor(xs: Float64Array, region: BoxList) {
    this.xs = xs;
    this.region = region;
    this.steps = new Int8Array(xs.length);
    this.pending = new Int8Array(xs.length);
    this.ends = new SlotSet(xs.length);
    this.changed = new SlotSet(xs.length);
    this.rects = new Int32Array(xs.length).fill(NONE);
  }

  /** The cells from `start` up to `end` enter the region if `step` is 1, and leave it if -1. */
  change(start: number, end: number, step: number): void {
    this.pending[start] += step;
    this.pending[end] -= step;
    this.changed.add(start);
    this.changed.add(end);
  }

  /** Ends the rects of the runs that have changed at `y`, and opens those of the new runs, from left to right. */
  settle(y: number, open: OpenRect): void {
    const { steps, pending, ends, rects, xs } = this;
    const slots = this.takeChanged();
    for (const slot of slots) {
      const start = this.startOfRunAt(slot);
      if (start === NONE || rects[start] === NONE) continue;
      this.region.setBottom(rects[start], y);
      rects[start] = NONE;
    }
    for (const slot of slots) {
      steps[slot] += pending[slot];
      pending[slot] = 0;
      if (steps[slot] === 0) ends.delete(slot);
      else ends.add(slot);
    }
    for (const slot of slots) {
      const start = this.startOfRunAt(slot);
      if (start !== NONE && rects[start] === NONE) rects[start] = open(xs[start], y, xs[ends.after(start)]);
    }
  }

  /** From left to right. */
  openRects(): Int32Array {
    return this.rects.filter((rect) => rect !== NONE);
  }

  private takeChanged(): number[] {
    const { changed } = this;
    const slots: number[] = [];
    for (let slot = changed.before(this.xs.length); slot !== NONE; slot = changed.before(slot)) {
      changed.delete(slot);
      if (this.pending[slot] !== 0) slots.push(slot);
    }
    return slots.reverse();
  }

  /** Of the run that starts at a slot, ends at it or passes through it; or NONE. */
  private startOfRunAt(slot: number): number {
    if (this.steps[slot] === START) return slot;
    const before = this.ends.before(slot);
    return before !== NONE && this.steps[before] === START ? before : NONE;
  }
}
