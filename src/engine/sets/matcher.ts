import type { Budget } from '../budget.ts';
import { compareProducts } from '../geometry/exact.ts';
import type { ItemList } from './item-list.ts';
import { BestSearch, NONE, type TieBreak } from './search/best-search.ts';
import { ItemTree } from './search/item-tree.ts';
import type { MeasureProbe } from './search/probe.ts';

/** Matches in no order, as three lists of one length: the item of `rects`, the item of `others`, and their measure. */
export type Found = Record<'as' | 'bs' | 'values', number[]>;

/** Finds the matches of one layer after another. Each method takes that layer's items of `rects` and of `others`. */
export class Matcher {
  readonly found: Found = { as: [], bs: [], values: [] };
  private readonly rects: ItemList;
  private readonly others: ItemList;
  private readonly probe: MeasureProbe;
  private readonly budget: Budget;

  /** Within one list, `others` is `rects` itself, and no item matches itself. */
  constructor(rects: ItemList, others: ItemList, probe: MeasureProbe, budget: Budget) {
    this.rects = rects;
    this.others = others;
    this.probe = probe;
    this.budget = budget;
  }

  findAll(as: readonly number[], bs: readonly number[], onlyLaterOnes: boolean): void {
    const tree = new ItemTree(this.others.edgesOf(bs), this.budget);
    this.forEachNearby(as, tree, (a, ownEntry) => {
      const passing: number[] = [];
      tree.search(this.probe, passing);
      for (const entry of passing) {
        const b = bs[tree.items[entry]];
        if (onlyLaterOnes ? b > a : entry !== ownEntry) this.add(a, b, tree, entry);
      }
    });
  }

  findBest(as: readonly number[], bs: readonly number[]): void {
    const tree = new ItemTree(this.others.edgesOf(bs), this.budget);
    const search = new BestSearch(tree, this.probe, smallerThenEarlier, this.budget);
    this.forEachNearby(as, tree, (a, ownEntry) => {
      const best = search.find(ownEntry);
      if (best !== NONE) this.add(a, bs[tree.items[best]], tree, best);
    });
  }

  findUnique(as: readonly number[], bs: readonly number[]): void {
    const tree = new ItemTree(this.others.edgesOf(bs), this.budget);
    const search = new BestSearch(tree, this.probe, later, this.budget);
    for (const index of this.rects.byScore(as)) {
      this.probe.moveTo(this.rects.edges, 4 * as[index]);
      const best = search.find();
      if (best === NONE) continue;
      this.add(as[index], bs[tree.items[best]], tree, best);
      search.remove(best);
    }
  }

  /**
   * Moves the probe to each item, and passes on the entry that it has in `others`, or NONE. Neighbours come one after
   * another, so that their searches find the same nodes in the processor's cache.
   */
  private forEachNearby(as: readonly number[], others: ItemTree, visit: (a: number, ownEntry: number) => void): void {
    const seekers = this.rects === this.others ? others : new ItemTree(this.rects.edgesOf(as), this.budget);
    for (let entry = 0; entry < as.length; entry++) {
      this.probe.moveTo(seekers.edges, 4 * entry);
      visit(as[seekers.items[entry]], seekers === others ? entry : NONE);
    }
  }

  private add(a: number, b: number, tree: ItemTree, entry: number): void {
    this.budget.addResults(1);
    this.found.as.push(a);
    this.found.bs.push(b);
    this.found.values.push(this.probe.value(tree.edges, 4 * entry));
  }
}

const later: TieBreak = ({ items }, first, second) => items[first] - items[second];

const smallerThenEarlier: TieBreak = (tree, first, second) => {
  const size = (entry: number, axis: 0 | 1): number => tree.edges[4 * entry + axis + 2] - tree.edges[4 * entry + axis];
  return (
    compareProducts(size(second, 0), size(second, 1), size(first, 0), size(first, 1)) || later(tree, second, first)
  );
};
