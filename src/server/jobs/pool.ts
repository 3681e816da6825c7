import type { FastifyBaseLogger } from 'fastify';
import { Piscina } from 'piscina';
import type { Outcome } from '../../api/exchange.ts';
import { pastLimit, Refusal } from '../../errors/refusal.ts';
import { WORKER_FILE } from '../package-info.ts';
import type { Settings } from '../settings.ts';
import type { Job } from './job.ts';
import { STAGE, type Task, transferable, type WorkerSetup } from './protocol.ts';

/** How long a worker has to notice that it should stop. One that is deep in a parser does not, and is replaced. */
const GRACE_MILLISECONDS = 1000;
const WATCH_MILLISECONDS = 100;
/** A scene lives as long as its request, and is copied once more for each collection of a small young generation. */
const YOUNG_MEBIBYTES = 192;

export const overloaded = (why: string): Refusal => new Refusal('overloaded', `${why} Try again in a moment.`);

/** The worker threads, and the queue in front of them. */
export class Pool {
  /** Jobs that are running or waiting. */
  private pending = 0;
  private piscina: Piscina<Task, Outcome> | undefined = undefined;
  private readonly settings: Settings;
  private readonly levels: WorkerSetup['levels'];
  private readonly log: FastifyBaseLogger;

  constructor(settings: Settings, levels: WorkerSetup['levels'], log: FastifyBaseLogger) {
    this.settings = settings;
    this.levels = levels;
    this.log = log;
  }

  get running(): number {
    return Math.min(this.pending, this.settings.workers);
  }

  get waiting(): number {
    return this.pending - this.running;
  }

  /** Starts the threads, unless they run already. */
  start(): Piscina<Task, Outcome> {
    const { workers, workerMemory, limits } = this.settings;
    this.piscina ??= new Piscina<Task, Outcome>({
      filename: WORKER_FILE.href,
      workerData: { limits, levels: this.levels } satisfies WorkerSetup,
      minThreads: workers,
      maxThreads: workers,
      stricterFIFO: true,
      recordTiming: false,
      // A worker that blocks while idle never gets to free the memory of its last job.
      atomics: 'disabled',
      // Small requests on the main thread go first when the cores are all busy.
      niceIncrement: process.platform === 'linux' ? 5 : 0,
      resourceLimits: {
        maxOldGenerationSizeMb: workerMemory,
        maxYoungGenerationSizeMb: Math.min(YOUNG_MEBIBYTES, workerMemory / 4),
      },
    }).on('error', (err) => this.log.error({ err }, 'A worker died while idle'));
    return this.piscina;
  }

  /** Takes over the job's bytes. Rejects with a `Refusal` unless the fault is ours. */
  async run(job: Job, isAbandoned: () => boolean): Promise<Outcome> {
    const { workers, queue, limits } = this.settings;
    if (this.pending >= workers + queue) throw overloaded('Too many large requests are waiting.');
    const stage = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const killer = new AbortController();
    let deadline = Infinity;
    const watch = setInterval(() => {
      const now = performance.now();
      const hasStarted = Atomics.load(stage, 0) !== STAGE.waiting;
      const isWanted = !isAbandoned();
      if (!isWanted) Atomics.store(stage, 0, STAGE.cancelled);
      if (hasStarted) deadline = Math.min(deadline, now + GRACE_MILLISECONDS + (isWanted ? limits.milliseconds : 0));
      if (now > deadline || !(hasStarted || isWanted)) killer.abort();
    }, WATCH_MILLISECONDS);

    this.pending++;
    try {
      return await this.start().run({ job, stage }, { transferList: transferable(job.bytes), signal: killer.signal });
    } catch (error) {
      throw killer.signal.aborted ? pastLimit('milliseconds', limits) : this.explain(error as NodeJS.ErrnoException);
    } finally {
      this.pending--;
      clearInterval(watch);
    }
  }

  async close(): Promise<void> {
    await this.piscina?.destroy();
  }

  private explain(error: NodeJS.ErrnoException): Error {
    const isOutOfMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
    if (!isOutOfMemory && !/^(worker exited|Terminating worker)/.test(error.message)) return error;
    this.log.error({ err: error }, 'A worker died and is being replaced');
    return overloaded(
      isOutOfMemory ? 'The worker ran out of memory; a smaller request needs less.' : 'The worker stopped.',
    );
  }
}
