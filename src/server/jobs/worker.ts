// The program of a worker thread.
import { getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../errors/refusal.ts';
import { callerHungUp } from '../refusals.ts';
import { heapCheckFor } from './heap.ts';
import { type Job, runJob } from './job.ts';
import { transferable, type WorkerData, type WorkerReply } from './protocol.ts';
import { WorkerLevels } from './worker-levels.ts';

const { size, limits, levels: packedLevels, workerMemory, cancelled } = workerData as WorkerData;
const port = parentPort as MessagePort;
const levels = new WorkerLevels(packedLevels, limits);
const checkHeap = heapCheckFor(workerMemory);

// Other requests go before a long one when all cores are busy. Only Linux gives each thread its own priority.
if (size.work === Infinity && process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));

function checkIn(): void {
  if (Atomics.load(cancelled, 0) === 1) throw callerHungUp();
  checkHeap();
}

function send(reply: WorkerReply, bytes?: Uint8Array): void {
  port.postMessage(reply, bytes && transferable(bytes));
}

/** An error that is no refusal ends the thread, which reports it to the main thread. */
function answer(job: Job): void {
  try {
    const outcome = runJob(job, { limits, levels, size, checkIn });
    if (outcome) {
      const body = typeof outcome.body === 'string' ? Buffer.from(outcome.body) : outcome.body;
      send({ ...outcome, body }, body);
    } else {
      send(job.bytes, job.bytes);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, reason, pointer, limit } = error;
    send({ code, reason, pointer, limit });
  }
}

port.on('message', answer);
// Not before Node has finished loading this module: a thread that is ended before then aborts the process.
setImmediate(() => port.postMessage('loaded'));
