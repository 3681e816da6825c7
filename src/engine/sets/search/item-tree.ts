import type { Budget } from '../../budget.ts';
import { BoxTree, LEAF, max, min, ROOT } from '../../spatial/box-tree.ts';
import type { Probe } from './probe.ts';

const LEAF_SIZE = 16;

/**
 * The items of one layer, to be searched by a probe, and to be removed once they are settled.
 *
 * A node knows the range of each of the four edges below it. From these a probe makes up the best box that could be there,
 * and the search leaves the node out if even that fails. So a pile of boxes that all fail costs one test.
 */
export class ItemTree extends BoxTree {
  /** By node: the greatest left and top, and the smallest right and bottom. `bounds` has the other ends of the ranges. */
  private readonly innerBounds: Float64Array;
  private readonly isRemoved: Uint8Array;
  /** By node. It is set when a search finds nothing left there. */
  private readonly isExhausted: Uint8Array;
  private readonly bestCase = new Float64Array(4);
  private readonly budget: Budget;

  /** Takes at least one box. */
  constructor(input: Float64Array, budget: Budget) {
    super(input, LEAF_SIZE, budget);
    // A tree takes a while to make even for one item.
    budget.charge(200 + this.items.length);
    this.innerBounds = innerBoundsOf(this);
    this.isRemoved = new Uint8Array(this.items.length);
    this.isExhausted = new Uint8Array(this.seconds.length);
    this.budget = budget;
  }

  /** The entry of each box of the input: the inverse of `items`. */
  entries(): Uint32Array {
    const entries = new Uint32Array(this.items.length);
    for (let entry = 0; entry < entries.length; entry++) entries[this.items[entry]] = entry;
    return entries;
  }

  has(entry: number): boolean {
    return this.isRemoved[entry] === 0;
  }

  remove(entry: number): void {
    this.isRemoved[entry] = 1;
  }

  /** For a node within reach: a box that does at least as well as any below it. It is overwritten by the next call. */
  bestCaseIn(node: number, probe: Probe): Float64Array {
    probe.writeBestCase(this.bounds, this.innerBounds, 4 * node, this.bestCase);
    return this.bestCase;
  }

  /** Appends each entry that passes to `found`. */
  search(probe: Probe, found: number[], node = ROOT): void {
    const { bounds, isExhausted } = this;
    const first = node + 1;
    const second = this.seconds[node];
    if (second === LEAF) {
      this.searchLeaf(probe, found, node);
      return;
    }
    this.budget.charge(3);
    const needsFirst = probe.reaches(bounds, 4 * first) && !isExhausted[first];
    const needsSecond = probe.reaches(bounds, 4 * second) && !isExhausted[second];
    // Only a fork multiplies the work, so only there is the best case worth its cost.
    if (needsFirst && needsSecond && !probe.passes(this.bestCaseIn(node, probe), 0)) return;
    if (needsFirst) this.search(probe, found, first);
    if (needsSecond) this.search(probe, found, second);
    isExhausted[node] = isExhausted[first] & isExhausted[second];
  }

  private searchLeaf(probe: Probe, found: number[], leaf: number): void {
    const { edges, isRemoved } = this;
    let isExhausted = 1;
    this.budget.charge(2 * LEAF_SIZE);
    for (let entry = this.starts[leaf], end = this.ends[leaf]; entry < end; entry++) {
      if (!isRemoved[entry] && probe.reaches(edges, 4 * entry) && probe.passes(edges, 4 * entry)) found.push(entry);
      isExhausted &= isRemoved[entry];
    }
    this.isExhausted[leaf] = isExhausted;
  }
}

function innerBoundsOf({ edges, seconds, starts, ends }: BoxTree): Float64Array {
  const inner = new Float64Array(4 * seconds.length);
  const narrow = (node: number, source: Float64Array, from: number, isFirst: boolean): void => {
    const at = 4 * node;
    inner[at] = isFirst ? source[from] : max(inner[at], source[from]);
    inner[at + 1] = isFirst ? source[from + 1] : max(inner[at + 1], source[from + 1]);
    inner[at + 2] = isFirst ? source[from + 2] : min(inner[at + 2], source[from + 2]);
    inner[at + 3] = isFirst ? source[from + 3] : min(inner[at + 3], source[from + 3]);
  };
  // Children come after their parents, so going backward finds them done.
  for (let node = seconds.length - 1; node >= ROOT; node--) {
    if (seconds[node] === LEAF) {
      for (let entry = starts[node]; entry < ends[node]; entry++)
        narrow(node, edges, 4 * entry, entry === starts[node]);
    } else {
      narrow(node, inner, 4 * (node + 1), true);
      narrow(node, inner, 4 * seconds[node], false);
    }
  }
  return inner;
}
