/**
 * A map that keeps its first entry in fields. A game that calls the library for every move edits one object on one
 * layer, and would otherwise spend more on making maps than on moving.
 */
export class SmallMap<Key extends string | number, Value> {
  private firstKey: Key | undefined = undefined;
  private first: Value | undefined = undefined;
  private rest: Map<Key, Value> | undefined = undefined;

  get(key: Key): Value | undefined {
    return key === this.firstKey ? this.first : this.rest?.get(key);
  }

  set(key: Key, value: Value): void {
    if (this.firstKey === undefined || key === this.firstKey) {
      this.firstKey = key;
      this.first = value;
    } else {
      this.rest ??= new Map();
      this.rest.set(key, value);
    }
  }

  keys(): Key[] {
    const { firstKey, rest } = this;
    return firstKey === undefined ? [] : rest ? [firstKey, ...rest.keys()] : [firstKey];
  }
}
