import type { Budget } from '../engine/budget.ts';

const [QUOTE, COMMA, MINUS, POINT, ZERO, COLON, BACKSLASH] = Array.from('",-.0:\\', (sign) => sign.charCodeAt(0));
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('[]{}', (sign) => sign.charCodeAt(0));
const [FIRST_PLAIN, LAST_PLAIN] = [0x20, 0x7e];
const MAX_BYTES_PER_CODE_UNIT = 3;
/** Enough for a number, or for the signs around a value. */
const ROOM_PER_VALUE = 32;
const BYTES_PER_RESULT = 128;

const encoder = new TextEncoder();

/**
 * The bytes of `JSON.stringify(answer)`, about twice as fast, since nearly all our numbers are whole millionths.
 * Unlike that, it can be interrupted, and stops at the limit: an id can be repeated a million times.
 */
export function writeJson(answer: unknown, budget: Budget): Uint8Array {
  const writer = new JsonWriter(budget);
  const length = writer.value(answer, 0);
  budget.require('responseBytes', length);
  return writer.bytes.subarray(0, length);
}

/** Each method writes at a place in `bytes`, and returns the place after it. */
class JsonWriter {
  bytes: Uint8Array;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.bytes = new Uint8Array(BYTES_PER_RESULT * (budget.results + 1));
    this.budget = budget;
  }

  value(value: unknown, at: number): number {
    if (typeof value === 'number') return this.number(value, at);
    if (typeof value === 'string') return this.string(value, at);
    if (typeof value !== 'object' || value === null)
      return this.word(value === true ? 'true' : value === false ? 'false' : 'null', at);
    return Array.isArray(value) ? this.list(value, at) : this.object(value as Record<string, unknown>, at);
  }

  private list(items: readonly unknown[], start: number): number {
    let at = start;
    for (let index = 0; index < items.length; index++) {
      at = this.value(items[index], this.sign(index === 0 ? OPEN_LIST : COMMA, at));
    }
    return this.sign(CLOSE_LIST, at === start ? this.sign(OPEN_LIST, at) : at);
  }

  private object(fields: Record<string, unknown>, start: number): number {
    let at = start;
    for (const key in fields) {
      const value = fields[key];
      if (value === undefined) continue;
      at = this.string(key, this.sign(at === start ? OPEN_OBJECT : COMMA, at));
      this.bytes[at] = COLON;
      at = this.value(value, at + 1);
    }
    this.budget.charge(20);
    return this.sign(CLOSE_OBJECT, at === start ? this.sign(OPEN_OBJECT, at) : at);
  }

  private number(value: number, start: number): number {
    const size = Math.abs(value);
    const millionths = Math.floor(size * 1e6 + 0.5);
    // With at most 15 digits, a decimal that gives the number back is the shortest that does.
    if (!(size < 1e9) || millionths / 1e6 !== size) return this.anything(value, start);
    const { bytes } = this;
    const whole = size | 0;
    let at = start;
    if (value < 0) bytes[at++] = MINUS;
    let end = at + 1;
    for (let power = 10; power <= whole; power *= 10) end++;
    for (let place = end - 1, rest = whole; place >= at; place--) {
      const tens = (rest / 10) | 0;
      bytes[place] = ZERO + rest - 10 * tens;
      rest = tens;
    }
    let rest = (millionths - whole * 1e6) | 0;
    if (rest !== 0) bytes[end++] = POINT;
    while (rest !== 0) {
      const digit = (rest / 100000) | 0;
      bytes[end++] = ZERO + digit;
      rest = (rest - digit * 100000) * 10;
    }
    return end;
  }

  private string(text: string, start: number): number {
    const { length } = text;
    const bytes = this.withRoom(start, length);
    bytes[start] = QUOTE;
    for (let index = 0; index < length; index++) {
      const code = text.charCodeAt(index);
      if (code < FIRST_PLAIN || code > LAST_PLAIN || code === QUOTE || code === BACKSLASH)
        return this.anything(text, start);
      bytes[start + 1 + index] = code;
    }
    bytes[start + 1 + length] = QUOTE;
    return start + 2 + length;
  }

  private word(word: string, at: number): number {
    for (let index = 0; index < word.length; index++) this.bytes[at + index] = word.charCodeAt(index);
    return at + word.length;
  }

  private anything(value: number | string, at: number): number {
    const text = JSON.stringify(value);
    this.budget.charge(20 + (text.length >> 2));
    return at + encoder.encodeInto(text, this.withRoom(at, MAX_BYTES_PER_CODE_UNIT * text.length).subarray(at)).written;
  }

  private sign(sign: number, at: number): number {
    this.withRoom(at, 0)[at] = sign;
    return at + 1;
  }

  private withRoom(at: number, length: number): Uint8Array {
    if (at + length + ROOM_PER_VALUE > this.bytes.length) this.grow(at, length);
    return this.bytes;
  }

  private grow(at: number, length: number): void {
    this.budget.require('responseBytes', at);
    this.budget.charge(at >> 3);
    const larger = new Uint8Array(2 * at + length + ROOM_PER_VALUE);
    larger.set(this.bytes.subarray(0, at));
    this.bytes = larger;
  }
}
