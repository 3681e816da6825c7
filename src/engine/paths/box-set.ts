import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import { boxAt } from '../spatial/box-list.ts';
import { BoxTree, ROOT } from '../spatial/box-tree.ts';
import { searchTree } from '../spatial/search.ts';

const LEAF_SIZE = 16;

export const edgesOf = ({ left, top, right, bottom }: Box): Float64Array => Float64Array.of(left, top, right, bottom);

/** At least one box, to be searched by area. */
export class BoxSet {
  readonly bounds: Box;
  private readonly tree: BoxTree;
  private readonly budget: Budget;

  constructor(edges: Float64Array, budget: Budget) {
    this.tree = new BoxTree(edges, LEAF_SIZE, budget);
    this.bounds = boxAt(this.tree.bounds, ROOT);
    this.budget = budget;
  }

  overlaps(area: Box): boolean {
    return searchTree(this.tree, area, this.budget, () => true);
  }

  forEachIn(area: Box, visit: (found: Box) => void): void {
    searchTree(this.tree, area, this.budget, (index, edges) => {
      visit(boxAt(edges, index));
      return false;
    });
  }
}
