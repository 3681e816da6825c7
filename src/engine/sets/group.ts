import type { Group, GroupAnswer, GroupRequest } from '../../../schemas/sets.ts';
import type { Budget } from '../budget.ts';
import { type Box, toRect, union } from '../geometry/box.ts';
import { boxAt } from '../spatial/box-list.ts';
import { ItemList } from './item-list.ts';
import { linkProbeFor } from './read-test.ts';
import { ItemTree } from './search/item-tree.ts';
import type { Probe } from './search/probe.ts';

export function groupItems(request: GroupRequest, budget: Budget): GroupAnswer {
  budget.require('rects', request.rects.length, '/rects');
  const probe = linkProbeFor(request);
  const list = new ItemList(request.rects, request.format, '/rects', budget);
  budget.addResults(list.length);

  const found: Group[] = [];
  const groupOf = new Uint32Array(list.length);
  for (const { items } of list.layers.values()) {
    const tree = new ItemTree(list.edgesOf(items), budget);
    for (let seed = 0; seed < items.length; seed++) {
      if (!tree.has(seed)) continue;
      budget.addResults(1);
      let bounds: Box | undefined;
      for (const entry of takeLinked(seed, tree, probe)) {
        groupOf[items[tree.items[entry]]] = found.length;
        bounds = union(bounds, boxAt(tree.edges, entry));
      }
      found.push({ ids: [], bounds: toRect(bounds as Box) });
    }
  }

  const groups: Group[] = [];
  for (let item = 0; item < list.length; item++) {
    const group = found[groupOf[item]];
    if (group.ids.length === 0) groups.push(group);
    group.ids.push(list.idOf(item));
  }
  return { groups };
}

/** A flood fill. Each entry leaves the tree when it is first found, so the further links to it cost nothing. */
function takeLinked(seed: number, tree: ItemTree, probe: Probe): number[] {
  const members = [seed];
  const add = (entry: number): void => void members.push(entry);
  for (let next = 0; next < members.length; next++) tree.takeMatchesOf(members[next], probe, add);
  return members;
}
