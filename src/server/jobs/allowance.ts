/** How much a job may take in one place before it has to make room for lighter ones. */
export interface Allowance {
  /** Of the body, decompressed. It is limited apart, because parsing cannot be interrupted. */
  readonly bytes: number;
  /** In the units of a `Budget`. Unlike time, they do not grow when the machine is busy. */
  readonly work: number;
}

/** What may run on the main thread: a few milliseconds. */
export const SMALL: Allowance = { bytes: 64 * 1024, work: 500_000 };

/** What may run in a worker without counting as long: some tens of milliseconds. */
export const SHORT: Allowance = { bytes: 2 * 2 ** 20, work: 2_000_000 };
