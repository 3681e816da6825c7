import type { Budget } from '../../budget.ts';
import type { Box } from '../../geometry/box.ts';
import type { SearchMetric } from '../../geometry/search-metric.ts';
import { BoxTree, LEAF } from '../../spatial/box-tree.ts';
import { ALL_TYPES, NO_TYPES } from '../type-mask.ts';

/** Active colliders, in columns. */
export interface Entries {
  /** Four for each: left, top, right and bottom in the scene. */
  readonly edges: Float64Array;
  /** Three for each: the mask of its type, the scene index of its object, and its index in that object. */
  readonly tags: Int32Array;
}

export const TAGS = 3;
export const [TYPES, OBJECT, COLLIDER] = [0, 1, 2];

/**
 * A binary tree over entries, as plain data that threads can share. The stored trees and the moving ones have this one
 * form, and so the same two searches. Neither search keeps any state outside its arguments.
 */
export interface Tree extends Entries {
  /** Four for each node: a box around all below it. */
  readonly bounds: Float64Array;
  /** Three for each node: the mask of the types below it, and its two children. A leaf has `~start` and `end` of its entries. */
  readonly links: Int32Array;
  readonly root: number;
}

export const LINKS = 3;
export const [FIRST, SECOND] = [1, 2];
export const NO_NODE = -1;

const LEAF_SIZE = 10;
/** Scanning this many entries costs about as much as one search of a tree. */
export const MAX_ALWAYS_SCANNED = 24;
export const EVERYWHERE = Float64Array.of(-Infinity, -Infinity, Infinity, Infinity);

export const makeEntries = (count: number): Entries => ({
  edges: new Float64Array(4 * count),
  tags: new Int32Array(TAGS * count),
});

export function copyEntry(from: Entries, source: number, to: Entries, target: number): void {
  for (let edge = 0; edge < 4; edge++) to.edges[4 * target + edge] = from.edges[4 * source + edge];
  for (let tag = 0; tag < TAGS; tag++) to.tags[TAGS * target + tag] = from.tags[TAGS * source + tag];
}

/** A tree of one leaf: it costs nothing to make, and a search of it is a scan. */
export function flatTree({ edges, tags }: Entries, start: number, end: number): Tree {
  return { edges, tags, bounds: EVERYWHERE, links: Int32Array.of(ALL_TYPES, ~start, end), root: 0 };
}

/** A tree over the entries from `start` up to `end`. */
export function buildTree(entries: Entries, start: number, end: number, budget: Budget): Tree {
  if (end - start <= LEAF_SIZE) return flatTree(entries, start, end);
  budget.charge(4 * (end - start));
  const { edges, items, bounds, starts, ends, seconds } = new BoxTree(
    entries.edges.subarray(4 * start, 4 * end),
    LEAF_SIZE,
    budget,
  );
  const tags = new Int32Array(TAGS * items.length);
  for (let place = 0; place < items.length; place++) {
    for (let tag = 0; tag < TAGS; tag++) tags[TAGS * place + tag] = entries.tags[TAGS * (start + items[place]) + tag];
  }
  const links = new Int32Array(LINKS * seconds.length);
  // Children come after their parents, so going backward finds them done.
  for (let node = seconds.length - 1; node >= 0; node--) {
    const isLeaf = seconds[node] === LEAF;
    let types = isLeaf ? 0 : links[LINKS * (node + 1)] | links[LINKS * seconds[node]];
    if (isLeaf) for (let place = starts[node]; place < ends[node]; place++) types |= tags[TAGS * place];
    links[LINKS * node] = types;
    links[LINKS * node + FIRST] = isLeaf ? ~starts[node] : node + 1;
    links[LINKS * node + SECOND] = isLeaf ? ends[node] : seconds[node];
  }
  return { edges, tags, bounds, links, root: 0 };
}

/**
 * Takes an entry out of a tree from `buildTree`. It then has no type, and neither has a node with nothing left below it,
 * so searches pass both by. That holds for a search that is under way too.
 */
