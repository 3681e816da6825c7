import { areaAt, justBelow, Probe } from './probe.ts';

/** Of what the shared area is a share: of what either box covers, of the probe's own box, or of the one that is found. */
export type Whole = 'union' | 'own' | 'found';

/** A share of 1, in the millionths in which thresholds are held. */
const ALL = 1e6;

/** Passes the boxes that share enough area with its own. Doubles decide where they can, and BigInt the close calls. */
export class ShareProbe extends Probe {
  private readonly whole: Whole;
  private readonly threshold: number;
  private readonly isInclusive: boolean;

  constructor(whole: Whole, threshold: number, isInclusive: boolean) {
    // A share of 0 never passes, and none is above 1.
    super(threshold === ALL && !isInclusive ? Infinity : Math.max(Number.MIN_VALUE, justBelow(threshold / ALL)), 0);
    this.whole = whole;
    this.threshold = threshold;
    this.isInclusive = isInclusive;
  }

  closeness(edges: Float64Array, at: number, leastArea: number): number {
    const shared = this.sharedWidth(edges, at) * this.sharedHeight(edges, at);
    if (this.whole === 'union') return shared && shared / (this.area - shared + Math.max(leastArea, shared));
    if (this.whole === 'found') return leastArea > shared ? shared / leastArea : 1;
    return this.area > 0 ? shared / this.area : +this.liesIn(edges, at);
  }

  passes(edges: Float64Array, at: number): boolean {
    const share = this.value(edges, at);
    const threshold = this.threshold / ALL;
    if (justBelow(share) > threshold) return true;
    if (share === 0 || share < justBelow(threshold)) return false;
    const [shared, whole] = this.exactShare(edges, at);
    const excess = shared * BigInt(ALL) - whole * BigInt(this.threshold);
    return this.isInclusive ? excess >= 0n : excess > 0n;
  }

  compare(edges: Float64Array, first: number, second: number): number {
    const firstShare = this.value(edges, first);
    const secondShare = this.value(edges, second);
    if (justBelow(firstShare) > secondShare || justBelow(secondShare) > firstShare) return firstShare - secondShare;
    const [firstShared, firstWhole] = this.exactShare(edges, first);
    const [secondShared, secondWhole] = this.exactShare(edges, second);
    return Number(firstShared * secondWhole - secondShared * firstWhole);
  }

  value(edges: Float64Array, at: number): number {
    const area = areaAt(edges, at);
    return this.whole === 'found' && area === 0 ? +this.holds(edges, at) : this.closeness(edges, at, area);
  }

  /** A share above 0 as a fraction. */
  private exactShare(edges: Float64Array, at: number): [bigint, bigint] {
    const shared = exactArea(this.sharedWidth(edges, at), this.sharedHeight(edges, at));
    // Only a box without area, which then lies in the other, has a share without sharing any.
    if (shared === 0n) return [1n, 1n];
    const own = exactArea(this.right - this.left, this.bottom - this.top);
    const found = exactArea(edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1]);
    return [shared, this.whole === 'union' ? own + found - shared : this.whole === 'own' ? own : found];
  }

  private sharedWidth(edges: Float64Array, at: number): number {
    return Math.min(this.right, edges[at + 2]) - Math.max(this.left, edges[at]);
  }

  private sharedHeight(edges: Float64Array, at: number): number {
    return Math.min(this.bottom, edges[at + 3]) - Math.max(this.top, edges[at + 1]);
  }

  private liesIn(edges: Float64Array, at: number): boolean {
    return (
      edges[at] <= this.left && edges[at + 1] <= this.top && this.right <= edges[at + 2] && this.bottom <= edges[at + 3]
    );
  }

  private holds(edges: Float64Array, at: number): boolean {
    return (
      this.left <= edges[at] && this.top <= edges[at + 1] && edges[at + 2] <= this.right && edges[at + 3] <= this.bottom
    );
  }
}

const exactArea = (width: number, height: number): bigint => BigInt(width) * BigInt(height);
