import type { Budget } from '../budget.ts';
import { BoxTree, LEAF, ROOT } from '../spatial/box-tree.ts';
import { areaAt, type Probe } from './probe.ts';

const LEAF_SIZE = 24;

// A node is a run of eight numbers, its four edges and then these. Items take their turns all over the plane, so a search
// finds few nodes in the processor's cache, and should have to fetch only one line for each.
const LEAST_AREA = 4;
const SECOND = 5;
const START = 6;
const END = 7;
const NODE = 8;

/** As the least area of a node that has nothing left. */
const GONE = Infinity;

/**
 * The items of one layer, to be searched by a probe, and to be removed once they are settled.
 * A node knows the least area below it. With that a probe can tell that none of many boxes that it overlaps will pass.
 */
export class ItemTree {
  /** By place: an item's edges, and the index that it had among those given. */
  readonly edges: Float64Array;
  readonly indexes: Uint32Array;
  private readonly isRemoved: Uint8Array;
  /** After a removal a node's least area may be too low, until a search has passed through. */
  private readonly nodes: Float64Array;
  private readonly budget: Budget;

  /** Takes at least one box. */
  constructor(input: Float64Array, budget: Budget) {
    const { edges, items, bounds, seconds, starts, ends } = new BoxTree(input, LEAF_SIZE, budget);
    const nodes = new Float64Array(NODE * seconds.length);
    this.edges = edges;
    this.indexes = items;
    this.isRemoved = new Uint8Array(items.length);
    this.nodes = nodes;
    this.budget = budget;
    // A tree takes a while to make even for one item.
    budget.charge(200 + items.length);
    for (let node = seconds.length - 1; node >= ROOT; node--) {
      const at = NODE * node;
      for (let edge = 0; edge < 4; edge++) nodes[at + edge] = bounds[4 * node + edge];
      nodes[at + SECOND] = NODE * seconds[node];
      nodes[at + START] = starts[node];
      nodes[at + END] = ends[node];
      if (seconds[node] === LEAF) this.refreshLeaf(at);
      else this.refreshBranch(at);
    }
  }

  /** Where each of these indexes is to be found. */
  placesOf(indexes: Uint32Array): Uint32Array {
    const places = new Uint32Array(this.indexes.length);
    for (let place = 0; place < places.length; place++) places[this.indexes[place]] = place;
    const found = new Uint32Array(indexes.length);
    for (let at = 0; at < found.length; at++) found[at] = places[indexes[at]];
    return found;
  }

  has(place: number): boolean {
    return this.isRemoved[place] === 0;
  }

  remove(place: number): void {
    this.isRemoved[place] = 1;
  }

  /**
   * Goes through the places of `seekers` in groups of neighbours, whose searches find the same nodes in the cache. With
   * each comes the node of this tree from which they may start, so that they cost no more in a large tree than in a small.
   */
  forEachGroupOf({ nodes }: ItemTree, probe: Probe, visit: (first: number, end: number, node: number) => void): void {
    for (let leaf = ROOT; leaf < nodes.length; leaf += NODE) {
      if (nodes[leaf + SECOND] !== LEAF) continue;
      probe.moveTo(nodes, leaf);
      visit(nodes[leaf + START] | 0, nodes[leaf + END] | 0, this.lowestNodeFor(probe));
    }
  }

  /** Visits the place of each item that passes and is not below the probe's floor, the more promising ones first. */
  search(probe: Probe, visit: (place: number) => void, node = ROOT): void {
    const first = node + NODE;
    const second = this.nodes[node + SECOND] | 0;
    if (second === LEAF) {
      this.searchLeaf(probe, visit, node);
      return;
    }
    const firstCloseness = this.closenessOf(first, probe);
    const secondCloseness = this.closenessOf(second, probe);
    this.budget.charge(3);
    if (firstCloseness >= secondCloseness) {
      if (firstCloseness >= probe.floor) this.search(probe, visit, first);
      if (secondCloseness >= probe.floor) this.search(probe, visit, second);
    } else {
      if (secondCloseness >= probe.floor) this.search(probe, visit, second);
      if (firstCloseness >= probe.floor) this.search(probe, visit, first);
    }
    this.refreshBranch(node);
  }

  /** All that the probe reaches lies below it. */
  private lowestNodeFor(probe: Probe, node = ROOT): number {
    const second = this.nodes[node + SECOND] | 0;
    if (second === LEAF) return node;
    const reachesSecond = probe.reaches(this.nodes, second);
    if (reachesSecond === probe.reaches(this.nodes, node + NODE)) return node;
    return this.lowestNodeFor(probe, reachesSecond ? second : node + NODE);
  }

  private searchLeaf(probe: Probe, visit: (place: number) => void, node: number): void {
    const { edges, nodes, budget } = this;
    let hasGaps = false;
    budget.charge(LEAF_SIZE);
    for (let place = nodes[node + START] | 0, end = nodes[node + END] | 0; place < end; place++) {
      const at = 4 * place;
      if (!this.has(place)) hasGaps = true;
      else if (probe.reaches(edges, at) && probe.closeness(edges, at, areaAt(edges, at)) >= probe.floor) {
        budget.charge(10);
        if (probe.passes(edges, at)) visit(place);
      }
    }
    if (hasGaps) this.refreshLeaf(node);
  }

  private closenessOf(node: number, probe: Probe): number {
    const leastArea = this.nodes[node + LEAST_AREA];
    return probe.reaches(this.nodes, node) && leastArea !== GONE
      ? probe.closeness(this.nodes, node, leastArea)
      : -Infinity;
  }

  private refreshBranch(node: number): void {
    const { nodes } = this;
    nodes[node + LEAST_AREA] = Math.min(
      nodes[node + NODE + LEAST_AREA],
      nodes[(nodes[node + SECOND] | 0) + LEAST_AREA],
    );
  }

  private refreshLeaf(node: number): void {
    const { nodes, edges } = this;
    let least = GONE;
    for (let place = nodes[node + START] | 0, end = nodes[node + END] | 0; place < end; place++) {
      if (this.has(place)) least = Math.min(least, areaAt(edges, 4 * place));
    }
    nodes[node + LEAST_AREA] = least;
  }
}