export function dropEntry(tree: Tree, node: number, entry: number): void {
  const { links, tags } = tree;
  const first = links[LINKS * node + FIRST];
  const second = links[LINKS * node + SECOND];
  let types = NO_TYPES;
  if (first < 0) {
    tags[TAGS * entry + TYPES] = NO_TYPES;
    for (let other = ~first; other < second; other++) types |= tags[TAGS * other + TYPES];
  } else {
    dropEntry(tree, entry < firstEntryBelow(links, second) ? first : second, entry);
    types = links[LINKS * first + TYPES] | links[LINKS * second + TYPES];
  }
  links[LINKS * node + TYPES] = types;
}

function firstEntryBelow(links: Int32Array, node: number): number {
  let link = node;
  while (link >= 0) link = links[LINKS * link + FIRST];
  return ~link;
}

/**
 * 1 if a box overlaps an area, and else 0. For nearby boxes a branch would be unpredictable, so each axis takes one
 * comparison and the two are joined without one. The two factors of a product cannot both be negative.
 */
const overlapsAt = (
  boxes: Float64Array,
  at: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number =>
  +((right - boxes[at]) * (boxes[at + 2] - left) > 0) & +((bottom - boxes[at + 1]) * (boxes[at + 3] - top) > 0);

/**
 * The nodes that a search for an area has yet to visit. It calls nothing meanwhile, so one list serves all. No tree is
 * deeper than a few hundred.
 */
const pending = new Int32Array(4096);

/** Writes the entries of these types that overlap an area into `found`, and returns how many there are. */
export function findInArea(
  { bounds, links, edges, tags, root }: Tree,
  { left, top, right, bottom }: Box,
  types: number,
  budget: Budget,
  found: number[],
): number {
  let count = 0;
  let work = 0;
  let waiting = 0;
  for (let node = root; node !== NO_NODE; work++) {
    const first = links[LINKS * node + FIRST];
    const second = links[LINKS * node + SECOND];
    const hasTypes = (links[LINKS * node] & types) !== 0;
    node = NO_NODE;
    if (hasTypes && first < 0) {
      work += 3 + ((second - ~first) >> 2);
      for (let entry = ~first; entry < second; entry++) {
        if (overlapsAt(edges, 4 * entry, left, top, right, bottom) && tags[TAGS * entry] & types)
          found[count++] = entry;
      }
    } else if (hasTypes) {
      if (overlapsAt(bounds, 4 * first, left, top, right, bottom)) node = first;
      if (overlapsAt(bounds, 4 * second, left, top, right, bottom)) {
        if (node === NO_NODE) node = second;
        else pending[waiting++] = second;
      }
    }
    if (node === NO_NODE && waiting > 0) node = pending[--waiting];
  }
  budget.charge(work);
  return count;
}

/** Visits every entry of these types within the metric's horizon, the nearer side of each node first. */
export function visitNearestFirst(
  tree: Tree,
  node: number,
  metric: SearchMetric,
  types: number,
  budget: Budget,
  visit: (entry: number) => void,
): void {
  const { bounds, links, edges, tags } = tree;
  if ((links[LINKS * node] & types) === 0) return;
  const first = links[LINKS * node + FIRST];
  const second = links[LINKS * node + SECOND];
  budget.charge(first < 0 ? 2 + second - ~first : 4);
  if (first < 0) {
    for (let entry = ~first; entry < second; entry++) {
      if (tags[TAGS * entry] & types && metric.rank(edges, 4 * entry) <= metric.horizon) visit(entry);
    }
    return;
  }
  const firstRank = metric.rank(bounds, 4 * first);
  const secondRank = metric.rank(bounds, 4 * second);
  const inOrder = firstRank <= secondRank;
  if (Math.min(firstRank, secondRank) <= metric.horizon)
    visitNearestFirst(tree, inOrder ? first : second, metric, types, budget, visit);
  if (Math.max(firstRank, secondRank) <= metric.horizon)
    visitNearestFirst(tree, inOrder ? second : first, metric, types, budget, visit);
}
