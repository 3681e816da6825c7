import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { Piscina } from 'piscina';
import { pastLimit } from '../../errors/refusal.ts';
import { WORKER_FILE } from '../package-info.ts';
import { outOfMemory, overloaded } from '../refusals.ts';
import { resourceLimitsFor } from './heap.ts';
import type { Job } from './job.ts';
import { STAGE, type Task, type TaskResult, transferable, type WorkerSetup } from './protocol.ts';

export const WATCH_MILLISECONDS = 100;
/** How long a worker has to notice that it should stop. One that is deep in a parser does not, and is replaced. */
const GRACE_MILLISECONDS = 1000;

/** The worker threads: it starts them, watches their jobs, and stops them. */
export class Threads {
  readonly count: number;
  private piscina: Piscina<Task, TaskResult> | undefined = undefined;
  /** The ids of those that have finished loading. */
  private readonly loaded = new Set<number>();
  private readonly setup: WorkerSetup;
  private readonly log: FastifyBaseLogger;

  constructor(count: number, setup: WorkerSetup, log: FastifyBaseLogger) {
    this.count = count;
    this.setup = setup;
    this.log = log;
  }

  /** Starts the threads, unless they run already. */
  start(): Piscina<Task, TaskResult> {
    this.piscina ??= new Piscina<Task, TaskResult>({
      filename: WORKER_FILE.href,
      workerData: this.setup,
      minThreads: this.count,
      maxThreads: this.count,
      stricterFIFO: true,
      recordTiming: false,
      // A worker that blocks while idle never gets to free the memory of its last job.
      atomics: 'disabled',
      // Small requests on the main thread go first when the cores are all busy.
      niceIncrement: process.platform === 'linux' ? 5 : 0,
      resourceLimits: resourceLimitsFor(this.setup.workerMemory, this.setup.limits),
    })
      .on('message', (threadId: number) => this.loaded.add(threadId))
      .on('error', (err) => this.log.error({ err }, 'A worker died while idle'));
    return this.piscina;
  }

  async run(id: number, job: Job, hasHungUp: () => boolean): Promise<TaskResult> {
    const { limits } = this.setup;
    const stage = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const killer = new AbortController();
    let deadline = Infinity;
    const watch = setInterval(() => {
      if (Atomics.load(stage, 0) === STAGE.waiting) return;
      const now = performance.now();
      const isWanted = !hasHungUp();
      if (!isWanted) Atomics.store(stage, 0, STAGE.cancelled);
      deadline = Math.min(deadline, now + GRACE_MILLISECONDS + (isWanted ? limits.milliseconds : 0));
      if (now > deadline) killer.abort();
    }, WATCH_MILLISECONDS);
    try {
      return await this.start().run(
        { id, job, stage },
        { transferList: transferable(job.bytes), signal: killer.signal },
      );
    } catch (error) {
      throw killer.signal.aborted ? pastLimit('milliseconds', limits) : this.explain(error as NodeJS.ErrnoException);
    } finally {
      clearInterval(watch);
    }
  }

  async close(): Promise<void> {
    // Ending a thread while it loads its modules can abort the whole process.
    while (this.piscina?.threads.some(({ threadId }) => !this.loaded.has(threadId))) await sleep(10);
    await this.piscina?.destroy();
  }

  private explain(error: NodeJS.ErrnoException): Error {
    const isOutOfMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
    if (!isOutOfMemory && !/^(worker exited|Terminating worker)/.test(error.message)) return error;
    this.log.error({ err: error }, 'A worker died and is being replaced');
    return isOutOfMemory ? outOfMemory() : overloaded('The worker stopped.');
  }
}
