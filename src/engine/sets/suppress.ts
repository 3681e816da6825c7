import type { SuppressAnswer, SuppressRequest } from '../../../schemas/sets.ts';
import type { Budget } from '../budget.ts';
import { ItemList } from './item-list.ts';
import { ItemTree } from './item-tree.ts';
import type { Probe } from './probe.ts';
import { probeFor, requireThreshold } from './read-test.ts';
import { Survey } from './survey.ts';

const KEPT = -1;

export function suppressItems(request: SuppressRequest, budget: Budget): SuppressAnswer {
  budget.require('rects', request.rects.length, '/rects');
  requireThreshold(request);
  const probe = probeFor(request, 'b');
  const list = new ItemList(request.rects, request.format, '/rects', budget);
  budget.require('results', list.length);
  const turns = list.inTurns();
  const droppedBy = new Int32Array(list.length).fill(KEPT);
  for (const items of list.byLayer().values()) {
    const layerTurns = items.length === list.length ? turns : list.inTurns(items);
    suppressLayer(items, layerTurns, new ItemTree(list.edgesOf(items), budget), probe, droppedBy);
  }

  const answer: SuppressAnswer = { kept: [], dropped: [] };
  budget.addResults(list.length);
  for (let turn = 0; turn < turns.length; turn++) {
    const item = turns[turn];
    if (droppedBy[item] === KEPT) answer.kept.push(list.idOf(item));
    else answer.dropped.push({ id: list.idOf(item), by: list.idOf(droppedBy[item]) });
  }
  return answer;
}

/**
 * Rather than have each item look for a kept one, each kept item drops at once all the later ones that it would stop.
 * The outcome is the same, and what is dropped costs nothing more, however many boxes are piled up.
 */
function suppressLayer(
  items: Uint32Array,
  turns: Uint32Array,
  tree: ItemTree,
  probe: Probe,
  droppedBy: Int32Array,
): void {
  const survey = new Survey(tree, probe);
  const places = tree.placesOf(turns);
  const droppersByPlace = new Int32Array(items.length).fill(KEPT);
  let kept = KEPT;
  const drop = (place: number): void => {
    droppersByPlace[place] = kept;
    tree.remove(place);
  };
  for (let turn = 0; turn < places.length; turn++) {
    const place = places[turn];
    if (!tree.has(place)) continue;
    kept = items[turns[turn]];
    survey.take(place, drop);
  }
  for (let place = 0; place < items.length; place++) droppedBy[items[tree.indexes[place]]] = droppersByPlace[place];
}
