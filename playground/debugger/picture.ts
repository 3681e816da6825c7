// Draws a scene with each type in its own colour.
import type { Rect, Scene } from '../../src/api/engine.ts';
import { drawMarks, MARK_COLOURS, type Mark } from '../shared/marks.ts';
import { boxAround, grown, type Shape } from '../shared/objects.ts';
import { Surface } from '../shared/surface.ts';
import { byId, html } from '../shell/dom.ts';
import { Camera, type Point } from './camera.ts';
import { type Figure, figureOf, styleOfType } from './figures.ts';
import { labelsFor } from './labels.ts';
import type { WholeScene } from './replay.ts';

const BOUNDS_COLOUR = '#3a3358';
/** For the legend. The chosen object's outline needs none. */
const MARK_NAMES: Partial<Record<Mark['colour'], string>> = {
  moved: 'move',
  edited: 'edit',
  query: 'query',
  path: 'path',
  good: 'reach',
  bad: 'out of reach',
};
/** In pixels: a point or a line is drawn this thick, and a click may miss by this much. */
const MIN_THICKNESS = 2;
const CLICK_TOLERANCE = 6;

/** A point of the scene, and any object at or near it. */
export interface Click {
  readonly point: Point;
  readonly figure: Figure | undefined;
}

export class Picture {
  readonly camera: Camera;
  private readonly surface = new Surface(byId('yours-picture'), () => this.draw());
  private scene: WholeScene = { objects: [] };
  private marks: readonly Mark[] = [];
  private chosen: Figure | undefined;
  private frameRequest = 0;

  constructor(onClick: (click: Click) => void) {
    const click = (pixel: Point): void => onClick({ point: this.camera.pointAt(pixel), figure: this.figureAt(pixel) });
    this.camera = new Camera(this.surface, () => this.drawSoon(), click);
  }

  show(scene: WholeScene, marks: readonly Mark[], chosen?: Figure): void {
    [this.scene, this.marks, this.chosen] = [scene, marks, chosen];
    this.drawSoon();
  }

  /** Brings `extent` into view, with the bounds and the marks. A query is left out, since a ray may be of any length. */
  fit(extent: Rect | undefined): void {
    const marked = this.marks.flatMap(({ colour, rect, via = [] }) => (colour === 'query' ? [] : [rect, ...via]));
    const all = boxAround(extent ? [extent, ...marked] : marked) ?? { x: 0, y: 0, width: 0, height: 0 };
    const { left = all.x, top = all.y, right = all.x, bottom = all.y } = this.scene.bounds ?? {};
    this.camera.fit(
      boxAround([all, { x: left, y: top, width: 0, height: 0 }, { x: right, y: bottom, width: 0, height: 0 }]),
    );
  }

  private drawSoon(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { scene, surface, chosen } = this;
    const context = surface.begin();
    const project = this.camera.projection();
    const view = { x: 0, y: 0, width: surface.width, height: surface.height };
    const figures = scene.objects.map(figureOf);
    const styles = new Map<Shape['type'], { name: string; colour: string }>();

    drawBounds(context, scene.bounds, project, view);
    for (const { shapes } of figures) {
      for (const shape of shapes) {
        const style = styles.get(shape.type) ?? styleOfType(shape.type, scene);
        styles.set(shape.type, style);
        const place = clipped(project(shape), grown(view, 10));
        if (place) drawShape(context, shape, place, style.colour);
      }
    }
    const ring: Mark[] = chosen ? [{ rect: chosen.box, colour: 'chosen' }] : [];
    drawMarks(context, [...this.marks, ...ring], project);

    byId('labels').replaceChildren(...labelsFor(figures, chosen, (rect) => clipped(project(rect), view), view));
    const colours = new Map([...styles.values()].map(({ name, colour }) => [name, colour]));
    if (scene.bounds) colours.set('out of bounds', BOUNDS_COLOUR);
    fillLegend('types', colours);
    fillLegend('marks', new Map(this.marks.map(({ colour }) => [MARK_NAMES[colour] ?? colour, MARK_COLOURS[colour]])));
  }

  /** The smallest, so that what lies inside something else can be chosen. */
  private figureAt(pixel: Point): Figure | undefined {
    const project = this.camera.projection();
    const around = grown({ ...pixel, width: 0, height: 0 }, CLICK_TOLERANCE);
    return this.scene.objects
      .map(figureOf)
      .filter(({ shapes }) => shapes.some((shape) => clipped(project(shape), around)))
      .sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height)[0];
  }
}

function fillLegend(id: string, colourByName: ReadonlyMap<string, string>): void {
  const entries = [...colourByName].map(([name, colour]) => {
    const entry = html('li', {}, name);
    entry.style.setProperty('--colour', colour);
    return entry;
  });
  byId(id).replaceChildren(...entries);
}

function clipped(rect: Rect, view: Rect): Rect | undefined {
  const [x, y] = [Math.max(rect.x, view.x), Math.max(rect.y, view.y)];
  const width = Math.min(rect.x + rect.width, view.x + view.width) - x;
  const height = Math.min(rect.y + rect.height, view.y + view.height) - y;
  return width >= 0 && height >= 0 ? { x, y, width, height } : undefined;
}

function drawShape(context: CanvasRenderingContext2D, shape: Shape, place: Rect, colour: string): void {
  // On whole pixels, cells that abut show no seam.
  const [x, y] = [Math.round(place.x), Math.round(place.y)];
  const [width, height] = [Math.round(place.x + place.width) - x, Math.round(place.y + place.height) - y];
  const isCells = shape.value !== undefined;
  const opacity = shape.active ? 1 : 0.25;
  context.fillStyle = context.strokeStyle = colour;
  context.globalAlpha = opacity * (isCells ? 0.45 : 0.3);
  context.fillRect(x, y, width, height);
  context.globalAlpha = opacity;
  if (shape.sides) {
    const thickness = MIN_THICKNESS + 1;
    for (const side of shape.sides) {
      if (side === 'top' || side === 'bottom')
        context.fillRect(x, side === 'top' ? y : y + height - thickness, width, thickness);
      else context.fillRect(side === 'left' ? x : x + width - thickness, y, thickness, height);
    }
  } else if (!isCells && (width < MIN_THICKNESS || height < MIN_THICKNESS)) {
    const padding = shape.width === 0 && shape.height === 0 ? MIN_THICKNESS : 0;
    context.fillRect(
      x - padding,
      y - padding,
      Math.max(width, MIN_THICKNESS) + padding,
      Math.max(height, MIN_THICKNESS) + padding,
    );
  } else if (!isCells) {
    context.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
  }
  context.globalAlpha = 1;
}

function drawBounds(
  context: CanvasRenderingContext2D,
  bounds: Scene['bounds'],
  project: (rect: Rect) => Rect,
  view: Rect,
): void {
  const { left, top, right, bottom } = bounds ?? {};
  const pixel = (at: number, axis: 'x' | 'y', max: number): number =>
    Math.max(0, Math.min(max, project({ x: at, y: at, width: 0, height: 0 })[axis]));
  context.fillStyle = BOUNDS_COLOUR;
  if (left !== undefined) context.fillRect(0, 0, pixel(left, 'x', view.width), view.height);
  if (top !== undefined) context.fillRect(0, 0, view.width, pixel(top, 'y', view.height));
  if (right !== undefined) context.fillRect(pixel(right, 'x', view.width), 0, view.width, view.height);
  if (bottom !== undefined) context.fillRect(0, pixel(bottom, 'y', view.height), view.width, view.height);
}
