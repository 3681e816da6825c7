import type { Budget } from '../../budget.ts';
import { max, min, setEdges } from '../../spatial/box-tree.ts';
import type { Body } from '../body.ts';
import type { Collider } from '../collider.ts';
import { ALL_TYPES, maskOf, NO_TYPES } from '../type-mask.ts';
import { COLLIDER, EVERYWHERE, FIRST, LINKS, NO_NODE, OBJECT, SECOND, TAGS, type Tree, TYPES } from './tree.ts';

const FIRST_CAPACITY = 64;
/** So few entries are scanned sooner than a tree over them is kept up. */
const MAX_SCANNED = 256;
/** Attaching the entries costs about as much as scanning them this many times. */
const SCANS_PER_BUILD = 64;
/** By how many levels two siblings may differ. Each rotation spoils the grouping a little, so few are best. */
const MAX_IMBALANCE = 2;

const grownTo = <Numbers extends Float64Array | Int32Array>(larger: Numbers, numbers: Numbers): Numbers => {
  larger.set(numbers);
  return larger;
};

/**
 * A tree into which colliders are put one at a time, as in Box2D. A leaf holds one entry, which has the leaf's own number.
 * Its bounds leave room around the collider, so that a short move only rewrites the entry.
 *
 * At first node 0 is one leaf that holds all entries, and a search is a scan.
 */
export class MovingTree {
  /** Replaced when it grows. */
  tree: Tree & { root: number } = {
    edges: new Float64Array(4 * FIRST_CAPACITY),
    tags: new Int32Array(TAGS * FIRST_CAPACITY),
    bounds: new Float64Array(4 * FIRST_CAPACITY),
    links: new Int32Array(LINKS * FIRST_CAPACITY),
    root: 0,
  };
  private isFlat = true;
  private scans = 0;
  private readonly parents: number[] = [];
  private readonly heights: number[] = [];
  private readonly freeNodes: number[] = [];

  constructor() {
    this.tree.bounds.set(EVERYWHERE);
    this.tree.links[TYPES] = ALL_TYPES;
    this.tree.links[FIRST] = ~0;
  }

  /** Returns the new leaf. */
  insert(body: Body, collider: Collider): number {
    const leaf = this.newNode();
    this.write(leaf, body, collider);
    if (this.isFlat) this.tree.links[SECOND] = this.parents.length;
    else this.attach(leaf);
    return leaf;
  }

  /** Builds the tree once scans have wasted about as much time as that takes. */
  prepareSearch(budget: Budget): void {
    const count = this.parents.length;
    if (!this.isFlat || count <= MAX_SCANNED || ++this.scans <= SCANS_PER_BUILD) return;
    budget.charge(50 * count);
    this.isFlat = false;
    this.tree.root = NO_NODE;
    for (let leaf = 0; leaf < count; leaf++) if (this.tree.tags[TAGS * leaf + TYPES] !== NO_TYPES) this.attach(leaf);
  }

  update(leaf: number, body: Body, collider: Collider): void {
    this.write(leaf, body, collider);
    if (this.isFlat) return;
    const { edges, tags, bounds, links } = this.tree;
    const at = 4 * leaf;
    const fitsAcross = bounds[at] <= edges[at] && edges[at + 2] <= bounds[at + 2];
    const fitsDown = bounds[at + 1] <= edges[at + 1] && edges[at + 3] <= bounds[at + 3];
    if (fitsAcross && fitsDown && links[LINKS * leaf] === tags[TAGS * leaf]) return;
    this.detach(leaf);
    this.attach(leaf);
  }

  remove(leaf: number): void {
    if (this.isFlat) this.tree.tags[TAGS * leaf + TYPES] = NO_TYPES;
    else this.detach(leaf);
    this.freeNodes.push(leaf);
  }

  private write(leaf: number, body: Body, collider: Collider): void {
    const { edges, tags } = this.tree;
    setEdges(edges, leaf, collider, body.x, body.y);
    tags[TAGS * leaf] = maskOf(collider.type);
    tags[TAGS * leaf + OBJECT] = body.sceneIndex;
    tags[TAGS * leaf + COLLIDER] = collider.index;
  }

