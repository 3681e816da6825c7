import { PairsRequest } from '../../../schemas/rects.ts';
import { loadRectSets } from '../../engine/rects.ts';
import { sortedPairs } from '../../engine/spatial/sorted-pairs.ts';
import { type Endpoint, MEDIA_TYPES, readRequest } from '../exchange.ts';
import { operation } from '../operations.ts';
import { readBinaryRects, writeBinaryPairs } from './binary.ts';
import { scanRectSets } from './scan-json.ts';
import { writeJsonPairs } from './write-json.ts';

const loadParsed = operation(PairsRequest, loadRectSets);

/** Three readers and two writers around one join. Parsing and writing would otherwise cost more than the join. */
export const pairsEndpoint: Endpoint = (message, budget, levels) => {
  const { bytes, query, isBinary, wantsBinary } = message;
  const sets = isBinary
    ? readBinaryRects(bytes, query ?? {}, budget)
    : (!query && scanRectSets(bytes, budget)) || loadParsed(readRequest(message, budget), budget, levels);
  const pairs = sortedPairs(sets, budget);
  return wantsBinary
    ? { status: 200, type: MEDIA_TYPES.binary, body: writeBinaryPairs(pairs, budget) }
    : { status: 200, type: MEDIA_TYPES.json, body: writeJsonPairs(pairs, budget) };
};
