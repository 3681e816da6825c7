import type { Limits } from '../../../schemas/limits.ts';
import type { Outcome } from '../../api/exchange.ts';
import type { Levels } from '../../engine/scene/level.ts';
import { overloaded } from '../refusals.ts';
import { SMALL } from './allowance.ts';
import { INTERRUPTED, type Job, operationOf, type Runner, runJob } from './job.ts';
import type { Pool } from './pool.ts';
import { TurnQueue } from './turn-queue.ts';

/** Whoever waits for a job. Only `answer` may throw. */
export interface Caller {
  answer(outcome: Outcome): void;
  fail(error: unknown): void;
  hasHungUp(): boolean;
}

const TINY_BYTES = 4 * 1024;
/** The most that the bodies in one queue of the main thread can take. */
const QUEUE_BYTES = 128 * 2 ** 20;
/** Ends a job that takes far longer than its work suggests, as one does before its code is optimised. */
const MOST_MILLISECONDS = 15;

/** Tries a small job on the main thread. It leaves the others to the pool, and those that prove not to be small. */
export class Scheduler {
  /** The two take turns, so that a tiny request does not wait for hundreds of game ticks. */
  private readonly tiny = new TurnQueue(QUEUE_BYTES / TINY_BYTES);
  private readonly small = new TurnQueue(QUEUE_BYTES / SMALL.bytes);
  private deadline = 0;
  private readonly mainThread: Runner;
  private readonly pool: Pool;

  constructor(limits: Limits, levels: Levels, pool: Pool) {
    const checkIn = (): void => {
      if (performance.now() > this.deadline) throw INTERRUPTED;
    };
    this.mainThread = { limits, levels, allowance: SMALL, mayExceed: () => false, checkIn };
    this.pool = pool;
  }

  run(job: Job, caller: Caller): void {
    const { length } = job.bytes;
    const queue = length <= TINY_BYTES ? this.tiny : this.small;
    if (length > SMALL.bytes || operationOf(job).isUninterruptible) this.runInPool(job, caller);
    else if (!queue.add(() => this.runHere(job, caller))) caller.fail(overloaded('Too many requests are waiting.'));
  }

  private runHere(job: Job, caller: Caller): void {
    if (caller.hasHungUp()) return;
    try {
      this.deadline = performance.now() + MOST_MILLISECONDS;
      const outcome = runJob(job, this.mainThread);
      if (outcome) caller.answer(outcome);
      else this.runInPool(job, caller);
    } catch (error) {
      caller.fail(error);
    }
  }

  private runInPool(job: Job, caller: Caller): void {
    this.pool.run(job, caller.hasHungUp).then(caller.answer).catch(caller.fail);
  }
}
