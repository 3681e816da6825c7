import type { Budget } from '../../engine/budget.ts';
import { pointerTo, Refusal, withPointer } from '../../errors/refusal.ts';

const WORK_PER_VALUE = 2;

/**
 * Holds a request to the limits on `values` and `depth`, and so also refuses one that contains itself.
 * Says whether it is plain data. An instance of a class is not: its getters would pass validation, and be lost in a copy.
 */
export function countValues(request: unknown, budget: Budget): { readonly isPlain: boolean } {
  const counter = new ValueCounter(budget);
  counter.add(request, 1);
  budget.require('values', counter.values);
  return counter;
}

class ValueCounter {
  values = 0;
  isPlain = true;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add(value: unknown, depth: number): void {
    if (value !== undefined) this.values++;
    if (typeof value === 'object' && value !== null) this.addContents(value, depth);
    else if (typeof value === 'bigint') {
      throw new Refusal('invalid_request', 'JSON cannot hold a BigInt. Use a number or a string.', { pointer: '' });
    }
  }

  private addContents(container: object, depth: number): void {
    const { budget } = this;
    if (depth > budget.limits.depth) budget.require('depth', depth);
    if (this.values > budget.limits.values) budget.require('values', this.values);
    budget.charge(WORK_PER_VALUE);
    let at: string | number = 0;
    try {
      if (Array.isArray(container)) {
        budget.charge(container.length);
        for (; at < container.length; at++) this.add(container[at], depth + 1);
      } else {
        if (container.constructor !== Object) this.isPlain = false;
        for (const key in container) {
          at = key;
          this.add((container as Record<string, unknown>)[key], depth + 1);
        }
      }
    } catch (error) {
      throw withPointer(pointerTo(String(at)), error);
    }
  }
}
