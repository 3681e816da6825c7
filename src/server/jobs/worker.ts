import { parentPort, threadId } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import { callerHungUp } from '../refusals.ts';
import { SHORT } from './allowance.ts';
import { Heap } from './heap.ts';
import { runJob } from './job.ts';
import { LongSlots } from './long-slots.ts';
import { STAGE, type Task, type TaskResult, transferable, type WorkerSetup } from './protocol.ts';
import { WorkerLevels } from './worker-levels.ts';

const setup = workerData as WorkerSetup;
const { limits } = setup;
const levels = new WorkerLevels(setup.levels, limits);
const slots = new LongSlots(setup.slots);
const heap = new Heap(setup.workerMemory);
// Not before Node has finished loading this module: a thread that is ended before then aborts the process.
setImmediate(() => parentPort?.postMessage(threadId));

export default function work({ id, job, stage }: Task): unknown {
  Atomics.store(stage, 0, STAGE.running);
  setImmediate(() => heap.tidy());
  const checkIn = (): void => {
    if (Atomics.load(stage, 0) === STAGE.cancelled) throw callerHungUp();
    heap.requireRoom();
  };
  const outcome = runJob(job, { limits, levels, allowance: SHORT, mayExceed: () => slots.take(id), checkIn });
  if (!outcome) return handOver(job.bytes, job.bytes);
  const body = typeof outcome.body === 'string' ? Buffer.from(outcome.body) : outcome.body;
  return handOver({ ...outcome, body }, body);
}

/** Has piscina send the result without copying its bytes. */
function handOver(result: TaskResult, bytes: Uint8Array): unknown {
  return move({ [transferableSymbol]: transferable(bytes), [valueSymbol]: result } as never);
}
