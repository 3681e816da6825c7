import { isObject } from '../api/input/shape.ts';
import { quote, Refusal } from '../errors/refusal.ts';

const NUMBER = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;

/** Told apart from other faults, because an old version of the editor is often its cause. */
export class MissingField extends Refusal {}

/** An object of an editor's file. Its fields are checked as they are read, and a fault says where it lies. */
export class Fields {
  readonly raw: Readonly<Record<string, unknown>>;
  /** Such as `"cave.tmx", layer "Walls"`. */
  readonly place: string;

  constructor(value: unknown, place: string) {
    this.place = place;
    if (!isObject(value)) throw this.fault('This must be an object. Save the file again from its editor.');
    this.raw = value;
  }

  has(name: string): boolean {
    return (this.raw[name] ?? undefined) !== undefined;
  }

  /** XML has its numbers as text. JSON has null for one that was not finite, so null gets no fallback. */
  number(name: string, fallback?: number): number {
    const value = this.raw[name] === undefined ? fallback : this.raw[name];
    const number = typeof value === 'string' && NUMBER.test(value) ? Number(value) : value;
    if (typeof number === 'number' && Number.isFinite(number)) return number;
    throw this.wrong(name, 'a number');
  }

  whole(name: string, min: number, fallback?: number): number {
    const number = this.number(name, fallback);
    if (Number.isSafeInteger(number) && number >= min) return number;
    throw this.wrong(name, `a whole number of at least ${min}`);
  }

  text(name: string, fallback?: string): string {
    const value = this.raw[name] ?? fallback;
    if (typeof value === 'string') return value;
    throw this.wrong(name, 'text');
  }

  list(name: string, fallback?: readonly unknown[]): readonly unknown[] {
    const value = this.raw[name] ?? fallback;
    if (Array.isArray(value)) return value;
    throw this.wrong(name, 'a list');
  }

  /** A list of texts; none if it is missing. */
  texts(name: string): readonly string[] {
    const list = this.list(name, []);
    if (list.every((item) => typeof item === 'string')) return list;
    throw this.wrong(name, 'a list of texts');
  }

  pair(name: string): [number, number] {
    const [x, y] = this.list(name);
    if (Number.isFinite(x) && Number.isFinite(y)) return [x as number, y as number];
    throw this.wrong(name, 'two numbers');
  }

  /** An object field; an empty one if it is missing. */
  child(name: string): Fields {
    return new Fields(this.raw[name] ?? {}, `${this.place}, ${name}`);
  }

  /** A list of objects; none if it is missing. In faults each is called `kind`, and goes by its field `label`. */
  children(name: string, kind: string, label = 'name'): Fields[] {
    return this.list(name, []).map((item, index) => {
      const own = isObject(item) ? item[label] : undefined;
      const called = typeof own === 'string' || typeof own === 'number' ? quote(own) : `at index ${index}`;
      return new Fields(item, `${this.place}, ${kind} ${called}`);
    });
  }

  fault(reason: string): Refusal {
    return levelFault(this.place, reason);
  }

  private wrong(name: string, expected: string): Refusal {
    const hint = 'Correct it, or save the file again from its editor.';
    if (this.raw[name] !== undefined) return this.fault(`${quote(name)} must be ${expected}. ${hint}`);
    return new MissingField('invalid_level', `In ${this.place}: ${quote(name)} is missing. ${hint}`);
  }
}

export function levelFault(place: string, reason: string): Refusal {
  return new Refusal('invalid_level', `In ${place}: ${reason}`);
}
