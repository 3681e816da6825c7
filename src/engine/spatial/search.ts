import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import { type BoxTree, LEAF, ROOT } from './box-tree.ts';

/** Is given a box as its index in `edges`, and returns true to end the search. */
export type Visitor = (index: number, edges: Float64Array) => boolean;

/** Visits the entries of a tree that overlap an area. Returns whether the visitor ended the search. */
export function searchTree(tree: BoxTree, area: Box, budget: Budget, visit: Visitor, node = ROOT): boolean {
  if (!overlapsAt(tree.bounds, 4 * node, area)) return false;
  const second = tree.seconds[node];
  if (second === LEAF) return searchRun(tree.edges, tree.starts[node], tree.ends[node], area, budget, visit);
  budget.charge(2);
  return searchTree(tree, area, budget, visit, node + 1) || searchTree(tree, area, budget, visit, second);
}

/** The same for the boxes from index `start` up to `end`, one by one. */
export function searchRun(
  edges: Float64Array,
  start: number,
  end: number,
  area: Box,
  budget: Budget,
  visit: Visitor,
): boolean {
  budget.charge(end - start);
  for (let index = start; index < end; index++) {
    if (overlapsAt(edges, 4 * index, area) && visit(index, edges)) return true;
  }
  return false;
}

/** With `&` it is one unpredictable branch for the caller, and not four. */
const overlapsAt = (edges: Float64Array, at: number, { left, top, right, bottom }: Box): number =>
  +(left < edges[at + 2]) & +(edges[at] < right) & +(top < edges[at + 3]) & +(edges[at + 1] < bottom);
