import type { Budget } from '../../budget.ts';
import { NO_TYPES } from '../type-mask.ts';
import { FIRST, LINKS, NO_NODE, SECOND, TAGS, type Tree, TYPES } from './tree.ts';

/**
 * A request's own copy of a stored tree, from which entries can be dropped. A dropped entry has no type, and neither has
 * a node with nothing left below it, so searches pass both by. That holds for a search that is under way too.
 */
export class PrunedTree {
  readonly tree: Tree;
  private readonly parents: Int32Array;
  private readonly leavesByEntry: Int32Array;

  constructor({ edges, tags, bounds, links, root }: Tree, budget: Budget) {
    budget.charge(edges.length >> 2);
    this.tree = { edges, tags: tags.slice(), bounds, links: links.slice(), root };
    this.parents = new Int32Array(links.length / LINKS).fill(NO_NODE);
    this.leavesByEntry = new Int32Array(tags.length / TAGS);
    for (let node = 0; node < this.parents.length; node++) {
      const first = links[LINKS * node + FIRST];
      const second = links[LINKS * node + SECOND];
      if (first < 0) this.leavesByEntry.fill(node, ~first, second);
      else this.parents[first] = this.parents[second] = node;
    }
  }

  drop(entry: number): void {
    const { tags, links } = this.tree;
    tags[TAGS * entry + TYPES] = NO_TYPES;
    for (let node = this.leavesByEntry[entry]; node !== NO_NODE; node = this.parents[node]) {
      const types = this.typesBelow(node);
      if (types === links[LINKS * node + TYPES]) return;
      links[LINKS * node + TYPES] = types;
    }
  }

  private typesBelow(node: number): number {
    const { tags, links } = this.tree;
    const first = links[LINKS * node + FIRST];
    const second = links[LINKS * node + SECOND];
    if (first >= 0) return links[LINKS * first + TYPES] | links[LINKS * second + TYPES];
    let types = NO_TYPES;
    for (let entry = ~first; entry < second; entry++) types |= tags[TAGS * entry + TYPES];
    return types;
  }
}
