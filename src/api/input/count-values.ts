import type { Allowance, Validator } from '../../../schemas/compiled.ts';
import type { Limits } from '../../../schemas/limits.ts';
import type { Budget } from '../../engine/budget.ts';

// The limits on `values` and `depth`, for a request that is already a value.

/** No schema nests deeper than this, as a test makes sure. Only the likes of `data` can. */
export const SCHEMA_DEPTH = 16;

export const UNLIMITED: Allowance = { spend: () => true, spendOnContents: () => true };

/**
 * Whether a request is clean and certainly within the limits, found out in the one pass that validation makes anyway.
 * If not, it may still be either.
 */
export function isCleanAndWithinLimits<Request>(
  request: unknown,
  { check }: Validator<Request>,
  limits: Limits,
): request is Request {
  return limits.depth >= SCHEMA_DEPTH && check.call(new Countdown(limits), request);
}

export function requireWithinLimits(request: unknown, budget: Budget): void {
  let values = 0;
  const count = (value: unknown, depth: number): void => {
    if (value !== undefined) budget.require('values', ++values);
    if (typeof value !== 'object' || value === null) return;
    budget.require('depth', depth);
    budget.charge(10);
    for (const inner of Array.isArray(value) ? value : Object.values(value)) count(inner, depth + 1);
  };
  count(request, 1);
}

class Countdown implements Allowance {
  private values: number;
  private readonly depth: number;

  constructor({ values, depth }: Limits) {
    this.values = values - 1;
    this.depth = depth - SCHEMA_DEPTH;
  }

  spend(count: number): boolean {
    this.values -= count;
    return this.values >= 0;
  }

  spendOnContents(value: unknown, depth = this.depth): boolean {
    if (typeof value !== 'object' || value === null) return true;
    const contents = Array.isArray(value) ? value : Object.values(value);
    return (
      depth > 0 && this.spend(contents.length) && contents.every((inner) => this.spendOnContents(inner, depth - 1))
    );
  }
}
