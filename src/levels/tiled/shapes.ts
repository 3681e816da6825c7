// What an author drew, in pixels. shape-boxes.ts turns it into upright rects.
import type { Rect } from '../../../schemas/rects.ts';
import type { Point } from '../context.ts';
import type { Fields } from '../fields.ts';

export const SHAPE_MARKERS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;

export interface Shape {
  /** Undefined for a rect. */
  readonly marker: (typeof SHAPE_MARKERS)[number] | undefined;
  /** The vertices of a polygon or polyline. Of any other shape, the corners of its frame, in order around it. */
  readonly points: readonly Point[];
  /** The last turn that it got, in degrees, other than a quarter turn; 0 if there was none. */
  readonly tilt: number;
  readonly bounds: Rect;
}

const ORIGIN = { x: 0, y: 0 };

/** An object's shape in its layer. `frame` is its unturned rect from its x, y, if that is not its size. */
export function shapeOf(object: Fields, frame?: Rect): Shape {
  const marker = SHAPE_MARKERS.find((name) => object.raw[name]);
  const points =
    marker === 'polygon' || marker === 'polyline'
      ? object.children(marker, 'point').map((point) => ({ x: point.number('x'), y: point.number('y') }))
      : cornersOf(frame ?? { x: 0, y: 0, width: object.number('width', 0), height: object.number('height', 0) });
  return placedAs(object, { marker, points: points.length > 0 ? points : [ORIGIN], tilt: 0 });
}

/** Takes a shape that is measured from an object's x, y, and turns and moves it with that object. */
export function placedAs(object: Fields, unplaced: Omit<Shape, 'bounds'>): Shape {
  const { marker } = unplaced;
  const rotation = object.number('rotation', 0);
  const points = rotation === 0 ? unplaced.points : turned(unplaced.points, rotation);
  const tilt = rotation % 90 === 0 ? unplaced.tilt : rotation;
  const bounds = marker === 'ellipse' && tilt !== 0 ? boundsOfEllipse(points) : boundsOf(points);
  return movedBy({ marker, points, tilt, bounds }, { x: object.number('x', 0), y: object.number('y', 0) });
}

export function movedBy(shape: Shape, by: Point): Shape {
  if (by.x === 0 && by.y === 0) return shape;
  const { marker, points, tilt, bounds } = shape;
  return {
    marker,
    points: points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })),
    tilt,
    bounds: { x: bounds.x + by.x, y: bounds.y + by.y, width: bounds.width, height: bounds.height },
  };
}

export const offsetOf = (layer: Fields): Point => ({ x: layer.number('offsetx', 0), y: layer.number('offsety', 0) });

function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** Clockwise. Quarter turns are exact. */
function turned(points: readonly Point[], degrees: number): Point[] {
  const snap = degrees % 90 === 0 ? Math.round : Number;
  const radians = ((degrees % 360) * Math.PI) / 180;
  const [cosine, sine] = [snap(Math.cos(radians)), snap(Math.sin(radians))];
  return points.map(({ x, y }) => ({ x: x * cosine - y * sine, y: x * sine + y * cosine }));
}

function boundsOf(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Of the ellipse in a parallelogram, whose sides are as long as two of its conjugate diameters and parallel to them. */
function boundsOfEllipse([a, b, c]: readonly Point[]): Rect {
  const width = Math.hypot(b.x - a.x, c.x - b.x);
  const height = Math.hypot(b.y - a.y, c.y - b.y);
  return { x: (a.x + c.x - width) / 2, y: (a.y + c.y - height) / 2, width, height };
}
