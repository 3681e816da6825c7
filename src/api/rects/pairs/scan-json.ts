import type { Budget } from '../../../engine/budget.ts';
import type { RectSets } from '../../../engine/spatial/sorted-pairs.ts';
import { Cursor } from './cursor.ts';
import { rectNumbers, roundRects } from './round-rects.ts';
import { DIGITS_HELD_EXACTLY, NO_NUMBER, scanExactly, scanNumber } from './scan-number.ts';

const FIELDS = ['"x"', '"y"', '"width"', '"height"'];
const SHORTEST_RECT = '{"x":0,"y":0,"width":0,"height":0}'.length;
const VALUES_PER_RECT = 5;
const DEPTH = 3;

/**
 * Reads a clean pairs request straight into typed arrays, with its fields in any order and any whitespace.
 * It refuses nothing but too many rects. For all else that is unusual it returns undefined, and the general path decides.
 */
export function scanRectSets(bytes: Uint8Array, budget: Budget): RectSets | undefined {
  const scanner = new RectScanner(bytes, budget);
  const sets = scanner.request();
  if (!sets) return undefined;
  const { values, depth } = budget.limits;
  if (VALUES_PER_RECT * scanner.count + 4 > values || DEPTH > depth) return undefined;
  budget.require('rects', scanner.count, '/rects');
  return sets;
}

/**
 * A rect's text is four numbers and five gaps, from the end of the rect before it: `,{"x":`, `,"y":` and so on, and `}`.
 * Programs write every rect alike. So gaps are read token by token only until one rect can serve as the model, and are
 * then just compared with its gaps, four bytes at a time.
 */
class RectScanner {
  count = 0;
  private readonly bytes: Uint8Array;
  private readonly words: DataView;
  private readonly cursor: Cursor;
  private readonly budget: Budget;
  /** x, y, width and height of each rect, with room for one that turns out to be cut off. */
  private readonly numbers: Float64Array;
  /** Of the model: where each gap lies, and which field follows it. */
  private readonly gapStarts = new Int32Array(5);
  private readonly gapEnds = new Int32Array(5);
  private readonly fields = new Int32Array(4);
  /** Of the rect at hand, by field: where the text of its number starts. */
  private readonly starts = new Int32Array(4);

  constructor(bytes: Uint8Array, budget: Budget) {
    this.bytes = bytes;
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.cursor = new Cursor(bytes);
    this.budget = budget;
    this.numbers = rectNumbers.take(4 * Math.floor(bytes.length / SHORTEST_RECT + 1));
  }

  request(): RectSets | undefined {
    const { cursor } = this;
    let rects: Float64Array | undefined;
    let others: Float64Array | undefined;
    let touching: boolean | undefined;
    if (!cursor.take('{')) return undefined;
    do {
      if (!rects && cursor.take('"rects"')) {
        rects = this.list();
        if (!rects) return undefined;
      } else if (!others && cursor.take('"others"')) {
        others = this.list();
        if (!others) return undefined;
      } else if (touching === undefined && cursor.take('"touching"') && cursor.take(':')) {
        touching = cursor.take('true');
        if (!touching && !cursor.take('false')) return undefined;
      } else return undefined;
    } while (cursor.take(','));
    const isWhole = cursor.take('}') && cursor.skipWhitespace() === this.bytes.length;
    return rects && isWhole ? { rects, others, touching: touching ?? true } : undefined;
  }

  private list(): Float64Array | undefined {
    const { cursor } = this;
    const first = this.count;
    if (!cursor.take(':') || !cursor.take('[')) return undefined;
    while (!cursor.take(']')) {
      // The first rect has no comma before it, and so is no model.
      const isFirst = this.count === first;
      if (!this.takeModel(isFirst)) return undefined;
      if (!isFirst) while (this.takeLikeModel());
    }
    const edges = this.numbers.subarray(4 * first, 4 * this.count);
    return roundRects(edges) < 0 ? edges : undefined;
  }

  private takeModel(isFirst: boolean): boolean {
    const { cursor, gapStarts, gapEnds, fields, starts } = this;
    let seen = 0;
    for (let gap = 0; gap < 4; gap++) {
      gapStarts[gap] = cursor.at;
      if (!((isFirst && gap === 0) || cursor.take(',')) || (gap === 0 && !cursor.take('{'))) return false;
      const field = FIELDS.findIndex((name) => cursor.take(name));
      if (field < 0 || !cursor.take(':')) return false;
      seen |= 1 << field;
      fields[gap] = field;
      gapEnds[gap] = starts[field] = cursor.skipWhitespace();
      cursor.at = scanNumber(this.bytes, cursor.at, this.numbers, 4 * this.count + field);
      if (cursor.at === NO_NUMBER) return false;
    }
    gapStarts[4] = cursor.at;
    if (seen !== 0b1111 || !cursor.take('}')) return false;
    gapEnds[4] = cursor.at;
    this.keep(true);
    return true;
  }

  /** Leaves the cursor where it is unless it takes a whole rect. */
  private takeLikeModel(): boolean {
    let { at } = this.cursor;
    let isRough = false;
    for (let gap = 0; gap < 4; gap++) {
      const field = this.fields[gap];
      const start = this.endOfGap(gap, at);
      at = start < 0 ? NO_NUMBER : scanNumber(this.bytes, start, this.numbers, 4 * this.count + field);
      if (at === NO_NUMBER) return false;
      this.starts[field] = start;
      if (at - start > DIGITS_HELD_EXACTLY) isRough = true;
    }
    at = this.endOfGap(4, at);
    if (at < 0) return false;
    this.keep(isRough);
    this.cursor.at = at;
    return true;
  }

  /** Where the model's gap ends if it stands at `start` too, and otherwise -1. */
  private endOfGap(gap: number, start: number): number {
    const { bytes, words } = this;
    const model = this.gapStarts[gap];
    const length = this.gapEnds[gap] - model;
    if (start + length > bytes.length) return -1;
    let same = 0;
    while (same + 4 <= length && words.getInt32(start + same, true) === words.getInt32(model + same, true)) same += 4;
    while (same < length && bytes[start + same] === bytes[model + same]) same++;
    return same === length ? start + length : -1;
  }

  private keep(isRough: boolean): void {
    const { numbers } = this;
    const at = 4 * this.count++;
    this.budget.charge(10);
    if (
      isRough &&
      (mayRoundOtherwise(numbers[at], numbers[at + 2]) || mayRoundOtherwise(numbers[at + 1], numbers[at + 3]))
    ) {
      for (let field = 0; field < 4; field++) scanExactly(this.bytes, this.starts[field], numbers, at + field);
    }
  }
}

/**
 * A long number is read with an error in its last bits. That shows only where an edge lies next to the half between two
 * millionths, or next to the end of the range, where the margin has grown past a half.
 */
function mayRoundOtherwise(start: number, size: number): boolean {
  const margin = (Math.abs(start) + Math.abs(size)) * 1e6 * 2 ** -46;
  return distanceToHalf(start * 1e6) <= margin || distanceToHalf((start + size) * 1e6) <= margin;
}

const distanceToHalf = (value: number): number => Math.abs(value - Math.floor(value) - 0.5);
