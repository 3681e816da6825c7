import { LEAF, ROOT } from '../../spatial/box-tree.ts';
import type { ItemTree } from './item-tree.ts';
import type { Probe } from './probe.ts';

/** Searches a tree for what passes the test with one of its own entries, and removes what it finds. */
export class SelfSearch {
  private readonly tree: ItemTree;
  private readonly probe: Probe;
  /** By entry: a node below which lies all that it can reach. Starting there spares most of the descent. */
  private readonly startNodes: Int32Array;

  constructor(tree: ItemTree, probe: Probe) {
    this.tree = tree;
    this.probe = probe;
    this.startNodes = new Int32Array(tree.items.length);
    for (let node = ROOT; node < tree.seconds.length; node++) {
      if (tree.seconds[node] !== LEAF) continue;
      probe.moveTo(tree.bounds, 4 * node);
      this.startNodes.fill(this.lowestNodeInReach(), tree.starts[node], tree.ends[node]);
    }
  }

  /** Removes an entry and all others that pass the test with it, and appends those to `found`. */
  takeMatchesOf(own: number, found: number[]): void {
    const { tree, probe } = this;
    const start = found.length;
    tree.remove(own);
    probe.moveTo(tree.edges, 4 * own);
    tree.search(probe, found, this.startNodes[own]);
    for (let at = start; at < found.length; at++) tree.remove(found[at]);
  }

  private lowestNodeInReach(node = ROOT): number {
    const { bounds, seconds } = this.tree;
    if (seconds[node] === LEAF) return node;
    const reachesSecond = this.probe.reaches(bounds, 4 * seconds[node]);
    if (reachesSecond === this.probe.reaches(bounds, 4 * (node + 1))) return node;
    return this.lowestNodeInReach(reachesSecond ? seconds[node] : node + 1);
  }
}
