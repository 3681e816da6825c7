import type { Budget } from '../budget.ts';
import { compareProducts } from '../geometry/exact.ts';
import type { ItemList } from './item-list.ts';
import { ItemTree } from './item-tree.ts';
import { areaAt, justBelow, type Probe } from './probe.ts';

/** Matches in no order, as three lists of one length: the item of `rects`, the item of `others`, and their measure. */
export type Found = Record<'as' | 'bs' | 'values', number[]>;

/** Positive if, of two equally good places, the first is to be taken. */
type TieBreak = (tree: ItemTree, first: number, second: number) => number;

const NONE = -1;

/** Finds the matches of one layer after another. Each method takes that layer's items of `rects` and of `others`. */
export class Matcher {
  readonly found: Found = { as: [], bs: [], values: [] };
  private readonly rects: ItemList;
  private readonly others: ItemList;
  private readonly probe: Probe;
  private readonly budget: Budget;

  /** Within one list, `others` is `rects` itself, and no item matches itself. */
  constructor(rects: ItemList, others: ItemList, probe: Probe, budget: Budget) {
    this.rects = rects;
    this.others = others;
    this.probe = probe;
    this.budget = budget;
  }

  findAll(as: Uint32Array, bs: Uint32Array, onlyLaterOnes: boolean): void {
    const tree = new ItemTree(this.others.edgesOf(bs), this.budget);
    let a = NONE;
    const visit = (place: number): void => {
      const b = bs[tree.indexes[place]];
      if (onlyLaterOnes ? b > a : !this.isSame(a, b)) this.add(a, b, tree, place);
    };
    this.byNeighbourhood(as, tree, (item, node) => {
      a = item;
      tree.search(this.probe, visit, node);
    });
  }

  findBest(as: Uint32Array, bs: Uint32Array): void {
    const tree = new ItemTree(this.others.edgesOf(bs), this.budget);
    this.byNeighbourhood(as, tree, (a, node) => this.takeBest(a, bs, tree, smallerThenEarlier, node));
  }

  findUnique(as: Uint32Array, bs: Uint32Array): void {
    const tree = new ItemTree(this.others.edgesOf(bs), this.budget);
    const edges = this.rects.edgesOf(as);
    for (const index of this.rects.inTurns(as)) {
      this.probe.moveTo(edges, 4 * index);
      const place = this.takeBest(as[index], bs, tree, later);
      if (place !== NONE) tree.remove(place);
    }
  }

  /** Moves the probe to each item, neighbours one after another, and says from which node of `others` to search. */
  private byNeighbourhood(as: Uint32Array, others: ItemTree, search: (a: number, node: number) => void): void {
    const seekers = this.rects === this.others ? others : new ItemTree(this.rects.edgesOf(as), this.budget);
    others.forEachGroupOf(seekers, this.probe, (first, end, node) => {
      for (let place = first; place < end; place++) {
        this.probe.moveTo(seekers.edges, 4 * place);
        search(as[seekers.indexes[place]], node);
      }
    });
  }

  private takeBest(a: number, bs: Uint32Array, tree: ItemTree, tieBreak: TieBreak, node?: number): number {
    const { probe } = this;
    const { edges } = tree;
    let best = NONE;
    const consider = (place: number): void => {
      if (this.isSame(a, bs[tree.indexes[place]])) return;
      this.budget.charge(20);
      if (best !== NONE && (probe.compare(edges, 4 * place, 4 * best) || tieBreak(tree, place, best)) < 0) return;
      best = place;
      probe.floor = Math.max(probe.floor, justBelow(probe.closeness(edges, 4 * place, areaAt(edges, 4 * place))));
    };
    tree.search(probe, consider, node);
    if (best !== NONE) this.add(a, bs[tree.indexes[best]], tree, best);
    return best;
  }

  private isSame(a: number, b: number): boolean {
    return a === b && this.rects === this.others;
  }

  private add(a: number, b: number, tree: ItemTree, place: number): void {
    this.budget.addResults(1);
    this.found.as.push(a);
    this.found.bs.push(b);
    this.found.values.push(this.probe.value(tree.edges, 4 * place));
  }
}

const later: TieBreak = ({ indexes }, first, second) => indexes[first] - indexes[second];

const smallerThenEarlier: TieBreak = (tree, first, second) => {
  const size = (place: number, axis: 0 | 1): number => tree.edges[4 * place + axis + 2] - tree.edges[4 * place + axis];
  return (
    compareProducts(size(second, 0), size(second, 1), size(first, 0), size(first, 1)) || later(tree, second, first)
  );
};
