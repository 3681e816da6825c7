import type { Group, GroupAnswer, GroupRequest } from '../../../schemas/sets.ts';
import type { Budget } from '../budget.ts';
import { toRect } from '../geometry/box.ts';
import { boundsOf } from '../spatial/box-list.ts';
import { ItemList } from './item-list.ts';
import { linkProbeFor } from './read-test.ts';
import { ItemTree } from './search/item-tree.ts';
import { SelfSearch } from './search/self-search.ts';

export function groupItems(request: GroupRequest, budget: Budget): GroupAnswer {
  budget.require('rects', request.rects.length, '/rects');
  const probe = linkProbeFor(request);
  const list = new ItemList(request.rects, request.format, '/rects', budget);
  budget.addResults(list.length);

  const found: Group[] = [];
  const groupOf = new Uint32Array(list.length);
  for (const { items } of list.layers.values()) {
    const tree = new ItemTree(list.edgesOf(items), budget);
    const search = new SelfSearch(tree, probe);
    for (let seed = 0; seed < items.length; seed++) {
      if (!tree.has(seed)) continue;
      budget.addResults(1);
      const entries = takeLinked(seed, search);
      for (const entry of entries) groupOf[items[tree.items[entry]]] = found.length;
      found.push({ ids: new Array(entries.length), bounds: toRect(boundsOf(tree.edges, entries)) });
    }
  }
  return { groups: inRequestOrder(found, groupOf, list) };
}

/** Fills in the ids, and orders the groups by their first items. */
function inRequestOrder(found: readonly Group[], groupOf: Uint32Array, list: ItemList): Group[] {
  const groups: Group[] = [];
  const filled = new Uint32Array(found.length);
  for (let item = 0; item < list.length; item++) {
    const number = groupOf[item];
    if (filled[number] === 0) groups.push(found[number]);
    found[number].ids[filled[number]++] = list.idOf(item);
  }
  return groups;
}

/** A flood fill. Each entry leaves the tree when it is first found, so the further links to it cost nothing. */
function takeLinked(seed: number, search: SelfSearch): number[] {
  const members = [seed];
  for (let next = 0; next < members.length; next++) search.takeMatchesOf(members[next], members);
  return members;
}
