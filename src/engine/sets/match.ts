import type { Id } from '../../../schemas/scene.ts';
import type { MatchAnswer, MatchRequest } from '../../../schemas/sets.ts';
import { Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { sortedIndexes } from '../spatial/sorted-indexes.ts';
import { ItemList } from './item-list.ts';
import { type Found, Matcher } from './matcher.ts';
import { probeFor } from './read-test.ts';

export function matchItems(request: MatchRequest, budget: Budget): MatchAnswer {
  const { format, pick = 'all', measure = 'iou' } = request;
  budget.require('rects', request.rects.length + (request.others?.length ?? 0), '/rects');
  if (pick === 'unique' && !request.others) {
    const reason = 'With "pick": "unique", each item takes one of "others". Add them, or pick "all" or "best".';
    throw new Refusal('invalid_request', reason, { pointer: '/others' });
  }
  const probe = probeFor(request, 'a');
  const rects = new ItemList(request.rects, format, '/rects', budget);
  const others = request.others ? new ItemList(request.others, format, '/others', budget) : rects;
  const isOneWay = measure === 'shareOfA' || measure === 'shareOfB';

  const matcher = new Matcher(rects, others, probe, budget);
  for (const [name, { items }] of rects.layers) {
    const layerOthers = others.layers.get(name)?.items;
    if (!layerOthers) continue;
    if (pick === 'all') matcher.findAll(items, layerOthers, others === rects && !isOneWay);
    else if (pick === 'best') matcher.findBest(items, layerOthers);
    else matcher.findUnique(items, layerOthers);
  }

  const { as, bs } = matcher.found;
  return {
    matches: inInputOrder(matcher.found, rects, others, budget),
    unmatched: unmatched(rects, others === rects && pick === 'all' ? [as, bs] : [as], budget),
    unmatchedOthers: others === rects ? [] : unmatched(others, [bs], budget),
  };
}

function inInputOrder(
  { as, bs, values }: Found,
  rects: ItemList,
  others: ItemList,
  budget: Budget,
): MatchAnswer['matches'] {
  const keys = new Float64Array(as.length);
  for (let at = 0; at < as.length; at++) keys[at] = as[at] * others.length + bs[at];
  return Array.from(sortedIndexes(keys, budget), (at) => ({
    a: rects.idOf(as[at]),
    b: others.idOf(bs[at]),
    value: values[at],
  }));
}

function unmatched(list: ItemList, matched: readonly number[][], budget: Budget): Id[] {
  const isMatched = new Uint8Array(list.length);
  for (const items of matched) for (const item of items) isMatched[item] = 1;
  const ids: Id[] = [];
  for (let item = 0; item < list.length; item++) if (!isMatched[item]) ids.push(list.idOf(item));
  budget.addResults(ids.length);
  return ids;
}
