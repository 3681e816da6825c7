import type { PairsRequest } from '../../../../schemas/rects.ts';
import type { Budget } from '../../../engine/budget.ts';
import { loadRectSets } from '../../../engine/rects.ts';
import { sortedPairs } from '../../../engine/spatial/sorted-pairs.ts';
import { MEDIA_TYPES, type Message, type Outcome } from '../../exchange.ts';
import type { JsonBody } from '../../operation.ts';
import { readBinaryRects, writeBinaryPairs } from './binary.ts';
import { scanRectSets } from './scan-json.ts';
import { writeJsonPairs } from './write-json.ts';

/** Three readers and two writers around one join. Parsing and writing would otherwise cost more than the join. */
export function pairsEndpoint(message: Message, budget: Budget, json: JsonBody<PairsRequest>): Outcome {
  const { bytes, query, isBinary, wantsBinary } = message;
  const sets = isBinary
    ? readBinaryRects(bytes, query ?? {}, budget)
    : (!query && scanRectSets(bytes, budget)) || json.read((request) => loadRectSets(request, budget));
  const pairs = sortedPairs(sets, budget);
  return wantsBinary
    ? { status: 200, type: MEDIA_TYPES.binary, body: writeBinaryPairs(pairs, budget) }
    : { status: 200, type: MEDIA_TYPES.json, body: writeJsonPairs(pairs, budget) };
}
