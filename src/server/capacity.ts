import type { Settings } from './settings.ts';

/** What one process may hold: its part of the bounds on the whole service. */
export interface Capacity {
  /** Of the bodies in each queue of the main thread. */
  readonly smallJobBytes: number;
  /** How many may wait for each worker thread. */
  readonly shortJobs: number;
  readonly longJobs: number;
  readonly inFlightBytes: number;
}

const SMALL_JOB_BYTES = 128 * 2 ** 20;
/** Short jobs are soon done, so a burst of this many may wait, whatever `--queue` says. */
const SHORT_JOBS = 2048;

/** `index` counts the processes from 0. */
export function capacityOf({ workers, queue, inFlightBytes, limits }: Settings, index: number): Capacity {
  // Rounded so that the parts add up to the whole.
  const partOf = (whole: number): number => Math.floor((whole + index) / workers);
  return {
    smallJobBytes: partOf(SMALL_JOB_BYTES),
    shortJobs: partOf(Math.max(queue, SHORT_JOBS)),
    longJobs: partOf(queue),
    // With many processes, a mere part would refuse a large body whenever any other is in flight.
    inFlightBytes: Math.max(partOf(inFlightBytes), Math.min(inFlightBytes, limits.bodyBytes)),
  };
}
