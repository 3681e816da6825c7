import { Probe } from './probe.ts';

/** Passes the boxes that leave at most a given gap on each axis. A negative gap asks for that much overlap. */
export class GapProbe extends Probe {
  passes(edges: Float64Array, at: number): boolean {
    return -this.sharedWidth(edges, at) <= this.reachX && -this.sharedHeight(edges, at) <= this.reachY;
  }
}
