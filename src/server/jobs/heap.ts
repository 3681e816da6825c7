// V8 aborts the whole process when one large allocation, such as the text of a body, passes a worker's heap limit. So that
// limit is set out of reach, and each worker holds itself to `--worker-memory` whenever its job checks in.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { ResourceLimits } from 'node:worker_threads';
import type { Limits } from '../../../schemas/limits.ts';
import { outOfMemory } from '../refusals.ts';

const MEBIBYTE = 2 ** 20;
/** A scene lives as long as its request, and is copied once more for each collection of a small young generation. */
const YOUNG_MEBIBYTES = 192;
/** Garbage may take the heap this far past the limit, so that a job near the limit is not collected at every check. */
const SLACK = 1.25;
const CHECK_MILLISECONDS = 5;
const UNTIDY_BYTES = 200e6;

/** Leaves room for the two steps that cannot check in: parsing the largest body, and writing the largest answer. */
export function resourceLimitsFor(mebibytes: number, { bodyBytes, values, responseBytes }: Limits): ResourceLimits {
  // A character can take two bytes, and is held up to three times while a text is built. A value is at most a small object.
  const room = 6 * (bodyBytes + responseBytes) + 128 * Math.min(values, bodyBytes);
  return {
    maxOldGenerationSizeMb: Math.ceil(SLACK * mebibytes + room / MEBIBYTE),
    maxYoungGenerationSizeMb: Math.min(YOUNG_MEBIBYTES, mebibytes / 4),
  };
}

const usedBytes = (): number => getHeapStatistics().used_heap_size;

/** The heap of the worker that makes it. */
export class Heap {
  private nextCheck = 0;
  private tidyBytes = 0;
  private readonly maxBytes: number;
  private readonly collect: () => void;

  constructor(mebibytes: number) {
    this.maxBytes = mebibytes * MEBIBYTE;
    setFlagsFromString('--expose-gc');
    this.collect = runInNewContext('gc');
  }

  /** Refuses the running job if it holds too much. */
  requireRoom(): void {
    const now = performance.now();
    if (now < this.nextCheck) return;
    this.nextCheck = now + CHECK_MILLISECONDS;
    if (usedBytes() <= SLACK * this.maxBytes) return;
    this.collect();
    if (usedBytes() > this.maxBytes) throw outOfMemory();
  }

  /**
   * After a large job nearly all of the heap is garbage. V8 would let the next job pile its own on top; collecting it now is
   * quick, since so little is alive.
   */
  tidy(): void {
    if (usedBytes() < this.tidyBytes + Math.min(UNTIDY_BYTES, this.maxBytes)) return;
    this.collect();
    this.tidyBytes = usedBytes();
  }
}
