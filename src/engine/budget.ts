import { forEachLimit } from '../../schemas/constants/limits.ts';
import type { LimitName, Limits } from '../../schemas/limits.ts';
import { pastLimit } from '../errors/refusal.ts';

/** A unit of work is about one box looked at, some ten nanoseconds. Reading the clock costs several. */
const WORK_BETWEEN_CHECKS = 20_000;
const WORK_PER_RESULT = 50;

/**
 * What one request may still spend. Every loop whose length a caller chooses charges it, and does so before the work,
 * so that a check-in can end a request before a long stretch and not after it.
 */
export class Budget {
  readonly limits: Limits;
  /** How many list items the answer holds so far. */
  results = 0;
  private workAtLastCheck = 0;
  private untilCheck = WORK_BETWEEN_CHECKS;
  /** The time of the first check. Most requests end before it, and never read the clock. */
  private startedAt: number | undefined = undefined;
  private readonly checkIn: ((work: number) => void) | undefined;

  /** `checkIn` gets the work so far, several times a millisecond, and throws to end the work. */
  constructor(limits: Limits, checkIn?: (work: number) => void) {
    this.limits = limits;
    this.checkIn = checkIn;
  }

  /** The units that were charged so far. Unlike time, it is the same on every machine. */
  get work(): number {
    return this.workAtLastCheck + WORK_BETWEEN_CHECKS - this.untilCheck;
  }

  /** Forgets all that was spent. A world does this before each call. */
  restart(): void {
    this.results = 0;
    this.workAtLastCheck = 0;
    this.untilCheck = WORK_BETWEEN_CHECKS;
    this.startedAt = undefined;
  }

  charge(work: number): void {
    this.untilCheck -= work;
    if (this.untilCheck < 0) this.check();
  }

  /** Accounts for list items that are about to go into the answer. */
  addResults(count: number): void {
    this.results += count;
    if (this.results > this.limits.results) throw pastLimit('results', this.limits);
    this.charge(count * WORK_PER_RESULT);
  }

  require(limit: LimitName, count: number, pointer?: string): void {
    if (count > this.limits[limit]) throw pastLimit(limit, this.limits, pointer);
  }

  private check(): void {
    this.workAtLastCheck = this.work;
    this.untilCheck = WORK_BETWEEN_CHECKS;
    this.checkIn?.(this.workAtLastCheck);
    const now = performance.now();
    this.startedAt ??= now;
    this.require('milliseconds', now - this.startedAt);
  }
}

/** For loading levels, where no caller waits: every limit but that on time. */
export const withoutTimeLimit = (limits: Limits): Budget => new Budget({ ...limits, milliseconds: Infinity });

const NO_LIMITS: Limits = /* @__PURE__ */ forEachLimit(() => Infinity);

/** For writing out what a world holds, which was held to the limits when it came in. */
export const withoutLimits = (): Budget => new Budget(NO_LIMITS);
