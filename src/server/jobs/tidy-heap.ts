import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const UNTIDY_BYTES = 200e6;

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');
let tidyBytes = 0;

/**
 * After a large job nearly all of a worker's heap is garbage. V8 would let the next job pile its own on top, up to the
 * heap's limit; collecting it now is quick, since so little is alive.
 */
export function tidyHeap(): void {
  if (getHeapStatistics().used_heap_size < tidyBytes + UNTIDY_BYTES) return;
  collect();
  tidyBytes = getHeapStatistics().used_heap_size;
}
