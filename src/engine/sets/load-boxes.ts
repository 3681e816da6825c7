import type { Format, Item } from '../../../schemas/sets.ts';
import { quote, Refusal, withPointer } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, edgeOutOfRange, fromRect } from '../geometry/box.ts';
import { inRange, toMillionths } from '../geometry/millionths.ts';
import { setEdges } from '../spatial/box-tree.ts';

const RECT_FIELDS = ['x', 'y', 'width', 'height'] as const;

const invalid = (pointer: string, reason: string): Refusal => new Refusal('invalid_request', reason, { pointer });

/** The items' edges in millionths, as runs of four: left, top, right, bottom. */
export function loadBoxes(
  items: readonly Item[],
  format: Format | undefined,
  pointer: string,
  budget: Budget,
): Float64Array {
  const edges = new Float64Array(4 * items.length);
  let index = 0;
  try {
    for (; index < items.length; index++) {
      budget.charge(4);
      setEdges(edges, index, boxOf(items[index], format), 0, 0);
    }
  } catch (error) {
    throw withPointer(`${pointer}/${index}`, error);
  }
  return edges;
}

function boxOf(item: Item, format: Format | undefined): Box {
  if (Array.isArray(item)) return fromNumbers(item, format, '');
  const { x, y, width, height, bbox } = item;
  if (bbox && (x ?? y ?? width ?? height) === undefined) return fromNumbers(bbox, format, '/bbox');
  if (bbox) throw invalid('', 'An item has either "bbox" or "x", "y", "width" and "height". Remove one of the two.');
  if (x !== undefined && y !== undefined && width !== undefined && height !== undefined) {
    return fromRect({ x, y, width, height });
  }
  const missing = RECT_FIELDS.filter((field) => item[field] === undefined);
  if (missing.length < RECT_FIELDS.length) throw invalid(`/${missing[0]}`, `Missing. Add ${quote(missing[0])}.`);
  throw invalid('', 'An item has either "bbox" or "x", "y", "width" and "height". Add one of the two.');
}

function fromNumbers(numbers: readonly number[], format: Format | undefined, pointer: string): Box {
  if (format === undefined) {
    const reason = 'Four numbers can mean several things. Add "format" to the request: "xywh", "xyxy" or "cxcywh".';
    throw invalid(pointer, reason);
  }
  requireNotReversed(numbers, 2, format, pointer);
  requireNotReversed(numbers, 3, format, pointer);
  const left = toMillionths(lowEdge(numbers[0], numbers[2], format));
  const top = toMillionths(lowEdge(numbers[1], numbers[3], format));
  const right = toMillionths(highEdge(numbers[0], numbers[2], format));
  const bottom = toMillionths(highEdge(numbers[1], numbers[3], format));
  if (!(inRange(left) && inRange(top) && inRange(right) && inRange(bottom))) throw edgeOutOfRange(pointer);
  return box(left, top, right, bottom);
}

// On each axis, `first` is x or y, and `second` the far edge or the size.
const lowEdge = (first: number, second: number, format: Format): number =>
  format === 'cxcywh' ? first - second / 2 : first;
const highEdge = (first: number, second: number, format: Format): number =>
  format === 'xyxy' ? second : first + (format === 'xywh' ? second : second / 2);

function requireNotReversed(numbers: readonly number[], at: 2 | 3, format: Format, pointer: string): void {
  const min = format === 'xyxy' ? numbers[at - 2] : 0;
  if (numbers[at] >= min) return;
  const [edge, size] = at === 2 ? ['right', 'width'] : ['bottom', 'height'];
  const meaning = `In ${quote(format)} this is the ${format === 'xyxy' ? `${edge} edge` : size}`;
  throw invalid(
    `${pointer}/${at}`,
    `${meaning}, and must be at least ${min}, not ${numbers[at]}. Correct it, or "format".`,
  );
}
