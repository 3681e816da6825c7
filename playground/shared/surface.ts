/** A canvas that is drawn on in CSS pixels, stays sharp on any screen, and is drawn again when its size changes. */
export class Surface {
  readonly canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement, redraw: () => void) {
    this.canvas = canvas;
    new ResizeObserver(() => this.width > 0 && redraw()).observe(canvas);
  }

  get width(): number {
    return this.canvas.clientWidth;
  }

  get height(): number {
    return this.canvas.clientHeight;
  }

  /** Wipes it, and gives a context in its first state. */
  begin(): CanvasRenderingContext2D {
    const { canvas } = this;
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    return context;
  }
}
