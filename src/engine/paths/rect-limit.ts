import { Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import type { BoxList } from '../spatial/box-list.ts';

/**
 * Counts all the rects of one map, each before it is made. That bounds the memory: each rect of a mover meets each rect
 * in its way, and n bars that cross leave some n² rects free.
 */
export class RectLimit {
  readonly budget: Budget;
  private count = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** A negative count gives back what is no longer held. */
  take(count: number): void {
    const { pairs } = this.budget.limits;
    this.count += count;
    if (this.count <= pairs) return;
    const reason =
      `The space around the object falls into more than ${pairs.toLocaleString('en-US')} rects (limit "pairs"). ` +
      'Give the object a simpler shape, or use a scene with only a part of the level.';
    throw new Refusal('limit_exceeded', reason, { limit: 'pairs' });
  }

  addTo(list: BoxList, { left, top, right, bottom }: Box): void {
    this.take(1);
    this.budget.charge(4);
    list.add(left, top, right, bottom);
  }
}
