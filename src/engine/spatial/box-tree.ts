import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import { CellSort } from './cell-sort.ts';

/** Leads a search that wants the nearest things first, in whatever sense of near. */
export interface Guide {
  /** No more than the rank of anything inside the box at `edges[at]`. */
  rank(edges: Float64Array, at: number): number;
  /** What ranks above this is no longer wanted. A visitor lowers it as it finds things. */
  readonly horizon: number;
}

export const ROOT = 0;
/** As a second child, the root stands for none. */
export const LEAF = ROOT;

/**
 * A fixed binary tree of boxes on typed arrays. Boxes everywhere here are runs of four: left, top, right, bottom.
 * A node covers a run of places; its first child is the next node.
 */
export class BoxTree {
  /** By place: the boxes, and the index that each had in the input. */
  readonly edges: Float64Array;
  readonly items: Uint32Array;
  /** By node. */
  readonly bounds: Float64Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly seconds: Int32Array;
  private nodes = 0;
  private readonly leafSize: number;

  /** Takes at least one box. */
  constructor(input: Float64Array, leafSize: number, budget: Budget) {
    const count = input.length / 4;
    const cells = new CellSort(input, budget);
    this.leafSize = leafSize;
    this.edges = new Float64Array(input.length);
    this.items = cells.order;
    // Room for a leaf per box. Pages that stay untouched cost nothing.
    this.bounds = new Float64Array(8 * count);
    this.starts = new Int32Array(2 * count);
    this.ends = new Int32Array(2 * count);
    this.seconds = new Int32Array(2 * count);
    this.build(input, cells, 0, count);
  }

  /** Visits the items that overlap `area` until `visit` says true, and tells whether it did. */
  some(area: Box, budget: Budget, visit: (item: number) => boolean, from = ROOT): boolean {
    const { bounds, seconds, edges } = this;
    for (let node = from; overlapsAt(area, bounds, 4 * node); node = seconds[node]) {
      budget.charge(2);
      if (seconds[node] !== LEAF) {
        if (overlapsAt(area, bounds, 4 * node + 4) && this.some(area, budget, visit, node + 1)) return true;
        continue;
      }
      for (let place = this.starts[node], end = this.ends[node]; place < end; place++) {
        if (overlapsAt(area, edges, 4 * place) && visit(this.items[place])) return true;
      }
      break;
    }
    return false;
  }

  /** Visits every item within the guide's horizon, the nearer side of each node first. */
  nearestFirst(guide: Guide, budget: Budget, visit: (item: number) => void, node = ROOT): void {
    const second = this.seconds[node];
    budget.charge(8);
    if (second === LEAF) {
      for (let place = this.starts[node], end = this.ends[node]; place < end; place++) {
        if (guide.rank(this.edges, 4 * place) <= guide.horizon) visit(this.items[place]);
      }
      return;
    }
    const first = node + 1;
    const firstRank = guide.rank(this.bounds, 4 * first);
    const secondRank = guide.rank(this.bounds, 4 * second);
    const inOrder = firstRank <= secondRank;
    if (Math.min(firstRank, secondRank) <= guide.horizon)
      this.nearestFirst(guide, budget, visit, inOrder ? first : second);
    if (Math.max(firstRank, secondRank) <= guide.horizon)
      this.nearestFirst(guide, budget, visit, inOrder ? second : first);
  }

  /** Each level halves a dimension or a run of equal boxes, so the depth stays within a few hundred. */
  private build(input: Float64Array, cells: CellSort, start: number, end: number): number {
    const node = this.nodes++;
    this.starts[node] = start;
    this.ends[node] = end;
    if (end - start <= this.leafSize) {
      this.fillLeaf(input, node);
      return node;
    }
    if (cells.keys[start] === cells.keys[end - 1]) cells.sort(start, end);
    const middle = splitOf(cells.keys, start, end);
    const first = 4 * this.build(input, cells, start, middle);
    this.seconds[node] = this.build(input, cells, middle, end);

    const { bounds } = this;
    const second = 4 * this.seconds[node];
    bounds[4 * node] = Math.min(bounds[first], bounds[second]);
    bounds[4 * node + 1] = Math.min(bounds[first + 1], bounds[second + 1]);
    bounds[4 * node + 2] = Math.max(bounds[first + 2], bounds[second + 2]);
    bounds[4 * node + 3] = Math.max(bounds[first + 3], bounds[second + 3]);
    return node;
  }

  private fillLeaf(input: Float64Array, node: number): void {
    const { edges, items, bounds } = this;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let place = this.starts[node], end = this.ends[node]; place < end; place++) {
      const from = 4 * items[place];
      const to = 4 * place;
      edges[to] = input[from];
      edges[to + 1] = input[from + 1];
      edges[to + 2] = input[from + 2];
      edges[to + 3] = input[from + 3];
      left = Math.min(left, edges[to]);
      top = Math.min(top, edges[to + 1]);
      right = Math.max(right, edges[to + 2]);
      bottom = Math.max(bottom, edges[to + 3]);
    }
    bounds[4 * node] = left;
    bounds[4 * node + 1] = top;
    bounds[4 * node + 2] = right;
    bounds[4 * node + 3] = bottom;
  }
}

export function setEdges(edges: Float64Array, item: number, shape: Box, x: number, y: number): void {
  edges[4 * item] = shape.left + x;
  edges[4 * item + 1] = shape.top + y;
  edges[4 * item + 2] = shape.right + x;
  edges[4 * item + 3] = shape.bottom + y;
}

function overlapsAt(area: Box, edges: Float64Array, at: number): boolean {
  return edges[at] < area.right && area.left < edges[at + 2] && edges[at + 1] < area.bottom && area.top < edges[at + 3];
}

/** The first place whose key has the highest bit in which the run's keys differ; the middle if they are all equal. */
function splitOf(keys: Uint16Array, start: number, end: number): number {
  const differing = keys[start] ^ keys[end - 1];
  if (differing === 0) return (start + end) >>> 1;
  const bit = 1 << (31 - Math.clz32(differing));
  let low = start;
  let high = end - 1;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (keys[middle] & bit) high = middle;
    else low = middle;
  }
  return high;
}
