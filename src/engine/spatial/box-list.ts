import { type Box, box } from '../geometry/box.ts';

/** Boxes that are gathered one by one. As runs of four edges they are no work for the garbage collector. */
export class BoxList {
  length = 0;
  /** The edges, and spare room after them. It is replaced when it is full. */
  buffer = new Float64Array(256);

  /** Left, top, right and bottom of each. */
  get edges(): Float64Array {
    return this.buffer.subarray(0, 4 * this.length);
  }

  /** Returns the new box's index. */
  add(left: number, top: number, right: number, bottom: number): number {
    const at = 4 * this.length;
    if (at === this.buffer.length) {
      const full = this.buffer;
      this.buffer = new Float64Array(2 * at);
      this.buffer.set(full);
    }
    this.buffer[at] = left;
    this.buffer[at + 1] = top;
    this.buffer[at + 2] = right;
    this.buffer[at + 3] = bottom;
    return this.length++;
  }

  setBottom(index: number, bottom: number): void {
    this.buffer[4 * index + 3] = bottom;
  }
}

/** One box of such runs. */
export const boxAt = (edges: Float64Array, index: number): Box =>
  box(edges[4 * index], edges[4 * index + 1], edges[4 * index + 2], edges[4 * index + 3]);

/** The box around some of such runs. Takes at least one index. */
export function boundsOf(edges: Float64Array, indexes: readonly number[]): Box {
  const bounds = boxAt(edges, indexes[0]);
  for (const index of indexes) {
    bounds.left = Math.min(bounds.left, edges[4 * index]);
    bounds.top = Math.min(bounds.top, edges[4 * index + 1]);
    bounds.right = Math.max(bounds.right, edges[4 * index + 2]);
    bounds.bottom = Math.max(bounds.bottom, edges[4 * index + 3]);
  }
  return bounds;
}
