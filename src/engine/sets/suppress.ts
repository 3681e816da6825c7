import type { SuppressAnswer, SuppressRequest } from '../../../schemas/sets.ts';
import type { Budget } from '../budget.ts';
import { ItemList } from './item-list.ts';
import { probeFor, requireThreshold } from './read-test.ts';
import { ItemTree } from './search/item-tree.ts';
import { SelfSearch } from './search/self-search.ts';

const KEPT = -1;

/**
 * Rather than have each item look for a kept one, each kept item drops at once all the later ones that it would stop.
 * The result is the same, and what is dropped costs nothing more, however many boxes are piled up.
 */
export function suppressItems(request: SuppressRequest, budget: Budget): SuppressAnswer {
  budget.require('rects', request.rects.length, '/rects');
  requireThreshold(request);
  const probe = probeFor(request, 'b');
  const list = new ItemList(request.rects, request.format, '/rects', budget);
  budget.addResults(list.length);

  const droppedBy = new Int32Array(list.length).fill(KEPT);
  for (const { items } of list.layers.values()) {
    const tree = new ItemTree(list.edgesOf(items), budget);
    const search = new SelfSearch(tree, probe);
    const entries = tree.entries();
    for (const index of list.byScore(items)) {
      if (!tree.has(entries[index])) continue;
      const dropped: number[] = [];
      search.takeMatchesOf(entries[index], dropped);
      for (const entry of dropped) droppedBy[items[tree.items[entry]]] = items[index];
    }
  }

  const answer: SuppressAnswer = { kept: [], dropped: [] };
  for (const item of list.byScore()) {
    if (droppedBy[item] === KEPT) answer.kept.push(list.idOf(item));
    else answer.dropped.push({ id: list.idOf(item), by: list.idOf(droppedBy[item]) });
  }
  return answer;
}
