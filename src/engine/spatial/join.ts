import type { Budget } from '../budget.ts';
import { BoxTree, LEAF, ROOT } from './box-tree.ts';
import { Scratch } from './scratch.ts';

const LEAF_SIZE = 20;
const BATCH_LENGTH = 8192;

/** Takes pairs of indexes as they are found, in no order. The array is reused once this returns. */
export type PairSink = (pairs: Uint32Array) => void;

// Scratch space, shared because a join runs to its end before another starts. Two leaves always fit past a full batch.
const batch = new Uint32Array(BATCH_LENGTH + 2 * LEAF_SIZE * LEAF_SIZE + 2);
const sortedEdges = new Scratch(Float64Array);
const nearA = new Int32Array(LEAF_SIZE + 1);
const nearB = new Int32Array(LEAF_SIZE + 1);

/** Finds every two of the boxes that overlap, once, either way round. */
export function joinWithin(edges: Float64Array, budget: Budget, sink: PairSink): void {
  if (edges.length === 0) return;
  const tree = new BoxTree(edges, LEAF_SIZE, budget, sortedEdges.take(edges.length));
  const join = new Join(tree, tree, budget, sink);
  join.within(ROOT);
  join.flush();
}

/** Finds every box of `edges` and box of `others` that overlap, in that order. */
export function joinBetween(edges: Float64Array, others: Float64Array, budget: Budget, sink: PairSink): void {
  if (edges.length === 0 || others.length === 0) return;
  const join = new Join(new BoxTree(edges, LEAF_SIZE, budget), new BoxTree(others, LEAF_SIZE, budget), budget, sink);
  join.between(ROOT, ROOT);
  join.flush();
}

/**
 * Walks two trees together, into the pairs of nodes that overlap.
 *
 * A branch on whether two nearby boxes overlap is unpredictable, so the loops over leaves have none:
 * they write every candidate down, and advance past it by the test's result, 0 or 1.
 */
class Join {
  private length = 0;
  private readonly a: BoxTree;
  private readonly b: BoxTree;
  private readonly budget: Budget;
  private readonly sink: PairSink;

  constructor(a: BoxTree, b: BoxTree, budget: Budget, sink: PairSink) {
    this.a = a;
    this.b = b;
    this.budget = budget;
    this.sink = sink;
  }

  within(node: number): void {
    const second = this.a.seconds[node];
    if (second === LEAF) {
      this.withinLeaf(node);
      return;
    }
    this.within(node + 1);
    this.within(second);
    this.between(node + 1, second);
  }

  between(nodeA: number, nodeB: number): void {
    const { a, b } = this;
    if (!overlap(a.bounds, 4 * nodeA, b.bounds, 4 * nodeB)) return;
    this.budget.charge(2);
    const secondA = a.seconds[nodeA];
    const secondB = b.seconds[nodeB];
    if (secondA === LEAF && secondB === LEAF) {
      this.betweenLeaves(nodeA, nodeB);
    } else if (secondB === LEAF || (secondA !== LEAF && sizeOf(a, nodeA) >= sizeOf(b, nodeB))) {
      this.between(nodeA + 1, nodeB);
      this.between(secondA, nodeB);
    } else {
      this.between(nodeA, nodeB + 1);
      this.between(nodeA, secondB);
    }
  }

  flush(): void {
    this.sink(batch.subarray(0, this.length));
    this.length = 0;
  }

  private withinLeaf(node: number): void {
    const { edges, items, starts, ends } = this.a;
    const end = ends[node];
    let { length } = this;
    for (let entry = starts[node]; entry < end; entry++) {
      const item = items[entry];
      const left = edges[4 * entry];
      const top = edges[4 * entry + 1];
      const right = edges[4 * entry + 2];
      const bottom = edges[4 * entry + 3];
      for (let other = entry + 1; other < end; other++) {
        batch[length] = item;
        batch[length + 1] = items[other];
        length += 2 * overlapWith(left, top, right, bottom, edges, 4 * other);
      }
    }
    this.finishLeaves(length);
  }

  private betweenLeaves(nodeA: number, nodeB: number): void {
    const { a, b } = this;
    const countA = findNear(a, nodeA, b.bounds, 4 * nodeB, nearA);
    if (countA === 0) return;
    const countB = findNear(b, nodeB, a.bounds, 4 * nodeA, nearB);
    const { edges, items } = b;
    let { length } = this;
    for (let i = 0; i < countA; i++) {
      const entry = nearA[i];
      const item = a.items[entry];
      const left = a.edges[4 * entry];
      const top = a.edges[4 * entry + 1];
      const right = a.edges[4 * entry + 2];
      const bottom = a.edges[4 * entry + 3];
      for (let j = 0; j < countB; j++) {
        const other = nearB[j];
        batch[length] = item;
        batch[length + 1] = items[other];
        length += 2 * overlapWith(left, top, right, bottom, edges, 4 * other);
      }
    }
    this.finishLeaves(length);
  }

  private finishLeaves(length: number): void {
    this.budget.charge(LEAF_SIZE + length - this.length);
    this.length = length;
    if (length >= BATCH_LENGTH) this.flush();
  }
}

const sizeOf = (tree: BoxTree, node: number): number => tree.ends[node] - tree.starts[node];

/** Lists the entries of a leaf whose boxes overlap the box at `bounds[at]`, and returns how many. */
function findNear(tree: BoxTree, leaf: number, bounds: Float64Array, at: number, near: Int32Array): number {
  const { edges } = tree;
  const left = bounds[at];
  const top = bounds[at + 1];
  const right = bounds[at + 2];
  const bottom = bounds[at + 3];
  let count = 0;
  for (let entry = tree.starts[leaf], end = tree.ends[leaf]; entry < end; entry++) {
    near[count] = entry;
    count += overlapWith(left, top, right, bottom, edges, 4 * entry);
  }
  return count;
}

function overlap(a: Float64Array, atA: number, b: Float64Array, atB: number): number {
  return overlapWith(a[atA], a[atA + 1], a[atA + 2], a[atA + 3], b, atB);
}

function overlapWith(
  left: number,
  top: number,
  right: number,
  bottom: number,
  edges: Float64Array,
  at: number,
): number {
  return +(left < edges[at + 2]) & +(edges[at] < right) & +(top < edges[at + 3]) & +(edges[at + 1] < bottom);
}
