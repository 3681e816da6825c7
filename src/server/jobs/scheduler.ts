import type { Outcome } from '../../api/exchange.ts';
import { withoutTimeLimit } from '../../engine/budget.ts';
import type { LoadedLevel } from '../../levels/named-levels.ts';
import { unpackLevel } from '../../levels/sharing/packed-level.ts';
import type { Capacity } from '../capacity.ts';
import { overloaded } from '../refusals.ts';
import type { Settings } from '../settings.ts';
import { type Job, operationOf, type Runner, runJob, TOO_LARGE } from './job.ts';
import { Pool } from './pool.ts';
import { LONG, SHORT, SMALL } from './sizes.ts';
import { TurnQueue } from './turn-queue.ts';

/** Whoever waits for a job. Only `answer` may throw. */
export interface Caller {
  answer(outcome: Outcome): void;
  fail(error: unknown): void;
  hasHungUp(): boolean;
}

const TINY_BYTES = 4 * 1024;
/** Ends a job that takes far longer than its work suggests, as one does before its code is optimised. */
const MAX_MILLISECONDS = 15;

/** Tries a job on the main thread, and then in the pool for long jobs. While that is busy, short jobs pass it in their own. */
export class Scheduler {
  readonly pools: readonly [short: Pool, long: Pool];
  /** These two take turns, so that a tiny request does not wait for hundreds of game ticks. */
  private readonly tiny: TurnQueue;
  private readonly small: TurnQueue;
  private readonly mainThread: Runner;
  private deadline = 0;

  constructor({ limits, workerMemory }: Settings, loaded: readonly LoadedLevel[], capacity: Capacity) {
    const setup = { limits, workerMemory, levels: new Map(loaded.map(({ name, packed }) => [name, packed])) };
    this.pools = [
      new Pool({ ...setup, size: SHORT }, capacity.shortJobs),
      new Pool({ ...setup, size: LONG }, capacity.longJobs),
    ];
    this.tiny = new TurnQueue(capacity.smallJobBytes / TINY_BYTES);
    this.small = new TurnQueue(capacity.smallJobBytes / SMALL.bytes);
    // Large objects are parsed now. A job that had to parse one could prove too large for this thread, again and again.
    const levels = new Map(
      loaded.map(({ name, packed }) => [name, unpackLevel(packed, withoutTimeLimit(limits), SMALL.bytes)]),
    );
    const checkIn = (): void => {
      if (performance.now() > this.deadline) throw TOO_LARGE;
    };
    this.mainThread = { limits, levels, size: SMALL, checkIn };
  }

  run(job: Job, caller: Caller): void {
    const { length } = job.bytes;
    const queue = length <= TINY_BYTES ? this.tiny : this.small;
    if (length > SMALL.bytes || operationOf(job).isUninterruptible) void this.runInPools(job, caller);
    else if (!queue.add(() => this.runHere(job, caller))) caller.fail(overloaded('Too many requests are waiting.'));
  }

  private runHere(job: Job, caller: Caller): void {
    if (caller.hasHungUp()) return;
    try {
      this.deadline = performance.now() + MAX_MILLISECONDS;
      const outcome = runJob(job, this.mainThread);
      if (outcome) caller.answer(outcome);
      else void this.runInPools(job, caller);
    } catch (error) {
      caller.fail(error);
    }
  }

  private async runInPools(job: Job, caller: Caller): Promise<void> {
    const [short, long] = this.pools;
    // A job that outgrows the short pool starts again, which can double its time. That is only worth it to avoid a wait.
    const triesShort = long.running > 0 && job.bytes.length <= SHORT.bytes;
    // Either way the next job needs the short pool, and should not have to wait for its thread to load.
    short.prepare();
    try {
      let result = triesShort ? await short.run(job, caller.hasHungUp) : job.bytes;
      if (result instanceof Uint8Array) result = await long.run({ ...job, bytes: result }, caller.hasHungUp);
      caller.answer(result as Outcome);
    } catch (error) {
      caller.fail(error);
    }
  }
}