  private attach(leaf: number): void {
    const parent = this.tree.root === NO_NODE ? NO_NODE : this.newNode();
    const { tree, parents } = this;
    const { edges, tags, bounds, links } = tree;
    const at = 4 * leaf;
    const room = Math.floor(Math.min(edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1]) / 2);
    for (let edge = 0; edge < 4; edge++) bounds[at + edge] = edges[at + edge] + (edge < 2 ? -room : room);
    links[LINKS * leaf] = tags[TAGS * leaf];
    links[LINKS * leaf + FIRST] = ~leaf;
    links[LINKS * leaf + SECOND] = leaf + 1;
    this.heights[leaf] = 0;
    if (parent === NO_NODE) {
      this.replaceChild(NO_NODE, NO_NODE, leaf);
      return;
    }
    const sibling = this.siblingFor(leaf);
    this.replaceChild(parents[sibling], sibling, parent);
    links[LINKS * parent + FIRST] = sibling;
    links[LINKS * parent + SECOND] = leaf;
    parents[sibling] = parent;
    parents[leaf] = parent;
    this.refitFrom(parent);
  }

  private detach(leaf: number): void {
    const { parents, tree } = this;
    const parent = parents[leaf];
    if (parent === NO_NODE) {
      tree.root = NO_NODE;
      return;
    }
    this.replaceChild(parents[parent], parent, this.otherChild(parent, leaf));
    this.refitFrom(parents[parent]);
    this.freeNodes.push(parent);
  }

  /** Descends to where the bounds would have to grow least; of two that need not grow, into the lower. */
  private siblingFor(leaf: number): number {
    const { links, bounds } = this.tree;
    let node = this.tree.root;
    while (links[LINKS * node + FIRST] >= 0) {
      const first = links[LINKS * node + FIRST];
      const second = links[LINKS * node + SECOND];
      const preference = growth(bounds, first, leaf) - growth(bounds, second, leaf);
      node = (preference || this.heights[first] - this.heights[second]) <= 0 ? first : second;
    }
    return node;
  }

  private refitFrom(start: number): void {
    const { heights, parents } = this;
    const { links } = this.tree;
    for (let node = start; node !== NO_NODE; node = parents[node]) {
      const first = links[LINKS * node + FIRST];
      const second = links[LINKS * node + SECOND];
      const imbalance = heights[first] - heights[second];
      if (imbalance > MAX_IMBALANCE) this.rotate(node, first, second);
      else if (imbalance < -MAX_IMBALANCE) this.rotate(node, second, first);
      this.refit(node);
    }
  }

  /** The low child changes places with the higher child of the high one. */
  private rotate(node: number, high: number, low: number): void {
    const first = this.tree.links[LINKS * high + FIRST];
    const second = this.tree.links[LINKS * high + SECOND];
    const raised = this.heights[first] > this.heights[second] ? first : second;
    this.replaceChild(node, low, raised);
    this.replaceChild(high, raised, low);
    this.refit(high);
  }

  private refit(node: number): void {
    const { links, bounds } = this.tree;
    const first = links[LINKS * node + FIRST];
    const second = links[LINKS * node + SECOND];
    links[LINKS * node] = links[LINKS * first] | links[LINKS * second];
    this.heights[node] = 1 + Math.max(this.heights[first], this.heights[second]);
    bounds[4 * node] = min(bounds[4 * first], bounds[4 * second]);
    bounds[4 * node + 1] = min(bounds[4 * first + 1], bounds[4 * second + 1]);
    bounds[4 * node + 2] = max(bounds[4 * first + 2], bounds[4 * second + 2]);
    bounds[4 * node + 3] = max(bounds[4 * first + 3], bounds[4 * second + 3]);
  }

  private otherChild(parent: number, child: number): number {
    const { links } = this.tree;
    return links[LINKS * parent + FIRST] + links[LINKS * parent + SECOND] - child;
  }

  private replaceChild(parent: number, old: number, child: number): void {
    const { tree } = this;
    this.parents[child] = parent;
    if (parent === NO_NODE) tree.root = child;
    else tree.links[LINKS * parent + (tree.links[LINKS * parent + FIRST] === old ? FIRST : SECOND)] = child;
  }

  private newNode(): number {
    const free = this.freeNodes.pop();
    if (free !== undefined) return free;
    const { edges, tags, bounds, links, root } = this.tree;
    if (4 * this.parents.length === edges.length) {
      this.tree = {
        edges: grownTo(new Float64Array(4 * edges.length), edges),
        tags: grownTo(new Int32Array(4 * tags.length), tags),
        bounds: grownTo(new Float64Array(4 * bounds.length), bounds),
        links: grownTo(new Int32Array(4 * links.length), links),
        root,
      };
    }
    this.heights.push(0);
    return this.parents.push(NO_NODE) - 1;
  }
}

/** How much longer the outline of a node would be if it held another too. */
function growth(bounds: Float64Array, node: number, other: number): number {
  const [at, otherAt] = [4 * node, 4 * other];
  const across = max(0, bounds[at] - bounds[otherAt]) + max(0, bounds[otherAt + 2] - bounds[at + 2]);
  return across + max(0, bounds[at + 1] - bounds[otherAt + 1]) + max(0, bounds[otherAt + 3] - bounds[at + 3]);
}
