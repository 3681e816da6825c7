import type { Rect } from '../../../schemas/rects.ts';
import type { Fields } from '../fields.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Shape {
  readonly box: Rect;
  /** What it really is, such as "an ellipse", if it is not that upright rect. */
  readonly really: string | undefined;
}

const MARKERS = {
  polygon: 'a polygon',
  polyline: 'a polyline',
  ellipse: 'an ellipse',
  capsule: 'a capsule',
  point: 'a point',
  text: 'text',
};
export const SHAPE_MARKERS = Object.keys(MARKERS) as (keyof typeof MARKERS)[];

/** The box around an object, turned about its x, y. `frame` is its unturned rect from there, if that is not its size. */
export function shapeOf(object: Fields, frame?: Rect): Shape {
  const marker = SHAPE_MARKERS.find((name) => object.raw[name]);
  const outline =
    marker === 'polygon' || marker === 'polyline'
      ? object.children(marker, 'point').map((point) => ({ x: point.number('x'), y: point.number('y') }))
      : cornersOf(frame ?? { x: 0, y: 0, width: object.number('width', 0), height: object.number('height', 0) });
  const degrees = object.number('rotation', 0);
  const box = boxAround(turned(outline.length > 0 ? outline : [{ x: 0, y: 0 }], degrees));
  const tilt = degrees % 90 === 0 ? undefined : `turned by ${degrees}°`;
  return {
    box: movedBy(box, { x: object.number('x', 0), y: object.number('y', 0) }),
    really: marker ? MARKERS[marker] : tilt,
  };
}

export const movedBy = (rect: Rect, { x, y }: Point): Rect => ({ ...rect, x: rect.x + x, y: rect.y + y });

export const offsetOf = (layer: Fields): Point => ({ x: layer.number('offsetx', 0), y: layer.number('offsety', 0) });

function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [x, x + width].flatMap((cornerX) => [y, y + height].map((cornerY) => ({ x: cornerX, y: cornerY })));
}

/** Clockwise. Quarter turns are exact. */
function turned(points: readonly Point[], degrees: number): Point[] {
  const snap = degrees % 90 === 0 ? Math.round : Number;
  const radians = ((degrees % 360) * Math.PI) / 180;
  const [cosine, sine] = [snap(Math.cos(radians)), snap(Math.sin(radians))];
  return points.map(({ x, y }) => ({ x: x * cosine - y * sine, y: x * sine + y * cosine }));
}

function boxAround(points: readonly Point[]): Rect {
  const extreme = (axis: keyof Point, pick: (a: number, b: number) => number): number =>
    points.reduce((most, point) => pick(most, point[axis]), points[0][axis]);
  const [x, y] = [extreme('x', Math.min), extreme('y', Math.min)];
  return { x, y, width: extreme('x', Math.max) - x, height: extreme('y', Math.max) - y };
}
