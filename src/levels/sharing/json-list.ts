import type { Budget } from '../../engine/budget.ts';

/** A list of JSON values in two typed arrays. Each value can be read on its own. */
export interface JsonList {
  readonly bytes: Uint8Array;
  /** Where the text of each value ends. */
  readonly ends: Int32Array;
}

const NEW_LINE = 0x0a;
const decoder = new TextDecoder();

export function jsonListOf(values: readonly unknown[]): JsonList {
  // JSON.stringify writes no line break, so one can end each value.
  const bytes = Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(''));
  let end = 0;
  const ends = Int32Array.from(values, () => {
    end = bytes.indexOf(NEW_LINE, end) + 1;
    return end;
  });
  return { bytes, ends };
}

export const lengthAt = ({ ends }: JsonList, index: number): number =>
  ends[index] - (index === 0 ? 0 : ends[index - 1]);

export function valueAt<Value>(list: JsonList, index: number, budget: Budget): Value {
  const [length, end] = [lengthAt(list, index), list.ends[index]];
  budget.charge(50 + (length >> 1));
  return JSON.parse(decoder.decode(list.bytes.subarray(end - length, end)));
}
