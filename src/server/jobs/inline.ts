import type { Limits } from '../../../schemas/limits.ts';
import type { Outcome } from '../../api/exchange.ts';
import { Budget } from '../../engine/budget.ts';
import type { Levels } from '../../engine/scene/load-scene.ts';
import { inflate } from '../../levels/inflate.ts';
import { type Job, operationOf, runJob } from './job.ts';

/** A body of this size takes about a millisecond to parse and validate, which cannot be interrupted. */
export const SMALL_BYTES = 64 * 1024;
/** A few milliseconds. It is counted in work, so that a pause of the machine sends nothing to the workers. */
const CHECK_INS_PER_TURN = 10;

const ALLOWANCE_SPENT = Symbol('allowance spent');

/**
 * Runs small jobs on the main thread.
 *
 * Those that arrive in one turn of the event loop are run together after it. Reading all of them and then answering all
 * keeps each kind of code in the processor's caches, and serves about twice as many. They share one allowance, so that
 * many heavy ones at once delay the rest no more than one does. A light job ends before its first check-in, and needs none.
 */
export class Inline {
  private waiting: (() => void)[] = [];
  private checkIns = 0;
  private readonly limits: Limits;
  private readonly levels: Levels;

  constructor(limits: Limits, levels: Levels) {
    this.limits = limits;
    this.levels = levels;
  }

  /** `action` must not throw. */
  afterThisTurn(action: () => void): void {
    if (this.waiting.push(action) === 1) setImmediate(this.runWaiting);
  }

  /** Gives up on a job that is not quick, which must then start again in a worker. */
  tryToRun(job: Job): Outcome | undefined {
    if (!isSmall(job)) return undefined;
    try {
      return runJob(job, new Budget(this.limits, this.checkIn), this.levels);
    } catch (error) {
      if (error === ALLOWANCE_SPENT) return undefined;
      throw error;
    }
  }

  private readonly runWaiting = (): void => {
    const actions = this.waiting;
    this.waiting = [];
    this.checkIns = 0;
    for (const action of actions) action();
  };

  private readonly checkIn = (): void => {
    if (++this.checkIns > CHECK_INS_PER_TURN) throw ALLOWANCE_SPENT;
  };
}

function isSmall(job: Job): boolean {
  const { bytes, encoding } = job;
  if (bytes.length > SMALL_BYTES || operationOf(job).isUninterruptible) return false;
  return !encoding || inflate(bytes, encoding, SMALL_BYTES) !== 'too large';
}
