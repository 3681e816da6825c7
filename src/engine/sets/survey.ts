import type { ItemTree } from './item-tree.ts';
import type { Probe } from './probe.ts';

/** An item that finds more than this lies in a crowd, and most of a crowd is dropped without a search of its own. */
const MOST_FOUND = 8;
const END = -1;
const UNKNOWN = -1;

/**
 * What the items of a tree find in it, looked up ahead for those that find little. Turns leap all over the plane, and in
 * a large tree a search in that order mostly waits for memory. The survey goes from neighbour to neighbour.
 */
export class Survey {
  private readonly tree: ItemTree;
  private readonly probe: Probe;
  /** Lists of places, each closed by END. The first serves all items that find nothing. */
  private readonly lists = [END];
  /** By place: where its list starts, or UNKNOWN. */
  private readonly starts: Int32Array;

  constructor(tree: ItemTree, probe: Probe) {
    this.tree = tree;
    this.probe = probe;
    this.starts = new Int32Array(tree.indexes.length).fill(UNKNOWN);
    const { lists, starts } = this;
    let [own, start] = [0, 0];
    const note = (place: number): void => {
      if (place !== own && lists.push(place) - start > MOST_FOUND) probe.floor = Infinity;
    };
    tree.forEachGroupOf(tree, probe, (first, end, node) => {
      for (own = first; own < end; own++) {
        start = lists.length;
        probe.moveTo(tree.edges, 4 * own);
        tree.search(probe, note, node);
        if (lists.length - start > MOST_FOUND) {
          // The rest of its group is likely to be in the crowd too.
          lists.length = start;
          return;
        }
        starts[own] = lists.length === start ? 0 : start;
        if (lists.length > start) lists.push(END);
      }
    });
  }

  /** Removes an item from the tree, and visits those of the rest that pass its test. */
  take(place: number, visit: (place: number) => void): void {
    const { tree, probe, lists } = this;
    const start = this.starts[place];
    tree.remove(place);
    if (start === UNKNOWN) {
      probe.moveTo(tree.edges, 4 * place);
      tree.search(probe, visit);
    } else {
      for (let at = start; lists[at] !== END; at++) if (tree.has(lists[at])) visit(lists[at]);
    }
  }
}
