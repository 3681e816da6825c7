import { type Box, box } from './box.ts';
import type { Axis } from './direction.ts';
import { compareProducts } from './exact.ts';
import type { SearchMetric } from './search-metric.ts';

/** A time on a path, as an exact fraction: 0 at its start, 1 at its end. */
export interface Moment {
  numerator: number;
  denominator: number;
}

export const moment = (numerator: number, denominator: number): Moment => ({ numerator, denominator });

export function compareMoments(a: Moment, b: Moment): number {
  return compareProducts(a.numerator, b.denominator, b.numerator, a.denominator);
}

export const timeOf = ({ numerator, denominator }: Moment): number => numerator / denominator;

/** In sizes of the travelling box. */
const SHORT = 4;

/**
 * A box that travels in a straight line; a ray is the path of a point.
 * Searches ask about many boxes, so the answer of `meets` is left in fields and not in a new object.
 */
export class SweepPath implements SearchMetric {
  readonly start = box(0, 0, 0, 0);
  dx = 0;
  dy = 0;
  /** A search may skip what the path reaches later than this. */
  horizon = 1;
  /** Where a search along this path puts the rect that it is visiting, so that it need not make a box for each. */
  readonly visited = box(0, 0, 0, 0);

  /** When the boxes come into range on both axes. Negative if that was before the start. */
  readonly enter = moment(0, 1);
  readonly leave = moment(0, 1);
  /** The axis on which they come into range last, or `corner` for both at once. */
  enteredOn: Axis | 'corner' = 'corner';

  /** Starts the path at `shape`, shifted by x, y. To meet anything, dx or dy must not be 0. */
  aim(shape: Box, x: number, y: number, dx: number, dy: number): this {
    const { start } = this;
    start.left = shape.left + x;
    start.top = shape.top + y;
    start.right = shape.right + x;
    start.bottom = shape.bottom + y;
    this.dx = dx;
    this.dy = dy;
    return this;
  }

  /** Whether it is quicker to search the one box around the path than to follow it. */
  isShort(): boolean {
    const { start, dx, dy } = this;
    return Math.abs(dx) <= SHORT * (start.right - start.left) && Math.abs(dy) <= SHORT * (start.bottom - start.top);
  }

  /** Sets `swept` to the box around the whole path. Half of d - |d| is the lesser of d and 0, without a branch. */
  boxAround(swept: Box): Box {
    const { start, dx, dy } = this;
    swept.left = start.left + 0.5 * (dx - Math.abs(dx));
    swept.top = start.top + 0.5 * (dy - Math.abs(dy));
    swept.right = start.right + 0.5 * (dx + Math.abs(dx));
    swept.bottom = start.bottom + 0.5 * (dy + Math.abs(dy));
    return swept;
  }

  /** Whether the travelling box overlaps `other` at some time after the start; with `touching`, edges count. */
  meets(other: Box, touching: boolean): boolean {
    const { start, dx, dy, enter, leave } = this;
    const leeway = touching ? 1 : 0;
    const lengthX = Math.abs(dx);
    const lengthY = Math.abs(dy);
    // How far to go on each axis to come into range, and to leave it.
    let nearX = dx < 0 ? start.left - other.right : other.left - start.right;
    let farX = dx < 0 ? start.right - other.left : other.right - start.left;
    let nearY = dy < 0 ? start.top - other.bottom : other.top - start.bottom;
    let farY = dy < 0 ? start.bottom - other.top : other.bottom - start.top;
    if (nearX >= lengthX + leeway || nearY >= lengthY + leeway) return false;
    if (farX <= (dx === 0 ? -leeway : 0) || farY <= (dy === 0 ? -leeway : 0)) return false;

    // An axis without motion is in range for all time: from -1/0 to 1/0.
    if (dx === 0) {
      nearX = -1;
      farX = 1;
    } else if (dy === 0) {
      nearY = -1;
      farY = 1;
    }
    const xEntersLater = compareProducts(nearX, lengthY, nearY, lengthX);
    const xLeavesLater = compareProducts(farX, lengthY, farY, lengthX);
    enter.numerator = xEntersLater > 0 ? nearX : nearY;
    enter.denominator = xEntersLater > 0 ? lengthX : lengthY;
    leave.numerator = xLeavesLater < 0 ? farX : farY;
    leave.denominator = xLeavesLater < 0 ? lengthX : lengthY;
    this.enteredOn = xEntersLater === 0 ? 'corner' : xEntersLater > 0 ? 'x' : 'y';
    return compareMoments(enter, leave) < leeway;
  }

  /**
   * Roughly when the path reaches the box at `edges[at]`, or Infinity if it does not. Division rounds monotonically,
   * so this is never later than the rounded time of anything inside that box, and is safe to prune by.
   */
  rank(edges: Float64Array, at: number): number {
    const { start, dx, dy } = this;
    const toLeft = edges[at] - start.right;
    const toTop = edges[at + 1] - start.bottom;
    const toRight = edges[at + 2] - start.left;
    const toBottom = edges[at + 3] - start.top;
    // Most boxes lie outside the one around the path, which takes no division to see.
    if (toLeft > Math.max(0, dx) || toRight < Math.min(0, dx) || toTop > Math.max(0, dy) || toBottom < Math.min(0, dy))
      return Infinity;
    const enter = Math.max(0, entryTime(toLeft, toRight, dx), entryTime(toTop, toBottom, dy));
    return enter <= exitTime(toLeft, toRight, dx) && enter <= exitTime(toTop, toBottom, dy) ? enter : Infinity;
  }
}

/** When something that starts at 0 and goes `length` comes into the range from `low` to `high`. */
export function entryTime(low: number, high: number, length: number): number {
  if (length === 0) return low <= 0 && high >= 0 ? -Infinity : Infinity;
  return (length > 0 ? low : high) / length;
}

export function exitTime(low: number, high: number, length: number): number {
  return length === 0 ? Infinity : (length > 0 ? high : low) / length;
}
