/** Far more than the relative rounding error of a few operations on doubles. It only picks the arithmetic, never an answer. */
const MARGIN = 2 ** -40;

/** A little less than a rough figure, and so certainly less than the exact one. */
export const justBelow = (rough: number): number => rough - Math.abs(rough) * MARGIN;

/**
 * A measure and its threshold, applied between one box, the probe's own, and the boxes that a search comes to.
 * These are given as a run of four edges from `edges[at]` on.
 */
export abstract class Probe {
  /** The least closeness that is worth a look. A search for the best raises it as it goes. */
  floor = 0;
  protected left = 0;
  protected top = 0;
  protected right = 0;
  protected bottom = 0;
  protected area = 0;
  private readonly leastPassing: number;
  private readonly reach: number;

  /** A box can pass only with this closeness, and only if it is within `reach` on both axes. */
  constructor(leastPassing: number, reach: number) {
    this.reach = reach;
    this.leastPassing = leastPassing;
  }

  /** Makes this box the probe's own, for a new search. */
  moveTo(edges: Float64Array, at: number): void {
    this.left = edges[at];
    this.top = edges[at + 1];
    this.right = edges[at + 2];
    this.bottom = edges[at + 3];
    this.area = areaAt(edges, at);
    this.floor = this.leastPassing;
  }

  /** Whether a box is near enough to matter. The outcome is hard to predict, so it takes no branches. */
  reaches(edges: Float64Array, at: number): boolean {
    const { left, top, right, bottom, reach } = this;
    const across = +(edges[at] <= right + reach) & +(left - reach <= edges[at + 2]);
    return (across & +(edges[at + 1] <= bottom + reach) & +(top - reach <= edges[at + 3])) === 1;
  }

  /**
   * For a box within reach: roughly, the best that any box can do which lies in it and has at least this area.
   * Higher is better.
   */
  abstract closeness(edges: Float64Array, at: number, leastArea: number): number;

  /** Whether a box passes the test, exactly. */
  abstract passes(edges: Float64Array, at: number): boolean;

  /** Of two boxes that pass: positive, zero or negative as the first is exactly better than, as good as or worse than the second. */
  abstract compare(edges: Float64Array, first: number, second: number): number;

  /** The measure of a box that passes, as an answer gives it. */
  abstract value(edges: Float64Array, at: number): number;
}

export const areaAt = (edges: Float64Array, at: number): number =>
  (edges[at + 2] - edges[at]) * (edges[at + 3] - edges[at + 1]);
