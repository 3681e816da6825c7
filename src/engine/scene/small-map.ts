/**
 * A map that keeps its first entry in fields. A game that calls the library for every move edits one object on one
 * layer, and would otherwise spend more on making maps than on moving.
 */
export class SmallMap<Key, Value extends NonNullable<unknown>> {
  private firstKey: Key | undefined = undefined;
  private first: Value | undefined = undefined;
  private rest: Map<Key, Value> | undefined = undefined;

  get(key: Key): Value | undefined {
    return key === this.firstKey ? this.first : this.rest?.get(key);
  }

  set(key: Key, value: Value): void {
    if (this.first === undefined || key === this.firstKey) {
      this.firstKey = key;
      this.first = value;
    } else {
      this.rest ??= new Map();
      this.rest.set(key, value);
    }
  }

  /** In the order in which their keys were first set. */
  values(): Value[] {
    const { first, rest } = this;
    if (first === undefined) return [];
    return rest ? [first].concat([...rest.values()]) : [first];
  }
}
