/**
 * A map that keeps its first entry in fields. A call with one move edits one object on one layer, and would otherwise
 * spend more on making maps than on moving.
 */
export class SmallMap<Key extends string | number, Value> {
  private firstKey: Key | undefined = undefined;
  private first: Value | undefined = undefined;
  private rest: Map<Key, Value> | undefined = undefined;

  get size(): number {
    return (this.firstKey === undefined ? 0 : 1) + (this.rest?.size ?? 0);
  }

  get(key: Key): Value | undefined {
    return key === this.firstKey ? this.first : this.rest?.get(key);
  }

  set(key: Key, value: Value): void {
    if (key === this.firstKey || (this.firstKey === undefined && !this.rest)) {
      this.firstKey = key;
      this.first = value;
    } else {
      this.rest ??= new Map();
      this.rest.set(key, value);
    }
  }

  delete(key: Key): void {
    if (key === this.firstKey) this.firstKey = this.first = undefined;
    else this.rest?.delete(key);
  }

  forEach(visit: (value: Value, key: Key) => void): void {
    if (this.firstKey !== undefined) visit(this.first as Value, this.firstKey);
    this.rest?.forEach(visit);
  }
}
