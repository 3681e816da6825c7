import { compareLengths, lengthOf, roughSquare, type Shift } from '../geometry/exact.ts';
import { toUnits } from '../geometry/millionths.ts';
import { justBelow, Probe } from './probe.ts';

/** Passes the boxes whose nearest point is at most so many millionths away. */
export class DistanceProbe extends Probe {
  private readonly atMost: Shift;

  constructor(atMost: number) {
    super(justBelow(-atMost * atMost), atMost);
    this.atMost = { dx: atMost, dy: 0 };
  }

  closeness(edges: Float64Array, at: number): number {
    return -roughSquare(this.gapTo(edges, at));
  }

  passes(edges: Float64Array, at: number): boolean {
    return compareLengths(this.gapTo(edges, at), this.atMost) <= 0;
  }

  compare(edges: Float64Array, first: number, second: number): number {
    return compareLengths(this.gapTo(edges, second), this.gapTo(edges, first));
  }

  value(edges: Float64Array, at: number): number {
    return toUnits(lengthOf(this.gapTo(edges, at)));
  }

  private gapTo(edges: Float64Array, at: number): Shift {
    return {
      dx: Math.max(0, this.left - edges[at + 2], edges[at] - this.right),
      dy: Math.max(0, this.top - edges[at + 3], edges[at + 1] - this.bottom),
    };
  }
}
