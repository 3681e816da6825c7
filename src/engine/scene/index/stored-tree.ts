import type { Budget } from '../../budget.ts';
import { buildTree, dropEntry, FIRST, MAX_ALWAYS_SCANNED, SECOND, type Tree } from './tree.ts';

// Rough costs for one entry, as multiples of scanning it.
const COST_TO_BUILD = 16;
const COST_TO_PASS_OVER = 16;

/**
 * One scene's tree over a store's entries. It starts as a flat list, or as a level's tree that others share, and both keep
 * the stale entries of what has changed. Once searches have wasted as much time as building takes, the scene gets a tree
 * of its own, from which stale entries are dropped as they are found.
 */
export class StoredTree {
  tree: Tree;
  private isOwn = false;
  private wasted = 0;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  prepareSearch(budget: Budget): void {
    if (this.isOwn) return;
    const { tree } = this;
    const { links, tags, edges } = tree;
    const isFlat = links[FIRST] < 0;
    const count = isFlat ? links[SECOND] - ~links[FIRST] : edges.length >> 2;
    if (count <= MAX_ALWAYS_SCANNED) return;
    if (isFlat) this.wasted += count;
    if (this.wasted <= COST_TO_BUILD * count) return;
    this.tree = isFlat
      ? buildTree(tree, ~links[FIRST], links[SECOND], budget)
      : { ...tree, tags: tags.slice(), links: links.slice() };
    this.isOwn = true;
  }

  /** `searched` is the tree in which the entry was found, which a search from within that search may have replaced. */
  noteStale(searched: Tree, entry: number): void {
    if (this.isOwn && searched === this.tree) dropEntry(searched, searched.root, entry);
    else this.wasted += COST_TO_PASS_OVER;
  }
}
