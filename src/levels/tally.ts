import type { Budget } from '../engine/budget.ts';

/** Holds one level to the limits on a scene while it is read, before its colliders take any memory. */
export class Tally {
  readonly budget: Budget;
  private objects = 0;
  private colliders = 0;
  private cells = 0;
  private dataLength = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  addObject(): void {
    this.budget.require('objects', ++this.objects);
  }

  addRects(count: number): void {
    this.colliders += count;
    this.budget.require('colliders', this.colliders);
  }

  addBitmap(cells: number): void {
    this.addRects(1);
    this.cells += cells;
    this.budget.require('cells', this.cells);
  }

  /** Every instance of a template repeats its properties, so a small file can make a huge scene. */
  addData(data: object): void {
    const { length } = JSON.stringify(data);
    this.dataLength += length;
    this.budget.require('responseBytes', this.dataLength);
    this.budget.charge(length);
  }
}
