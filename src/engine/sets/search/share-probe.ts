import { exactArea, nearestRatio, smallerArea } from '../areas.ts';
import { differClearly, MeasureProbe } from './probe.ts';

/** What the shared area is divided by: what either box covers, the probe's own box, the one that is found, or the smaller. */
export type Whole = 'union' | 'own' | 'found' | 'smaller';

/** A box that sticks out by a millionth is over 4e-16 short of a share of 1, which is more than rounding can make up. */
const isExact = (roughShare: number): boolean => roughShare === 0 || roughShare === 1;

/** Passes the boxes that share enough area with its own. Doubles decide where they can, and BigInt the close calls. */
export class ShareProbe extends MeasureProbe {
  private readonly whole: Whole;
  private readonly threshold: number;
  private readonly isInclusive: boolean;

  constructor(whole: Whole, threshold: number, isInclusive: boolean) {
    super(0, 0);
    this.whole = whole;
    this.threshold = threshold;
    this.isInclusive = isInclusive;
  }

  passes(edges: Float64Array, at: number): boolean {
    const { threshold } = this;
    const rough = this.roughScore(edges, at);
    const share = differClearly(rough, threshold) ? rough : this.value(edges, at);
    return this.isInclusive ? share >= threshold : share > threshold;
  }

  compare(first: Float64Array, firstAt: number, second: Float64Array, secondAt: number): number {
    const firstShare = this.roughScore(first, firstAt);
    const secondShare = this.roughScore(second, secondAt);
    if (isExact(firstShare) || isExact(secondShare)) return firstShare - secondShare;
    const [firstShared, firstWhole] = this.exactShare(first, firstAt);
    const [secondShared, secondWhole] = this.exactShare(second, secondAt);
    return Number(firstShared * secondWhole - secondShared * firstWhole);
  }

  value(edges: Float64Array, at: number): number {
    const rough = this.roughScore(edges, at);
    return isExact(rough) ? rough : nearestRatio(...this.exactShare(edges, at));
  }

  roughScore(edges: Float64Array, at: number): number {
    const width = this.sharedWidth(edges, at);
    const height = this.sharedHeight(edges, at);
    const shared = width * height;
    if (shared === 0) return this.shareWithoutArea(width, height, edges, at);
    const own = (this.right - this.left) * (this.bottom - this.top);
    const found = (edges[at + 2] - edges[at]) * (edges[at + 3] - edges[at + 1]);
    if (this.whole === 'union') return shared / (own - shared + found);
    return shared / (this.whole === 'smaller' ? Math.min(own, found) : this.whole === 'own' ? own : found);
  }

  /** Where only a line or a point is shared, a box has a share of 1 if that is all of it. */
  private shareWithoutArea(width: number, height: number, edges: Float64Array, at: number): number {
    const { whole } = this;
    if (whole === 'union') return 0;
    const isAllOfOwn = width === this.right - this.left && height === this.bottom - this.top;
    const isAllOfFound = width === edges[at + 2] - edges[at] && height === edges[at + 3] - edges[at + 1];
    return +((whole !== 'found' && isAllOfOwn) || (whole !== 'own' && isAllOfFound));
  }

  /** As a fraction, for a box that shares some area. */
  private exactShare(edges: Float64Array, at: number): [bigint, bigint] {
    const shared = exactArea(this.sharedWidth(edges, at), this.sharedHeight(edges, at));
    const own = exactArea(this.right - this.left, this.bottom - this.top);
    const found = exactArea(edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1]);
    if (this.whole === 'union') return [shared, own - shared + found];
    return [shared, this.whole === 'smaller' ? smallerArea(own, found) : this.whole === 'own' ? own : found];
  }
}
