import { compareLengths, lengthOf, roughSquare, type Shift } from '../../geometry/exact.ts';
import { toUnits } from '../../geometry/millionths.ts';
import { MeasureProbe } from './probe.ts';

/** Passes the boxes whose nearest point is at most so many millionths away. */
export class DistanceProbe extends MeasureProbe {
  private readonly atMost: Shift;

  constructor(atMost: number) {
    super(atMost, atMost);
    this.atMost = { dx: atMost, dy: 0 };
  }

  passes(edges: Float64Array, at: number): boolean {
    return compareLengths(this.gapTo(edges, at), this.atMost) <= 0;
  }

  roughScore(edges: Float64Array, at: number): number {
    return -roughSquare(this.gapTo(edges, at));
  }

  compare(first: Float64Array, firstAt: number, second: Float64Array, secondAt: number): number {
    return compareLengths(this.gapTo(second, secondAt), this.gapTo(first, firstAt));
  }

  value(edges: Float64Array, at: number): number {
    return toUnits(lengthOf(this.gapTo(edges, at)));
  }

  private gapTo(edges: Float64Array, at: number): Shift {
    return { dx: Math.max(0, -this.sharedWidth(edges, at)), dy: Math.max(0, -this.sharedHeight(edges, at)) };
  }
}
