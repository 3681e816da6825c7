/** Enough for the edges of a million rects. Longer arrays are not kept. */
const MAX_KEPT = 2 ** 22;

interface Numbers<Self> {
  readonly length: number;
  subarray(start: number, end: number): Self;
}

/**
 * A typed array that one place in the code uses again and again. Fresh memory costs a page fault for every 4 KiB and
 * hastens full garbage collections, both of which show in a large join.
 */
export class Scratch<Kind extends Numbers<Kind>> {
  private kept: Kind;
  private readonly kind: new (
    length: number,
  ) => Kind;

  constructor(kind: new (length: number) => Kind) {
    this.kind = kind;
    this.kept = new kind(0);
  }

  /** An array with anything in it, good until the next call. */
  take(length: number): Kind {
    if (length > MAX_KEPT) return new this.kind(length);
    if (length > this.kept.length) this.kept = new this.kind(length);
    return this.kept.subarray(0, length);
  }
}
