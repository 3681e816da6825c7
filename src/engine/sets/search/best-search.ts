import type { Budget } from '../../budget.ts';
import { LEAF, ROOT } from '../../spatial/box-tree.ts';
import type { ItemTree } from './item-tree.ts';
import { differClearly, type MeasureProbe } from './probe.ts';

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
  // The search at hand.
  private best = NONE;
  private bestScore = 0;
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
    const { tree, probe, favourites } = this;
    const first = node + 1;
    const second = tree.seconds[node];
    if (second === LEAF) {
      this.searchLeaf(node);
      return;
    }
    this.budget.charge(6);
    const needsFirst = probe.reaches(tree.bounds, 4 * first) && favourites[first] !== NONE;
    const needsSecond = probe.reaches(tree.bounds, 4 * second) && favourites[second] !== NONE;
    if (needsFirst && needsSecond) this.searchBoth(first, second);
    else if (needsFirst || needsSecond) this.search(needsFirst ? first : second);
  }

  /** The more promising goes first, since what it finds may rule out the other. */
  private searchBoth(first: number, second: number): void {
    const { tree, probe, favourites } = this;
    const firstScore = probe.roughScore(tree.bestCaseIn(first, probe), 0);
    const secondScore = probe.roughScore(tree.bestCaseIn(second, probe), 0);
    const isInOrder = (firstScore - secondScore || this.tieBreak(tree, favourites[first], favourites[second])) > 0;
    if (isInOrder && this.mayImprove(first, firstScore)) this.search(first);
    if (this.mayImprove(second, secondScore)) this.search(second);
    if (!isInOrder && this.mayImprove(first, firstScore)) this.search(first);
  }

  private searchLeaf(leaf: number): void {
    const { tree, probe } = this;
    const { edges } = tree;
    for (let entry = tree.starts[leaf], end = tree.ends[leaf]; entry < end; entry++) {
      if (!probe.reaches(edges, 4 * entry) || !tree.has(entry) || entry === this.excluded) continue;
      this.budget.charge(5);
      const score = probe.roughScore(edges, 4 * entry);
      if (this.isClearCall(score) ? score > this.bestScore : this.beatsBest(edges, 4 * entry, entry)) {
        this.best = entry;
        this.bestScore = score;
      }
    }
  }

  private mayImprove(node: number, score: number): boolean {
    if (this.isClearCall(score)) return score > this.bestScore;
    return this.beatsBest(this.tree.bestCaseIn(node, this.probe), 0, this.favourites[node]);
  }

  private isClearCall(score: number): boolean {
    return this.best !== NONE && differClearly(score, this.bestScore);
  }

  /** Decides exactly. In a tie, `entry` stands for the box. */
  private beatsBest(edges: Float64Array, at: number, entry: number): boolean {
    const { tree, probe, best } = this;
    this.budget.charge(10);
    if (best === NONE) return probe.passes(edges, at);
    return (probe.compare(edges, at, tree.edges, 4 * best) || this.tieBreak(tree, entry, best)) > 0;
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
