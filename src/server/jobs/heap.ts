// V8 aborts the whole process when one large allocation, such as the text of a body, passes a worker's heap limit. So that
// limit is set out of reach, and each worker holds itself to `--worker-memory` whenever its job checks in.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { ResourceLimits } from 'node:worker_threads';
import type { Limits } from '../../../schemas/limits.ts';
import { outOfMemory } from '../refusals.ts';

const MEBIBYTE = 2 ** 20;
/** Garbage may take the heap this far past the limit, so that a job near the limit is not collected at every check. */
const SLACK = 1.25;
const CHECK_MILLISECONDS = 5;

/** Leaves room for the largest body, whose parsing cannot check in, and for the text of the largest answer. */
export function resourceLimitsFor(mebibytes: number, { bodyBytes, values, responseBytes }: Limits): ResourceLimits {
  // A character can take two bytes, and is held up to three times while a text is built. A value is at most a small object.
  const room = 6 * (bodyBytes + responseBytes) + 128 * Math.min(values, bodyBytes);
  return { maxOldGenerationSizeMb: Math.ceil(SLACK * mebibytes + room / MEBIBYTE) };
}

const usedMebibytes = (): number => getHeapStatistics().used_heap_size / MEBIBYTE;

/** Makes the function that refuses this thread's job if it holds too much. */
export function heapCheckFor(mebibytes: number): () => void {
  // Only a collection tells what the job holds from what is garbage.
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  let nextCheck = 0;
  return () => {
    const now = performance.now();
    if (now < nextCheck) return;
    nextCheck = now + CHECK_MILLISECONDS;
    if (usedMebibytes() <= SLACK * mebibytes) return;
    collect();
    if (usedMebibytes() > mebibytes) throw outOfMemory();
  };
}
