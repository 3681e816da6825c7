import * as validators from '../../../../schemas/generated/validators.ts';
import type { PairsQuery, Rect } from '../../../../schemas/rects.ts';
import type { Budget } from '../../../engine/budget.ts';
import { edgeOutOfRange } from '../../../engine/geometry/box.ts';
import type { RectSets } from '../../../engine/spatial/sorted-pairs.ts';
import { quote, Refusal, withPointer } from '../../../errors/refusal.ts';
import { unknownField } from '../../input/explain.ts';
import { validate } from '../../input/validate.ts';
import { rectNumbers, roundRects } from './round-rects.ts';

const BYTES_PER_RECT = 32;
const OPTIONS: (keyof PairsQuery)[] = ['touching', 'othersFrom'];

/** Reads x, y, width and height of each rect as float64. A bad rect is refused as it would be in JSON. */
export function readBinaryRects(bytes: Uint8Array, query: Readonly<Record<string, unknown>>, budget: Budget): RectSets {
  const count = bytes.length / BYTES_PER_RECT;
  if (!Number.isInteger(count)) {
    const reason = `A binary body has ${BYTES_PER_RECT} bytes for each rect, and this one has ${bytes.length} in all. Send four little-endian float64 for each rect, or JSON as application/json.`;
    throw new Refusal('malformed_body', reason);
  }
  const { touching = true, othersFrom } = readOptions(query, count);
  budget.require('rects', count, '/rects');
  budget.charge(2 * count);

  const edges = readDoubles(bytes);
  const split = othersFrom ?? count;
  let outOfRange: string | undefined;
  for (let bad = roundRects(edges); bad >= 0; bad = roundRects(edges, bad + 1)) {
    const [x, y, width, height] = edges.subarray(4 * bad);
    const pointer = bad < split ? `/rects/${bad}` : `/others/${bad - split}`;
    requireValid({ x, y, width, height }, pointer, budget);
    outOfRange ??= pointer;
  }
  if (outOfRange) throw edgeOutOfRange(outOfRange);
  const others = othersFrom === undefined ? undefined : edges.subarray(4 * split);
  return { rects: edges.subarray(0, 4 * split), others, touching };
}

/** Typed arrays use the host's byte order, so this and the answer need a little-endian host, as x64 and ARM are. */
function readDoubles(bytes: Uint8Array): Float64Array {
  const numbers = rectNumbers.take(bytes.length / 8);
  bytesOf(numbers).set(bytes);
  return numbers;
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

function requireValid(rect: Rect, pointer: string, budget: Budget): void {
  budget.charge(20);
  try {
    validate(validators.Rect, rect, budget);
  } catch (error) {
    throw withPointer(pointer, error);
  }
}

function readOptions(query: Readonly<Record<string, unknown>>, count: number): PairsQuery {
  const options: PairsQuery = {};
  for (const [name, value] of Object.entries(query)) {
    const text = String(value).toLowerCase();
    const mustBe = (what: string): Refusal =>
      new Refusal('invalid_request', `In the URL, ${quote(name)} must be ${what}, not ${quote(String(value))}.`);
    if (name.toLowerCase() === 'touching') {
      if (text !== 'true' && text !== 'false') throw mustBe('true or false');
      options.touching = text === 'true';
    } else if (name.toLowerCase() === 'othersfrom') {
      if (!/^\d+$/.test(text) || Number(text) > count) throw mustBe(`a whole number from 0 to ${count}`);
      options.othersFrom = Number(text);
    } else {
      throw new Refusal('invalid_request', `In the URL: ${unknownField(name, OPTIONS).reason}`);
    }
  }
  return options;
}

/** The answer shares its memory with `pairs`. */
export function writeBinaryPairs(pairs: Uint32Array, budget: Budget): Uint8Array {
  budget.require('responseBytes', pairs.byteLength);
  return bytesOf(pairs);
}
