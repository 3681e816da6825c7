export const NONE = -1;

/**
 * A set of whole numbers below a fixed size, which finds the nearest member on either side in a few steps.
 * Each level is a bitmap; a bit in one level says that a word in the level before it is not empty.
 */
export class SlotSet {
  private readonly levels: Int32Array[] = [];

  constructor(size: number) {
    for (let bits = size + 1; bits > 1; bits = Math.ceil(bits / 32)) this.levels.push(new Int32Array((bits >> 5) + 1));
  }

  add(slot: number): void {
    for (let level = 0, bit = slot; level < this.levels.length; level++, bit >>= 5) {
      this.levels[level][bit >> 5] |= 1 << bit;
    }
  }

  delete(slot: number): void {
    for (let level = 0, bit = slot; level < this.levels.length; level++, bit >>= 5) {
      const words = this.levels[level];
      words[bit >> 5] &= ~(1 << bit);
      if (words[bit >> 5] !== 0) return;
    }
  }

  /** The largest member below `slot`, or NONE. */
  before(slot: number, level = 0): number {
    if (level === this.levels.length) return NONE;
    const words = this.levels[level];
    const lower = words[slot >> 5] & ~(-1 << slot);
    if (lower !== 0) return (slot & ~31) + highestBit(lower);
    const word = this.before(slot >> 5, level + 1);
    return word === NONE ? NONE : 32 * word + highestBit(words[word]);
  }

  /** The smallest member above `slot`, or NONE. */
  after(slot: number, level = 0): number {
    if (level === this.levels.length) return NONE;
    const words = this.levels[level];
    const higher = words[slot >> 5] & (-2 << slot);
    if (higher !== 0) return (slot & ~31) + lowestBit(higher);
    const word = this.after(slot >> 5, level + 1);
    return word === NONE ? NONE : 32 * word + lowestBit(words[word]);
  }
}

const highestBit = (word: number): number => 31 - Math.clz32(word);
const lowestBit = (word: number): number => highestBit(word & -word);
