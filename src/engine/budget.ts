import type { LimitName, Limits } from '../../schemas/limits.ts';
import { pastLimit } from './refusal.ts';

/** A unit of work is about one box looked at, some ten nanoseconds. Reading the clock costs several. */
const WORK_BETWEEN_CHECKS = 20_000;
const WORK_PER_RESULT = 50;

/** What one request may still spend. Every loop whose length a caller chooses charges it. */
export class Budget {
  readonly limits: Limits;
  /** How many list items the answer holds so far. */
  results = 0;
  private untilCheck = WORK_BETWEEN_CHECKS;
  private readonly startedAt = performance.now();
  private readonly checkIn: ((milliseconds: number) => void) | undefined;

  /** `checkIn` is told the time spent, several times a millisecond, and throws to end the work. */
  constructor(limits: Limits, checkIn?: (milliseconds: number) => void) {
    this.limits = limits;
    this.checkIn = checkIn;
  }

  charge(work: number): void {
    this.untilCheck -= work;
    if (this.untilCheck < 0) this.check();
  }

  /** Accounts for list items that are about to go into the answer. */
  addResults(count: number): void {
    this.results += count;
    this.require('results', this.results);
    this.charge(count * WORK_PER_RESULT);
  }

  require(limit: LimitName, count: number, pointer?: string): void {
    if (count > this.limits[limit]) throw pastLimit(limit, this.limits, pointer);
  }

  private check(): void {
    this.untilCheck = WORK_BETWEEN_CHECKS;
    const milliseconds = performance.now() - this.startedAt;
    this.checkIn?.(milliseconds);
    this.require('milliseconds', milliseconds);
  }
}

/** For loading levels, where no caller waits: every limit but that on time. */
export const unhurried = (limits: Limits): Budget => new Budget({ ...limits, milliseconds: Infinity });
