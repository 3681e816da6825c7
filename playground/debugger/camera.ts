// Which part of the scene is in view: fitted at first, then dragged, pinched or zoomed.
import type { Rect } from '../../src/api/engine.ts';
import type { Surface } from '../shared/surface.ts';
import { pointIn } from '../shell/dom.ts';

const MARGIN = { x: 16, y: 40 };
const MAX_ZOOM = 1e9;
/** A pointer that moved less than this, in pixels, clicked. */
const CLICK_TRAVEL = 6;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export class Camera {
  private readonly surface: Surface;
  private readonly onChange: () => void;
  private subject: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The point of the scene that is in the middle of the picture. */
  private centre: Point = { x: 0, y: 0 };
  private zoom = 1;

  constructor(surface: Surface, onChange: () => void, onClick: (pixel: Point) => void) {
    this.surface = surface;
    this.onChange = onChange;
    this.followPointers(surface.canvas, onClick);
    surface.canvas.addEventListener('wheel', (event) => {
      // Until the picture is clicked, the wheel still scrolls the page.
      if (!event.ctrlKey && !surface.canvas.parentElement?.matches(':focus')) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / 400), pointIn(surface.canvas, event));
    });
  }

  fit(subject = this.subject): void {
    this.subject = subject;
    this.centre = { x: subject.x + subject.width / 2, y: subject.y + subject.height / 2 };
    this.zoom = 1;
    this.onChange();
  }

  /** Keeps what is under `pixel` there. */
  zoomBy(factor: number, pixel: Point = { x: this.surface.width / 2, y: this.surface.height / 2 }): void {
    const [x, y] = [pixel.x - this.surface.width / 2, pixel.y - this.surface.height / 2];
    this.pan(-x, -y);
    this.zoom = Math.max(0.1, Math.min(MAX_ZOOM, this.zoom * factor));
    this.pan(x, y);
  }

  /** Canvases draw in float32, which could not hold a scene's own coordinates, so they are given pixels. */
  projection(): (rect: Rect) => Rect {
    const { scale, centre } = this;
    const [left, top] = [this.surface.width / 2, this.surface.height / 2];
    return ({ x, y, width, height }) => ({
      x: left + (x - centre.x) * scale,
      y: top + (y - centre.y) * scale,
      width: width * scale,
      height: height * scale,
    });
  }

  pointAt(pixel: Point): Point {
    const { scale, centre, surface } = this;
    return {
      x: centre.x + (pixel.x - surface.width / 2) / scale,
      y: centre.y + (pixel.y - surface.height / 2) / scale,
    };
  }

  private get scale(): number {
    const { surface, subject } = this;
    const fits = Math.min(
      (surface.width - 2 * MARGIN.x) / subject.width,
      (surface.height - 2 * MARGIN.y) / subject.height,
    );
    return this.zoom * (Number.isFinite(fits) ? fits : 1);
  }

  private pan(dx: number, dy: number): void {
    const { scale, centre } = this;
    this.centre = { x: centre.x - dx / scale, y: centre.y - dy / scale };
    this.onChange();
  }

  private followPointers(canvas: HTMLElement, onClick: (pixel: Point) => void): void {
    const pointers = new Map<number, Point>();
    const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
    let travelled = 0;
    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      travelled = pointers.size > 0 ? Infinity : 0;
      pointers.set(event.pointerId, pointIn(canvas, event));
    });
    canvas.addEventListener('pointermove', (event) => {
      const [from, to] = [pointers.get(event.pointerId), pointIn(canvas, event)];
      if (!from) return;
      const other = [...pointers.values()].find((point) => point !== from);
      pointers.set(event.pointerId, to);
      travelled += distance(from, to);
      if (other) this.zoomBy((distance(to, other) || 1) / (distance(from, other) || 1), other);
      else this.pan(to.x - from.x, to.y - from.y);
    });
    canvas.addEventListener('pointerup', (event) => travelled < CLICK_TRAVEL && onClick(pointIn(canvas, event)));
    canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  }
}
