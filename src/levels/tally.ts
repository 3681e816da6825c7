import type { Budget } from '../engine/budget.ts';

/** Holds one level to the limits on a scene while it is read, before its colliders take any memory. */
export class Tally {
  private readonly budget: Budget;
  private colliders = 0;
  private wholeCellShapes = 0;
  private cells = 0;
  private dataLength = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Collision shapes that are their whole cell are too many to be rects, and must become cells of a bitmap. */
  get isCrowded(): boolean {
    const { colliders, results } = this.budget.limits;
    const count = this.colliders + this.wholeCellShapes;
    return count > colliders || count >= results;
  }

  addRects(count: number): void {
    this.colliders += count;
    this.budget.require('colliders', this.colliders);
  }

  addWholeCellShapes(count: number): void {
    this.wholeCellShapes += count;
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
