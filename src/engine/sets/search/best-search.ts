import type { Budget } from '../../budget.ts';
import { LEAF, ROOT } from '../../spatial/box-tree.ts';
import type { ItemTree } from './item-tree.ts';
import type { MeasureProbe } from './probe.ts';

export const NONE = -1;

/** Positive if, of two equally good entries, the first is to be taken. It is 0 only for one and the same. */
export type TieBreak = (tree: ItemTree, first: number, second: number) => number;

/**
 * Finds the best entry of a tree for a probe, by branch and bound. Each node knows its favourite, the entry below it that
 * would win a tie. So a node that can at most equal the best so far is left out too, unless its favourite would win, and
 * nested or identical boxes cost no more than others.
 */
export class BestSearch {
  private readonly tree: ItemTree;
  private readonly probe: MeasureProbe;
  private readonly tieBreak: TieBreak;
  private readonly budget: Budget;
  /** By node. NONE if nothing is left there. */
  private readonly favourites: Int32Array;
  private readonly firstCase = new Float64Array(4);
  private readonly secondCase = new Float64Array(4);
  // The search at hand.
  private best = NONE;
  private excluded = NONE;

  constructor(tree: ItemTree, probe: MeasureProbe, tieBreak: TieBreak, budget: Budget) {
    this.tree = tree;
    this.probe = probe;
    this.tieBreak = tieBreak;
    this.budget = budget;
    this.favourites = new Int32Array(tree.seconds.length);
    for (let node = tree.seconds.length - 1; node >= ROOT; node--) this.chooseFavourite(node);
  }

  /** The best entry that passes, other than `excluded`; or NONE. */
  find(excluded = NONE): number {
    this.best = NONE;
    this.excluded = excluded;
    this.search(ROOT);
    return this.best;
  }

  remove(entry: number, node = ROOT): void {
    const { seconds, starts } = this.tree;
    if (seconds[node] === LEAF) this.tree.remove(entry);
    else this.remove(entry, entry < starts[seconds[node]] ? node + 1 : seconds[node]);
    if (this.favourites[node] === entry) this.chooseFavourite(node);
  }

  private search(node: number): void {
    const { favourites, firstCase, secondCase } = this;
    const first = node + 1;
    const second = this.tree.seconds[node];
    if (second === LEAF) {
      this.searchLeaf(node);
      return;
    }
    this.budget.charge(10);
    const tryFirst = this.mayImprove(first, firstCase);
    const trySecond = this.mayImprove(second, secondCase);
    if (tryFirst && trySecond) {
      const isInOrder = this.beats(firstCase, 0, favourites[first], secondCase, 0, favourites[second]);
      const later = isInOrder ? second : first;
      this.search(isInOrder ? first : second);
      if (this.mayImprove(later, firstCase)) this.search(later);
    } else if (tryFirst || trySecond) {
      this.search(tryFirst ? first : second);
    }
  }

  private searchLeaf(leaf: number): void {
    const { tree } = this;
    for (let entry = tree.starts[leaf]; entry < tree.ends[leaf]; entry++) {
      this.budget.charge(4);
      if (entry !== this.excluded && tree.passes(this.probe, entry) && this.beatsBest(tree.edges, 4 * entry, entry))
        this.best = entry;
    }
  }

  private mayImprove(node: number, bestCase: Float64Array): boolean {
    const favourite = this.favourites[node];
    return (
      favourite !== NONE && this.tree.mayPass(this.probe, node, bestCase) && this.beatsBest(bestCase, 0, favourite)
    );
  }

  private beatsBest(edges: Float64Array, at: number, entry: number): boolean {
    const { best } = this;
    return best === NONE || this.beats(edges, at, entry, this.tree.edges, 4 * best, best);
  }

  /** Each side is a box to measure, and the entry that stands for it in a tie. */
  private beats(a: Float64Array, aAt: number, aEntry: number, b: Float64Array, bAt: number, bEntry: number): boolean {
    return (this.probe.compare(a, aAt, b, bAt) || this.tieBreak(this.tree, aEntry, bEntry)) > 0;
  }

  private chooseFavourite(node: number): void {
    const { tree, favourites } = this;
    let favourite = NONE;
    if (tree.seconds[node] === LEAF) {
      for (let entry = tree.starts[node]; entry < tree.ends[node]; entry++) {
        if (tree.has(entry)) favourite = this.preferred(favourite, entry);
      }
    } else {
      favourite = this.preferred(favourites[node + 1], favourites[tree.seconds[node]]);
    }
    favourites[node] = favourite;
  }

  private preferred(first: number, second: number): number {
    this.budget.charge(2);
    return second === NONE || (first !== NONE && this.tieBreak(this.tree, first, second) > 0) ? first : second;
  }
}
