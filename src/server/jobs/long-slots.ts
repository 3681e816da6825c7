const FREE = 0;

/**
 * The right to run a long job. There is one slot fewer than there are threads, so one thread is always left for short jobs.
 * Slots are in shared memory, so that a worker whose job proves long can take one and go on. Each holds the id of its job,
 * so that the main thread can free it even if that worker dies.
 */
export class LongSlots {
  readonly cells: Int32Array;

  constructor(cells: Int32Array) {
    this.cells = cells;
  }

  static create(count: number): LongSlots {
    return new LongSlots(new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT)));
  }

  get areAllTaken(): boolean {
    return !this.cells.includes(FREE);
  }

  /** Tells whether the job now has a slot. Ids are positive. */
  take(id: number): boolean {
    const { cells } = this;
    return cells.includes(id) || cells.some((_, slot) => Atomics.compareExchange(cells, slot, FREE, id) === FREE);
  }

  release(id: number): void {
    for (const slot of this.cells.keys()) Atomics.compareExchange(this.cells, slot, id, FREE);
  }
}
