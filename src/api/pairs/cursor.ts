/** Up to here the digits make a whole number below 2^53, and one division gives the very double of JSON.parse. */
export const DIGITS_HELD_EXACTLY = 15;
/** Powers of ten are exact up to here. */
const MOST_DIGITS = 22;
const POWERS_OF_TEN = Float64Array.from({ length: MOST_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

const SPACE = 0x20;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const LOWER_E = 0x65;
const CASE_BIT = 0x20;

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/;
const LONGEST_NUMBER = 64;
const latin1 = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

/** A place in the bytes of a JSON text. Each `take` skips whitespace, and then steps over what it names if that is next. */
export class Cursor {
  protected at = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  protected take(byte: number): boolean {
    if (this.bytes[this.at] !== byte && this.skipWhitespace() !== byte) return false;
    this.at++;
    return true;
  }

  protected takeWord(word: Uint8Array): boolean {
    const { bytes } = this;
    if (bytes[this.at] <= SPACE) this.skipWhitespace();
    const { at } = this;
    for (let index = 0; index < word.length; index++) if (bytes[at + index] !== word[index]) return false;
    this.at = at + word.length;
    return true;
  }

  /** The index of the word that it took, or -1. */
  protected takeAnyOf(words: readonly Uint8Array[]): number {
    for (let index = 0; index < words.length; index++) if (this.takeWord(words[index])) return index;
    return -1;
  }

  /** Puts a number at `numbers[index]`. Returns how many digits it read that way, or 0 if no number is next. */
  protected takeNumber(numbers: Float64Array, index: number): number {
    const { bytes } = this;
    if (bytes[this.at] <= SPACE) this.skipWhitespace();
    const isNegative = bytes[this.at] === MINUS;
    const first = isNegative ? this.at + 1 : this.at;
    let at = first;
    let whole = 0;
    let byte = bytes[at];
    for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) whole = 10 * whole + (byte - ZERO);
    let digits = at - first;
    if (digits === 0 || (digits > 1 && bytes[first] === ZERO)) return 0;

    let decimals = 0;
    if (byte === POINT) {
      const point = at;
      for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at]) whole = 10 * whole + (byte - ZERO);
      decimals = at - point - 1;
      if (decimals === 0) return 0;
      digits += decimals;
    }
    if ((byte | CASE_BIT) === LOWER_E || digits > MOST_DIGITS) return this.takeRareNumber(numbers, index);
    numbers[index] = (isNegative ? -whole : whole) / POWERS_OF_TEN[decimals];
    this.at = at;
    return digits;
  }

  /** For a number that was taken before, from that place. */
  protected exactNumberAt(start: number): number {
    let first = start;
    while (this.bytes[first] <= SPACE) first++;
    return Number(this.numberTextAt(first));
  }

  protected isAtEnd(): boolean {
    this.skipWhitespace();
    return this.at === this.bytes.length;
  }

  /** One that is cut off here leaves a digit, point or exponent next, which nothing takes. */
  private takeRareNumber(numbers: Float64Array, index: number): number {
    const text = this.numberTextAt(this.at);
    numbers[index] = Number(text);
    this.at += text.length;
    return 1;
  }

  private numberTextAt(start: number): string {
    return NUMBER.exec(latin1(this.bytes.subarray(start, start + LONGEST_NUMBER)))?.[0] ?? '';
  }

  /** Returns the byte that follows. */
  private skipWhitespace(): number {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && (bytes[at] === SPACE || bytes[at] === 0x0a || bytes[at] === 0x0d || bytes[at] === 0x09))
      at++;
    this.at = at;
    return at < bytes.length ? bytes[at] : -1;
  }
}
