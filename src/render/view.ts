import { type Box, box } from '../engine/geometry/box.ts';

export const WIDTH = 880;
const MARGIN = 36;
const TALLEST = 600;
const LOWEST = 60;
/** A point or a line is drawn this thick, so that it shows. */
const THINNEST = 1;

/** Maps a region of the scene to pixels. Browsers draw in float32, which could not hold our coordinates themselves. */
export class View {
  readonly height: number;
  /** Pixels for each millionth. */
  readonly scale: number;
  private readonly centreX: number;
  private readonly centreY: number;

  constructor({ left, top, right, bottom }: Box) {
    this.scale = Math.min((WIDTH - 2 * MARGIN) / (right - left || 1), TALLEST / (bottom - top || 1));
    this.height = Math.ceil(Math.max(LOWEST, (bottom - top) * this.scale)) + 2 * MARGIN;
    this.centreX = (left + right) / 2;
    this.centreY = (top + bottom) / 2;
  }

  x(millionths: number): number {
    return WIDTH / 2 + (millionths - this.centreX) * this.scale;
  }

  y(millionths: number): number {
    return this.height / 2 + (millionths - this.centreY) * this.scale;
  }

  box({ left, top, right, bottom }: Box): Box {
    const x = this.x(left);
    const y = this.y(top);
    return box(x, y, Math.max(x + THINNEST, this.x(right)), Math.max(y + THINNEST, this.y(bottom)));
  }
}
