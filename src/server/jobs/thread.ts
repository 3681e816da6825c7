import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { pastLimit, Refusal } from '../../errors/refusal.ts';
import { WORKER_FILE } from '../package-info.ts';
import { outOfMemory } from '../refusals.ts';
import { LONGEST_TIMER } from '../settings.ts';
import { resourceLimitsFor } from './heap.ts';
import type { Job } from './job.ts';
import { type JobResult, transferable, type WorkerData, type WorkerReply, type WorkerSetup } from './protocol.ts';

/** How long a job has to notice the time limit. One that is deep in a parser does not, and loses its thread. */
const GRACE_MILLISECONDS = 1000;

/**
 * A worker thread that runs one job at a time. It starts when it is first needed, and again after it has died. Piscina
 * cancels a job only by ending its thread, so each caller that hung up would have the next one wait for a new thread.
 */
export class Thread {
  private worker: Promise<Worker> | undefined = undefined;
  private readonly data: WorkerData;

  constructor(setup: WorkerSetup) {
    this.data = { ...setup, cancelled: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  }

  /** Takes over the job's bytes. Rejects with a `Refusal` unless the fault is ours. */
  async run(job: Job): Promise<JobResult> {
    Atomics.store(this.data.cancelled, 0, 0);
    const reply = await this.exchange(job).catch(async (error: NodeJS.ErrnoException) => {
      // Its memory must be free before the next thread starts.
      await this.stop();
      if (error.code === 'ABORT_ERR') throw pastLimit('milliseconds', this.data.limits);
      throw error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory() : error;
    });
    if ('reason' in reply) throw new Refusal(reply.code, reply.reason, reply);
    return reply;
  }

  /** Starts it ahead of its first job, which is the one to report a failure. */
  prepare(): void {
    this.worker ??= this.start();
    this.worker.catch(() => {});
  }

  /** Has the running job end at its next check-in. */
  cancel(): void {
    Atomics.store(this.data.cancelled, 0, 1);
  }

  /** Waits for a thread that is loading, because ending it then can abort the whole process. */
  async stop(): Promise<void> {
    const worker = await this.worker?.catch(() => undefined);
    this.worker = undefined;
    await worker?.terminate();
  }

  private async exchange(job: Job): Promise<WorkerReply> {
    this.worker ??= this.start();
    const worker = await this.worker;
    worker.postMessage(job, transferable(job.bytes));
    const timeout = new AbortController();
    const abortAfter = Math.min(this.data.limits.milliseconds + GRACE_MILLISECONDS, LONGEST_TIMER);
    const timer = setTimeout(() => timeout.abort(), abortAfter).unref();
    const [reply] = await once(worker, 'message', timeout).finally(() => clearTimeout(timer));
    return reply;
  }

  private async start(): Promise<Worker> {
    const { workerMemory, limits } = this.data;
    const resourceLimits = resourceLimitsFor(workerMemory, limits);
    const worker = new Worker(WORKER_FILE, { workerData: this.data, resourceLimits });
    // An error that nobody listens for would end the process.
    worker.on('error', () => void this.stop());
    await once(worker, 'message');
    return worker;
  }
}
