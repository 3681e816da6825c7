import type { Budget } from '../../budget.ts';
import { PrunedTree } from './pruned-tree.ts';
import { buildTree, FEWEST_WORTH_A_TREE, FIRST, SECOND, TAGS, type Tree } from './tree.ts';

/** Building a tree costs about as much as scanning its entries this many times. */
const SCANS_PER_BUILD = 16;
/** Passing over a stale entry costs about as much as copying this many. */
const COPIES_PER_STALE_ENTRY = 2;

/**
 * One scene's use of the tree over a store's entries. That may start as a flat list, and it keeps the stale entries of
 * what has moved away. It is built, and later copied so that it can lose those, once searches have wasted as much time
 * as that takes.
 */
export class StoredTree {
  tree: Tree;
  private scans = 0;
  private staleFinds = 0;
  private pruned: PrunedTree | undefined = undefined;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  prepareSearch(budget: Budget): void {
    const { tree } = this;
    if (tree.links[FIRST] < 0) {
      const start = ~tree.links[FIRST];
      const end = tree.links[SECOND];
      if (end - start >= FEWEST_WORTH_A_TREE && ++this.scans > SCANS_PER_BUILD)
        this.tree = buildTree(tree, start, end, budget);
    } else if (!this.pruned && COPIES_PER_STALE_ENTRY * this.staleFinds > tree.tags.length / TAGS) {
      this.pruned = new PrunedTree(tree, budget);
      this.tree = this.pruned.tree;
    }
  }

  /** `searched` is the tree in which the entry was found, which a search from within that search may have replaced. */
  noteStale(searched: Tree, entry: number): void {
    if (searched === this.pruned?.tree) this.pruned.drop(entry);
    else this.staleFinds++;
  }
}
