import type { SuppressAnswer, SuppressRequest } from '../../../schemas/sets.ts';
import type { Budget } from '../budget.ts';
import { ItemList } from './item-list.ts';
import { ItemTree } from './item-tree.ts';
import type { Probe } from './probe.ts';
import { probeFor, requireThreshold } from './read-test.ts';

const KEPT = -1;

export function suppressItems(request: SuppressRequest, budget: Budget): SuppressAnswer {
  budget.require('rects', request.rects.length, '/rects');
  requireThreshold(request);
  const probe = probeFor(request, 'b');
  const list = new ItemList(request.rects, request.format, '/rects', budget);
  budget.require('results', list.length);
  const turns = list.inTurns();
  const droppedBy = new Int32Array(list.length).fill(KEPT);
  for (const items of list.byLayer(turns).values()) suppressLayer(items, list, probe, droppedBy, budget);

  const answer: SuppressAnswer = { kept: [], dropped: [] };
  for (const item of turns) {
    budget.addResults(1);
    if (droppedBy[item] === KEPT) answer.kept.push(list.idOf(item));
    else answer.dropped.push({ id: list.idOf(item), by: list.idOf(droppedBy[item]) });
  }
  return answer;
}

/**
 * Rather than have each item look for a kept one, each kept item drops at once all the later ones that it would stop.
 * The outcome is the same, and what is dropped costs nothing more, however many boxes are piled up.
 */
function suppressLayer(items: number[], list: ItemList, probe: Probe, droppedBy: Int32Array, budget: Budget): void {
  const tree = new ItemTree(list.edgesOf(items), budget);
  const placesByTurn = new Uint32Array(items.length);
  for (let place = 0; place < items.length; place++) placesByTurn[tree.indexes[place]] = place;
  let kept = KEPT;
  const drop = (place: number): void => {
    droppedBy[items[tree.indexes[place]]] = kept;
    tree.remove(place);
  };
  for (let turn = 0; turn < items.length; turn++) {
    const place = placesByTurn[turn];
    if (!tree.has(place)) continue;
    kept = items[turn];
    tree.remove(place);
    probe.moveTo(tree.edges, 4 * place);
    tree.search(probe, drop);
  }
}
