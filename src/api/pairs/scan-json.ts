import type { Budget } from '../../engine/budget.ts';
import type { RectSets } from '../../engine/spatial/sorted-pairs.ts';
import { Cursor, DIGITS_HELD_EXACTLY } from './cursor.ts';
import { packRect } from './pack-rect.ts';

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);
const [RECTS, OTHERS, TOUCHING, TRUE, FALSE] = ['"rects"', '"others"', '"touching"', 'true', 'false'].map(ascii);
const FIELDS = ['"x"', '"y"', '"width"', '"height"'].map(ascii);
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST, COLON, COMMA] = ascii('{}[]:,');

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

class RectScanner extends Cursor {
  count = 0;
  private readonly budget: Budget;
  private readonly edges: Float64Array;
  /** Of the rect at hand, in the order of FIELDS: each number, and where its text starts. */
  private readonly numbers = new Float64Array(4);
  private readonly starts = new Int32Array(4);

  constructor(bytes: Uint8Array, budget: Budget) {
    super(bytes);
    this.budget = budget;
    this.edges = new Float64Array(4 * Math.floor(bytes.length / SHORTEST_RECT));
  }

  request(): RectSets | undefined {
    let rects: Float64Array | undefined;
    let others: Float64Array | undefined;
    let touching: boolean | undefined;
    if (!this.take(OPEN_OBJECT)) return undefined;
    do {
      if (!rects && this.takeWord(RECTS)) {
        rects = this.list();
        if (!rects) return undefined;
      } else if (!others && this.takeWord(OTHERS)) {
        others = this.list();
        if (!others) return undefined;
      } else if (touching === undefined && this.takeWord(TOUCHING) && this.take(COLON)) {
        touching = this.takeWord(TRUE);
        if (!touching && !this.takeWord(FALSE)) return undefined;
      } else return undefined;
    } while (this.take(COMMA));
    return rects && this.take(CLOSE_OBJECT) && this.isAtEnd()
      ? { rects, others, touching: touching ?? true }
      : undefined;
  }

  private list(): Float64Array | undefined {
    const first = this.count;
    if (!this.take(COLON) || !this.take(OPEN_LIST)) return undefined;
    if (!this.take(CLOSE_LIST)) {
      do {
        if (!this.rect()) return undefined;
      } while (this.take(COMMA));
      if (!this.take(CLOSE_LIST)) return undefined;
    }
    return this.edges.subarray(4 * first, 4 * this.count);
  }

  private rect(): boolean {
    const { numbers, starts } = this;
    let seen = 0;
    let isRough = false;
    for (let place = 0; place < 4; place++) {
      if (!this.take(place === 0 ? OPEN_OBJECT : COMMA)) return false;
      const field = this.takeWord(FIELDS[place]) ? place : this.takeAnyOf(FIELDS);
      if (field < 0 || !this.take(COLON)) return false;
      starts[field] = this.at;
      const digits = this.takeNumber(numbers, field);
      if (digits === 0) return false;
      seen |= 1 << field;
      isRough ||= digits > DIGITS_HELD_EXACTLY;
    }
    if (seen !== 0b1111 || !this.take(CLOSE_OBJECT)) return false;
    if (isRough && (mayRoundOtherwise(numbers[0], numbers[2]) || mayRoundOtherwise(numbers[1], numbers[3]))) {
      for (let field = 0; field < 4; field++) numbers[field] = this.exactNumberAt(starts[field]);
    }
    this.budget.charge(10);
    return packRect(this.edges, 4 * this.count++, numbers[0], numbers[1], numbers[2], numbers[3]);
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
