import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import { CellSort } from './cell-sort.ts';

export const ROOT = 0;
/** In `seconds`, 0 marks a leaf: the root is never a child. */
export const LEAF = ROOT;

/**
 * A fixed binary tree of boxes on typed arrays. Boxes everywhere here are runs of four: left, top, right, bottom.
 * A node covers a run of entries; its first child is the next node.
 */
export class BoxTree {
  /** By entry: the boxes, and the index that each had in the input. */
  readonly edges: Float64Array;
  readonly items: Uint32Array;
  /** By node. */
  readonly bounds: Float64Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly seconds: Int32Array;

  /** Takes at least one box. `edges` is where it keeps its sorted copy of them. */
  constructor(
    input: Float64Array,
    leafSize: number,
    budget: Budget,
    edges: Float64Array = new Float64Array(input.length),
  ) {
    const cells = new CellSort(input, budget);
    const nodes: Nodes = { starts: [], ends: [], seconds: [] };
    addNode(nodes, cells, leafSize, 0, input.length / 4);
    this.items = cells.order;
    this.edges = gather(input, cells.order, edges);
    this.starts = new Int32Array(nodes.starts);
    this.ends = new Int32Array(nodes.ends);
    this.seconds = new Int32Array(nodes.seconds);
    this.bounds = new Float64Array(4 * nodes.starts.length);
    // Children come after their parents, so going backward finds them done.
    for (let node = nodes.starts.length - 1; node >= ROOT; node--) {
      if (this.seconds[node] === LEAF) this.boundLeaf(node);
      else this.boundBranch(node);
    }
  }

  private boundBranch(node: number): void {
    const { bounds } = this;
    const first = 4 * node + 4;
    const second = 4 * this.seconds[node];
    bounds[4 * node] = Math.min(bounds[first], bounds[second]);
    bounds[4 * node + 1] = Math.min(bounds[first + 1], bounds[second + 1]);
    bounds[4 * node + 2] = Math.max(bounds[first + 2], bounds[second + 2]);
    bounds[4 * node + 3] = Math.max(bounds[first + 3], bounds[second + 3]);
  }

  private boundLeaf(node: number): void {
    const { edges, bounds } = this;
    const first = 4 * this.starts[node];
    let left = edges[first];
    let top = edges[first + 1];
    let right = edges[first + 2];
    let bottom = edges[first + 3];
    for (let at = first + 4, end = 4 * this.ends[node]; at < end; at += 4) {
      left = min(left, edges[at]);
      top = min(top, edges[at + 1]);
      right = max(right, edges[at + 2]);
      bottom = max(bottom, edges[at + 3]);
    }
    bounds[4 * node] = left;
    bounds[4 * node + 1] = top;
    bounds[4 * node + 2] = right;
    bounds[4 * node + 3] = bottom;
  }
}

// Exact, since edges and their sums are whole and below 2^53. Math.min and Math.max would branch unpredictably.
export const min = (a: number, b: number): number => 0.5 * (a + b - Math.abs(a - b));
export const max = (a: number, b: number): number => 0.5 * (a + b + Math.abs(a - b));

type Nodes = Record<'starts' | 'ends' | 'seconds', number[]>;

/** Each level halves a dimension or a run of equal boxes, so the depth stays within a few hundred. */
function addNode(nodes: Nodes, cells: CellSort, leafSize: number, start: number, end: number): number {
  const node = nodes.starts.push(start) - 1;
  nodes.ends.push(end);
  nodes.seconds.push(LEAF);
  if (end - start <= leafSize) return node;
  if (cells.keys[start] === cells.keys[end - 1]) cells.sort(start, end);
  const middle = splitOf(cells.keys, start, end);
  addNode(nodes, cells, leafSize, start, middle);
  nodes.seconds[node] = addNode(nodes, cells, leafSize, middle, end);
  return node;
}

/** A loop of its own, in which the processor can wait for many scattered reads at once. */
function gather(input: Float64Array, order: Uint32Array, edges: Float64Array): Float64Array {
  for (let entry = 0; entry < order.length; entry++) {
    const from = 4 * order[entry];
    edges[4 * entry] = input[from];
    edges[4 * entry + 1] = input[from + 1];
    edges[4 * entry + 2] = input[from + 2];
    edges[4 * entry + 3] = input[from + 3];
  }
  return edges;
}

export function setEdges(edges: Float64Array, item: number, shape: Box, x: number, y: number): void {
  edges[4 * item] = shape.left + x;
  edges[4 * item + 1] = shape.top + y;
  edges[4 * item + 2] = shape.right + x;
  edges[4 * item + 3] = shape.bottom + y;
}

/** The first entry whose key has the highest bit in which the run's keys differ; the middle if they are all equal. */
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
