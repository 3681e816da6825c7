import type { Budget } from '../budget.ts';
import { BoxTree, LEAF, ROOT } from '../spatial/box-tree.ts';
import { areaAt, type Probe } from './probe.ts';

const LEAF_SIZE = 12;
/** In place of an area. A node whose least area is this has nothing left. */
const REMOVED = Infinity;

/**
 * The items of one layer, to be searched by a probe, and to be removed once they are settled.
 * A node knows the least area below it. With that a probe can tell that none of many boxes that it overlaps will pass.
 */
export class ItemTree {
  /** By place: an item's edges, and the index that it had among those given. */
  readonly edges: Float64Array;
  readonly indexes: Uint32Array;
  private readonly tree: BoxTree;
  private readonly areas: Float64Array;
  /** By node. After a removal it may be too low, until a search has passed through. */
  private readonly leastAreas: Float64Array;
  private readonly budget: Budget;

  /** Takes at least one box. */
  constructor(edges: Float64Array, budget: Budget) {
    this.tree = new BoxTree(edges, LEAF_SIZE, budget);
    this.edges = this.tree.edges;
    this.indexes = this.tree.items;
    this.budget = budget;
    this.areas = new Float64Array(this.indexes.length);
    this.leastAreas = new Float64Array(this.tree.seconds.length);
    // A tree takes a while to make even for one item.
    budget.charge(200 + this.areas.length);
    for (let place = 0; place < this.areas.length; place++) this.areas[place] = areaAt(this.edges, 4 * place);
    for (let node = this.leastAreas.length - 1; node >= ROOT; node--) this.refresh(node);
  }

  has(place: number): boolean {
    return this.areas[place] !== REMOVED;
  }

  remove(place: number): void {
    this.areas[place] = REMOVED;
  }

  /** Visits the place of each item that passes and is not below the probe's floor, the more promising ones first. */
  search(probe: Probe, visit: (place: number) => void, node = ROOT): void {
    const { tree, edges, areas } = this;
    const second = tree.seconds[node];
    if (second === LEAF) {
      this.budget.charge(LEAF_SIZE);
      for (let place = tree.starts[node], end = tree.ends[node]; place < end; place++) {
        const isNear = areas[place] !== REMOVED && probe.closeness(edges, 4 * place, areas[place]) >= probe.floor;
        if (isNear) this.budget.charge(10);
        if (isNear && probe.passes(edges, 4 * place)) visit(place);
      }
    } else {
      const first = node + 1;
      const firstCloseness = this.closenessOf(first, probe);
      const secondCloseness = this.closenessOf(second, probe);
      const isInOrder = firstCloseness >= secondCloseness;
      this.budget.charge(3);
      if ((isInOrder ? firstCloseness : secondCloseness) >= probe.floor)
        this.search(probe, visit, isInOrder ? first : second);
      if ((isInOrder ? secondCloseness : firstCloseness) >= probe.floor)
        this.search(probe, visit, isInOrder ? second : first);
    }
    this.refresh(node);
  }

  private closenessOf(node: number, probe: Probe): number {
    const leastArea = this.leastAreas[node];
    return leastArea === REMOVED ? -Infinity : probe.closeness(this.tree.bounds, 4 * node, leastArea);
  }

  private refresh(node: number): void {
    const { tree, areas, leastAreas } = this;
    const second = tree.seconds[node];
    let least = REMOVED;
    if (second !== LEAF) least = Math.min(leastAreas[node + 1], leastAreas[second]);
    else
      for (let place = tree.starts[node], end = tree.ends[node]; place < end; place++)
        least = Math.min(least, areas[place]);
    leastAreas[node] = least;
  }
}
