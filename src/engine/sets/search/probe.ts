import { max, min } from '../../spatial/box-tree.ts';

/** Far more than the relative rounding error of a few operations on doubles. It only picks the arithmetic, never an answer. */
const MARGIN = 2 ** -40;

export const differClearly = (a: number, b: number): boolean => Math.abs(a - b) > Math.abs(b) * MARGIN;

/**
 * A test between one box, the probe's own, and the boxes that a search comes to. These are given as a run of four edges
 * from `edges[at]` on.
 *
 * Searches rely on one property of every test: a box never does worse when one of its edges moves toward the same edge of
 * the probe's box.
 */
export abstract class Probe {
  protected left = 0;
  protected top = 0;
  protected right = 0;
  protected bottom = 0;
  protected readonly reachX: number;
  protected readonly reachY: number;

  /** A box can pass only if it is at most this far away on each axis. */
  constructor(reachX: number, reachY: number) {
    this.reachX = reachX;
    this.reachY = reachY;
  }

  /** Makes this box the probe's own. */
  moveTo(edges: Float64Array, at: number): void {
    this.left = edges[at];
    this.top = edges[at + 1];
    this.right = edges[at + 2];
    this.bottom = edges[at + 3];
  }

  /** Whether a box is near enough to matter. With `&` it is one unpredictable branch for the caller, and not four. */
  reaches(edges: Float64Array, at: number): boolean {
    const { left, top, right, bottom, reachX, reachY } = this;
    const across = +(edges[at] <= right + reachX) & +(left - reachX <= edges[at + 2]);
    return (across & +(edges[at + 1] <= bottom + reachY) & +(top - reachY <= edges[at + 3])) === 1;
  }

  /** Of all boxes whose edges lie between those of `outer` and of `inner`, writes the one that does best into `bestCase`. */
  writeBestCase(outer: Float64Array, inner: Float64Array, at: number, bestCase: Float64Array): void {
    bestCase[0] = max(outer[at], min(this.left, inner[at]));
    bestCase[1] = max(outer[at + 1], min(this.top, inner[at + 1]));
    bestCase[2] = min(outer[at + 2], max(this.right, inner[at + 2]));
    bestCase[3] = min(outer[at + 3], max(this.bottom, inner[at + 3]));
  }

  /** Whether a box within reach passes the test, exactly. */
  abstract passes(edges: Float64Array, at: number): boolean;

  /** How far a box overlaps the probe's own on the x axis. It is negative if there is space between them. */
  protected sharedWidth(edges: Float64Array, at: number): number {
    return min(this.right, edges[at + 2]) - max(this.left, edges[at]);
  }

  protected sharedHeight(edges: Float64Array, at: number): number {
    return min(this.bottom, edges[at + 3]) - max(this.top, edges[at + 1]);
  }
}

/** A probe whose test is a measure and a threshold, so that it can also rank the boxes that pass. */
export abstract class MeasureProbe extends Probe {
  /** Higher is better. It is computed in doubles, so it decides only between boxes whose scores differ clearly. */
  abstract roughScore(edges: Float64Array, at: number): number;

  /** Positive, zero or negative as the first box is exactly better than, as good as or worse than the second. */
  abstract compare(first: Float64Array, firstAt: number, second: Float64Array, secondAt: number): number;

  /** The measure as an answer gives it. */
  abstract value(edges: Float64Array, at: number): number;
}
