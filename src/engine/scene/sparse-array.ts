import { appended } from '../appended.ts';
import { SmallMap } from './small-map.ts';

const PAGE_BITS = 4;
const PAGE_SIZE = 1 << PAGE_BITS;

type Page<Value> = (Value | undefined)[];

/** Values by scene index, in pages. Like a Map it costs only what it holds, and it is much faster when it holds many. */
export class SparseArray<Value> {
  private readonly pages = new SmallMap<number, Page<Value>>();
  private lastNumber = -1;
  private lastPage: Page<Value> | undefined = undefined;

  get(index: number): Value | undefined {
    return this.pageOf(index)?.[index & (PAGE_SIZE - 1)];
  }

  set(index: number, value: Value): void {
    const page = this.pageOf(index) ?? this.addPage();
    page[index & (PAGE_SIZE - 1)] = value;
  }

  /** In the order of their indexes. */
  values(): Value[] {
    let values: Value[] | undefined;
    const numbers = this.pages.keys();
    for (const number of numbers.length > 1 ? numbers.sort((a, b) => a - b) : numbers) {
      const page = this.pages.get(number) as Page<Value>;
      for (let place = 0; place < PAGE_SIZE; place++) {
        const value = page[place];
        if (value !== undefined) values = appended(values, value);
      }
    }
    return values ?? [];
  }

  private pageOf(index: number): Page<Value> | undefined {
    if (index >> PAGE_BITS !== this.lastNumber) {
      this.lastNumber = index >> PAGE_BITS;
      this.lastPage = this.pages.get(this.lastNumber);
    }
    return this.lastPage;
  }

  private addPage(): Page<Value> {
    this.lastPage = new Array(PAGE_SIZE);
    this.pages.set(this.lastNumber, this.lastPage);
    return this.lastPage;
  }
}
