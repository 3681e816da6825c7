import type { Rect } from '../../schemas/rects.ts';
import { roundedBox } from '../engine/geometry/box.ts';
import type { Part } from './layer-builder.ts';
import type { Kind } from './selection.ts';
import type { Tally } from './tally.ts';

const [EMPTY, FILLED] = Buffer.from('.#');

/** The cells of a tile layer, or of one chunk. It gives one bitmap for each kind that fills a cell. */
export class TileGrid {
  readonly length: number;
  readonly columns: number;
  readonly rows: number;
  private readonly first: Rect;
  private readonly tally: Tally;
  private readonly cellsByKind = new Map<Kind, Buffer>();

  /** `first` is the top-left cell. */
  constructor(columns: number, rows: number, first: Rect, tally: Tally) {
    tally.budget.require('cells', rows * Math.max(1, columns));
    tally.budget.charge(100);
    this.length = columns * rows;
    this.columns = columns;
    this.rows = rows;
    this.first = first;
    this.tally = tally;
  }

  cellAt(index: number): Rect {
    const { x, y, width, height } = this.first;
    return { x: x + (index % this.columns) * width, y: y + Math.floor(index / this.columns) * height, width, height };
  }

  fill(index: number, kind: Kind): void {
    (this.cellsByKind.get(kind) ?? this.addBitmap(kind))[index] = FILLED;
  }

  bitmaps(): Part[] {
    const { columns, first } = this;
    const box = roundedBox(first.x, first.y, columns * first.width, this.rows * first.height);
    return [...this.cellsByKind].map(([kind, cells]) => {
      this.tally.budget.charge(10 * this.rows);
      const rows = Array.from({ length: this.rows }, (_, row) =>
        cells.toString('latin1', row * columns, (row + 1) * columns),
      );
      return { kind, box, bitmap: { rows, cellWidth: first.width, cellHeight: first.height } };
    });
  }

  private addBitmap(kind: Kind): Buffer {
    this.tally.addBitmap(this.length);
    const cells = Buffer.alloc(this.length, EMPTY);
    this.cellsByKind.set(kind, cells);
    return cells;
  }
}
