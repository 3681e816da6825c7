import type { Budget } from '../budget.ts';
import { type Box, box, contains, grown, overlaps } from '../geometry/box.ts';
import { type BoxTree, overlapsAt } from './box-tree.ts';

const MOST_PLACES = 32;

/**
 * Searches a tree, and remembers what lies around a spot that is searched twice in a row. The legs of a sweep, the cells
 * of a mover and its next moves mostly stay there, and need not descend the tree again. The tree never changes, so what
 * is remembered stays true.
 */
export class Vicinity {
  private readonly tree: BoxTree;
  private readonly lastArea = box(0, 0, 0, 0);
  private region: Box | undefined = undefined;
  private readonly places = new Int32Array(MOST_PLACES + 1);
  private count = 0;

  constructor(tree: BoxTree) {
    this.tree = tree;
  }

  /** As the tree's own `some`. */
  some(area: Box, budget: Budget, visit: (place: number) => boolean): boolean {
    const { tree, places } = this;
    if (!(this.region && contains(this.region, area)) && !this.moveTo(area, budget))
      return tree.some(area, budget, visit);
    budget.charge(this.count);
    for (let index = 0; index < this.count; index++) {
      if (overlapsAt(area, tree.edges, 4 * places[index]) && visit(places[index])) return true;
    }
    return false;
  }

  private moveTo(area: Box, budget: Budget): boolean {
    const { lastArea } = this;
    const isNear = overlaps(area, this.region ?? lastArea);
    this.region = undefined;
    lastArea.left = area.left;
    lastArea.top = area.top;
    lastArea.right = area.right;
    lastArea.bottom = area.bottom;
    if (!isNear) return false;
    const region = grown(area, Math.min(area.right - area.left, area.bottom - area.top));
    this.count = 0;
    const isCrowded = this.tree.some(region, budget, this.remember);
    if (!isCrowded) this.region = region;
    return !isCrowded;
  }

  private readonly remember = (place: number): boolean => {
    this.places[this.count++] = place;
    return this.count > MOST_PLACES;
  };
}
