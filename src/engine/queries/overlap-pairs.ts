import type { Budget } from '../budget.ts';
import { type Box, box, union } from '../geometry/box.ts';

/**
 * What each two bodies share, by their scene indexes. A million of these as objects would keep the garbage collector busier
 * than the search that finds them, so they are columns of numbers.
 */
export class OverlapPairs {
  private readonly firsts: number[] = [];
  private readonly seconds: number[] = [];
  private readonly edges: number[] = [];
  private readonly overlapping: boolean[] = [];
  private readonly indexes = new Map<number, number>();
  private readonly budget: Budget;
  private readonly resultsPerPair: number;

  constructor(budget: Budget, resultsPerPair: number) {
    this.budget = budget;
    this.resultsPerPair = resultsPerPair;
  }

  /** Adds to what two bodies share. If `isOnly`, they meet nowhere else, and need not be looked up again. */
  add(first: number, second: number, shared: Box, overlapping: boolean, isOnly: boolean): void {
    const key = first * 2 ** 26 + second;
    let index = isOnly ? undefined : this.indexes.get(key);
    const { left, top, right, bottom } = index === undefined ? shared : union(this.sharedAt(index), shared);
    if (index === undefined) {
      this.budget.addResults(this.resultsPerPair);
      index = this.firsts.push(first) - 1;
      this.seconds.push(second);
      this.overlapping.push(false);
      if (!isOnly) this.indexes.set(key, index);
    }
    this.edges[4 * index] = left;
    this.edges[4 * index + 1] = top;
    this.edges[4 * index + 2] = right;
    this.edges[4 * index + 3] = bottom;
    this.overlapping[index] ||= overlapping;
  }

  /** Sorted by the first body, then the second. */
  map<Result>(present: (first: number, second: number, shared: Box, overlapping: boolean) => Result): Result[] {
    const { firsts, seconds } = this;
    const sorted = firsts.map((_, index) => index).sort((a, b) => firsts[a] - firsts[b] || seconds[a] - seconds[b]);
    return sorted.map((index) => present(firsts[index], seconds[index], this.sharedAt(index), this.overlapping[index]));
  }

  private sharedAt(index: number): Box {
    const { edges } = this;
    return box(edges[4 * index], edges[4 * index + 1], edges[4 * index + 2], edges[4 * index + 3]);
  }
}
