import type { Candidate } from '../scene/index/layer-index.ts';

const inSceneOrder = (a: Candidate, b: Candidate): number =>
  a.body.sceneIndex - b.body.sceneIndex || a.collider.index - b.collider.index;

/** Keeps the best few of what a search finds. Ties go in scene order. */
export class Shortlist<Item extends Candidate> {
  /** Once the list is full: an item that any newcomer must at least equal. */
  cutoff: Item | undefined = undefined;
  private readonly items: Item[] = [];
  private readonly limit: number;
  private readonly compare: (a: Item, b: Item) => number;

  /** `limit` is at least 1. */
  constructor(limit: number, compare: (a: Item, b: Item) => number) {
    this.limit = limit;
    this.compare = compare;
  }

  add(item: Item): void {
    if (this.cutoff && this.order(item, this.cutoff) > 0) return;
    // Sorting only when the list has doubled keeps the cost per item logarithmic.
    if (this.items.push(item) >= (this.cutoff ? 2 * this.limit : this.limit)) this.cutoff = this.best()[this.limit - 1];
  }

  best(): Item[] {
    const { items } = this;
    if (items.length > 1) items.sort((a, b) => this.order(a, b));
    if (items.length > this.limit) items.length = this.limit;
    return items;
  }

  private order(a: Item, b: Item): number {
    return this.compare(a, b) || inSceneOrder(a, b);
  }
}
