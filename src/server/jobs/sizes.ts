/** The largest job that a thread takes on. One that proves larger starts again on the next thread. */
export interface JobSize {
  /** Of the decompressed body. It is limited separately, because parsing cannot be interrupted. */
  readonly bytes: number;
  /** In the units of a `Budget`. Unlike time, they do not grow when the machine is busy. */
  readonly work: number;
}

/** For the main thread: a few milliseconds. */
export const SMALL: JobSize = { bytes: 64 * 1024, work: 500_000 };

/** Some tens of milliseconds. */
export const SHORT: JobSize = { bytes: 2 * 2 ** 20, work: 2_000_000 };

export const LONG: JobSize = { bytes: Infinity, work: Infinity };
