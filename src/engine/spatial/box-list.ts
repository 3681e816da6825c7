import { type Box, box } from '../geometry/box.ts';

/** Boxes that are gathered one by one. As runs of four edges they are no work for the garbage collector. */
export class BoxList {
  length = 0;
  private room = new Float64Array(256);

  /** Left, top, right and bottom of each. */
  get edges(): Float64Array {
    return this.room.subarray(0, 4 * this.length);
  }

  /** Returns the new box's index. */
  add(left: number, top: number, right: number, bottom: number): number {
    const at = 4 * this.length;
    if (at === this.room.length) {
      const full = this.room;
      this.room = new Float64Array(2 * at);
      this.room.set(full);
    }
    this.room[at] = left;
    this.room[at + 1] = top;
    this.room[at + 2] = right;
    this.room[at + 3] = bottom;
    return this.length++;
  }

  setBottom(index: number, bottom: number): void {
    this.room[4 * index + 3] = bottom;
  }
}

/** One box of such runs. */
export const boxAt = (edges: Float64Array, index: number): Box =>
  box(edges[4 * index], edges[4 * index + 1], edges[4 * index + 2], edges[4 * index + 3]);
