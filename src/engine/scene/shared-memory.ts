import type { Budget } from '../budget.ts';

type Numbers = Float64Array | Int32Array | Uint8Array;

/** A copy in memory that threads can share. */
export function share<Kind extends Numbers>(numbers: Kind): Kind {
  const copy = new (numbers.constructor as new (buffer: SharedArrayBuffer) => Kind)(
    new SharedArrayBuffer(numbers.byteLength),
  );
  copy.set(numbers);
  return copy;
}

/** A list of JSON values, each of which can be read on its own. */
export interface SharedValues {
  readonly bytes: Uint8Array;
  /** Where the text of each value ends. */
  readonly ends: Int32Array;
}

const NEW_LINE = 0x0a;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function shareValues(values: readonly unknown[]): SharedValues {
  // JSON.stringify writes no line break, so one can end each value.
  const bytes = encoder.encode(values.map((value) => `${JSON.stringify(value)}\n`).join(''));
  let end = 0;
  const ends = Int32Array.from(values, () => {
    end = bytes.indexOf(NEW_LINE, end) + 1;
    return end;
  });
  return { bytes: share(bytes), ends: share(ends) };
}

export function readValue<Value>({ bytes, ends }: SharedValues, index: number, budget: Budget): Value {
  const start = index === 0 ? 0 : ends[index - 1];
  budget.charge(50 + ((ends[index] - start) >> 1));
  return JSON.parse(decoder.decode(bytes.subarray(start, ends[index])));
}
