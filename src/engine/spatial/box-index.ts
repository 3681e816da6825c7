import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import { BoxList, boxAt } from './box-list.ts';
import { BoxTree } from './box-tree.ts';
import { searchRun, searchTree, type Visitor } from './search.ts';

const LEAF_SIZE = 16;
/** So few new boxes are quicker to scan than to put into a tree. */
const MAX_SCANNED = 32;
/** Each tree is more than this many times as large as the next. */
const SIZE_RATIO = 4;

/**
 * Boxes that can be searched while more are added. They lie in a few fixed trees of falling size, and small trees are
 * rebuilt into larger ones (the logarithmic method), so no order of arrival can unbalance it.
 */
export class BoxIndex {
  private readonly boxes = new BoxList();
  private readonly trees: BoxTree[] = [];
  /** The boxes from this index on are in no tree yet. */
  private firstNew = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add({ left, top, right, bottom }: Box): void {
    this.budget.charge(2);
    this.boxes.add(left, top, right, bottom);
  }

  overlaps(area: Box): boolean {
    return this.search(area, () => true);
  }

  overlapping(area: Box): Box[] {
    const found: Box[] = [];
    this.search(area, (index, edges) => {
      this.budget.charge(4);
      found.push(boxAt(edges, index));
      return false;
    });
    return found;
  }

  private search(area: Box, visit: Visitor): boolean {
    const { boxes, budget } = this;
    if (boxes.length - this.firstNew > MAX_SCANNED) this.buildTree();
    for (const tree of this.trees) if (searchTree(tree, area, budget, visit)) return true;
    return searchRun(boxes.buffer, this.firstNew, boxes.length, area, budget, visit);
  }

  private buildTree(): void {
    const { boxes, trees } = this;
    let start = this.firstNew;
    while (trees.length > 0 && trees[trees.length - 1].items.length <= SIZE_RATIO * (boxes.length - start)) {
      start -= (trees.pop() as BoxTree).items.length;
    }
    trees.push(new BoxTree(boxes.edges.subarray(4 * start), LEAF_SIZE, this.budget));
    this.firstNew = boxes.length;
  }
}
