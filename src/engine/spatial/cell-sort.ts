import type { Budget } from '../budget.ts';
import { Scratch } from './scratch.ts';

// A box is a point in four dimensions: twice its centre's x and y, its width and its height.
const DIMENSIONS = 4;
const FIRST_SIZE = 2;
const MAX_BITS = 16;
/** Sizes need only enough bits to set huge boxes apart from small ones, and long bars from tall ones. */
const MAX_SIZE_BITS = 1;
const BOXES_PER_CELL = 4;

// Scratch space. A sort runs to its end or throws before another can start, and leaves nothing here that one needs.
const lows = new Float64Array(DIMENSIONS);
const spreads = new Float64Array(DIMENSIONS);
const crowding = new Float64Array(DIMENSIONS);
const masks = new Int32Array(DIMENSIONS);
const slices = new Int32Array(DIMENSIONS);
const keysBySlice = Array.from(
  { length: DIMENSIONS },
  (_, d) => new Uint16Array(2 ** (d < FIRST_SIZE ? MAX_BITS : MAX_SIZE_BITS)),
);
const unsortedOrders = new Scratch(Uint32Array);
const unsortedKeyLists = new Scratch(Uint16Array);
const cellStarts = new Uint32Array(2 ** MAX_BITS + 1);

/**
 * Sorts a run of boxes into the cells of a grid that is fitted to just that run. Each bit of a cell's key halves one
 * dimension, so boxes that share the leading bits of their keys lie together.
 *
 * Fitting is what keeps awkward scenes near-linear. The grid spans the run's own extent, so a cluster that fell into
 * one cell beside an outlier gets a fine grid when it is sorted again. And bits go to the dimension with the most room
 * between boxes, so long bars are split across their length and not along it.
 */
export class CellSort {
  /** The boxes' indexes, in sorted order. */
  readonly order: Uint32Array;
  /** The key of each entry in `order`, from the last sort of a run that held it. */
  readonly keys: Uint16Array;
  private readonly edges: Float64Array;
  private readonly unsortedOrder: Uint32Array;
  private readonly unsortedKeys: Uint16Array;
  private readonly budget: Budget;

  constructor(edges: Float64Array, budget: Budget) {
    const count = edges.length / 4;
    this.edges = edges;
    this.budget = budget;
    this.order = new Uint32Array(count);
    this.keys = new Uint16Array(count);
    this.unsortedOrder = unsortedOrders.take(count);
    this.unsortedKeys = unsortedKeyLists.take(count);
    for (let item = 0; item < count; item++) this.order[item] = item;
  }

  /** Afterwards the run's first and last keys differ, unless its boxes are all the same. */
  sort(start: number, end: number): void {
    const count = end - start;
    this.budget.charge(4 * count);
    const bits = Math.min(MAX_BITS, 32 - Math.clz32(count / BOXES_PER_CELL));
    this.measure(start, end);
    shareOutBits(bits);
    cellStarts.fill(0, 0, (1 << bits) + 1);
    this.countCells(start, end);
    this.scatter(start, end, 1 << bits);
  }

  private measure(start: number, end: number): void {
    const { edges, order } = this;
    let lowX = Infinity;
    let lowY = Infinity;
    let lowWidth = Infinity;
    let lowHeight = Infinity;
    let highX = -Infinity;
    let highY = -Infinity;
    let highWidth = 0;
    let highHeight = 0;
    let widths = 0;
    let heights = 0;
    for (let entry = start; entry < end; entry++) {
      const at = 4 * order[entry];
      const x = edges[at] + edges[at + 2];
      const y = edges[at + 1] + edges[at + 3];
      const width = edges[at + 2] - edges[at];
      const height = edges[at + 3] - edges[at + 1];
      if (x < lowX) lowX = x;
      if (x > highX) highX = x;
      if (y < lowY) lowY = y;
      if (y > highY) highY = y;
      if (width < lowWidth) lowWidth = width;
      if (width > highWidth) highWidth = width;
      if (height < lowHeight) lowHeight = height;
      if (height > highHeight) highHeight = height;
      widths += width;
      heights += height;
    }
    const usualWidth = 1 + widths / (end - start);
    const usualHeight = 1 + heights / (end - start);
    setExtent(0, lowX, highX, usualWidth);
    setExtent(1, lowY, highY, usualHeight);
    setExtent(2, lowWidth, highWidth, usualWidth);
    setExtent(3, lowHeight, highHeight, usualHeight);
  }

  private countCells(start: number, end: number): void {
    const { edges, order, unsortedOrder, unsortedKeys } = this;
    const [byX, byY, byWidth, byHeight] = keysBySlice;
    const lowX = lows[0];
    const lowY = lows[1];
    const lowWidth = lows[2];
    const lowHeight = lows[3];
    const scaleX = scaleOf(0);
    const scaleY = scaleOf(1);
    const scaleWidth = scaleOf(2);
    const scaleHeight = scaleOf(3);
    for (let entry = start; entry < end; entry++) {
      const item = order[entry];
      const left = edges[4 * item];
      const top = edges[4 * item + 1];
      const right = edges[4 * item + 2];
      const bottom = edges[4 * item + 3];
      const key =
        byX[((left + right - lowX) * scaleX) | 0] |
        byY[((top + bottom - lowY) * scaleY) | 0] |
        byWidth[((right - left - lowWidth) * scaleWidth) | 0] |
        byHeight[((bottom - top - lowHeight) * scaleHeight) | 0];
      unsortedOrder[entry] = item;
      unsortedKeys[entry] = key;
      cellStarts[key + 1]++;
    }
  }

  private scatter(start: number, end: number, cells: number): void {
    const { order, keys, unsortedOrder, unsortedKeys } = this;
    cellStarts[0] = start;
    for (let cell = 1; cell < cells; cell++) cellStarts[cell] += cellStarts[cell - 1];
    for (let entry = start; entry < end; entry++) {
      const key = unsortedKeys[entry];
      const to = cellStarts[key]++;
      order[to] = unsortedOrder[entry];
      keys[to] = key;
    }
  }
}

function setExtent(dimension: number, low: number, high: number, usualSize: number): void {
  lows[dimension] = low;
  spreads[dimension] = high - low;
  crowding[dimension] = usualSize / (high - low);
}

/** Slices per millionth; a little less, so that the highest value falls into the last slice and not past it. */
function scaleOf(dimension: number): number {
  return spreads[dimension] === 0 ? 0 : (slices[dimension] - 0.01) / spreads[dimension];
}

/** Gives each bit, from the highest, to the dimension in which boxes are smallest beside their cell. */
function shareOutBits(bits: number): void {
  for (let dimension = 0; dimension < DIMENSIONS; dimension++) {
    masks[dimension] = 0;
    slices[dimension] = 1;
  }
  for (let bit = bits - 1; bit >= 0; bit--) {
    let roomiest = 0;
    for (let dimension = 1; dimension < DIMENSIONS; dimension++) {
      const hasRoom = slices[dimension] < keysBySlice[dimension].length;
      if (hasRoom && crowding[dimension] < crowding[roomiest]) roomiest = dimension;
    }
    masks[roomiest] |= 1 << bit;
    slices[roomiest] *= 2;
    crowding[roomiest] *= 2;
  }
  for (let dimension = 0; dimension < DIMENSIONS; dimension++) {
    const mask = masks[dimension];
    const keys = keysBySlice[dimension];
    // Subtracting the mask and masking again counts upward in just the mask's bits.
    for (let slice = 1; slice < slices[dimension]; slice++) keys[slice] = (keys[slice - 1] - mask) & mask;
  }
}
