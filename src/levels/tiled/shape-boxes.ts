import type { Budget } from '../../engine/budget.ts';
import { type Box, box, contains, grown, roundedBox } from '../../engine/geometry/box.ts';
import { toMillionths } from '../../engine/geometry/millionths.ts';
import type { Point } from '../context.ts';
import type { Shape } from './shapes.ts';
import { fillUprightPolygon } from './upright-polygon.ts';

export interface ShapeBoxes {
  /** At least one. */
  readonly boxes: Box[];
  /** How they differ from the shape, if they do: the end of a sentence about it. */
  readonly caveat?: string;
}

const NOUNS = {
  polygon: 'a polygon',
  polyline: 'a polyline',
  ellipse: 'an ellipse',
  capsule: 'a capsule',
  text: 'text',
};

/** The upright rects that stand for a shape, in millionths. */
export function boxesOf({ marker, points, tilt, bounds }: Shape, budget: Budget): ShapeBoxes {
  budget.charge(10 * points.length);
  const whole = roundedBox(bounds.x, bounds.y, bounds.width, bounds.height);
  if (marker === 'point' || (marker === undefined && tilt === 0)) return { boxes: [whole] };
  const exact =
    marker === 'polyline' ? ofPolyline(points) : marker === 'polygon' ? ofPolygon(points, budget) : undefined;
  if (!exact?.boxes.length) {
    const really = marker ? NOUNS[marker] : `turned by ${tilt}°`;
    return { boxes: [whole], caveat: `is ${really}; its bounding box stands for it.` };
  }
  // What is just its bounding box is rounded as a rect would be.
  const [first] = exact.boxes;
  const isWhole =
    exact.boxes.length === 1 && (marker === 'polygon' || exact.caveat) && contains(grown(first, 1), whole);
  return isWhole ? { ...exact, boxes: [whole] } : exact;
}

function ofPolygon(points: readonly Point[], budget: Budget): ShapeBoxes | undefined {
  const vertices = rounded(points);
  return isUpright([...vertices, vertices[0]]) ? { boxes: fillUprightPolygon(vertices, budget) } : undefined;
}

/** A line has no area, so it would block nothing. It gets the least thickness there is, to its right or below it. */
function ofPolyline(points: readonly Point[]): ShapeBoxes {
  const vertices = rounded(points);
  const boxes = vertices.slice(1).flatMap((to, index) => {
    const from = vertices[index];
    if (from.x === to.x && from.y === to.y) return [];
    const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return [box(left, top, Math.max(from.x, to.x, left + 1), Math.max(from.y, to.y, top + 1))];
  });
  if (isUpright(vertices)) return { boxes };
  return { boxes, caveat: 'is a polyline with a slanted segment; the bounding box of that segment stands for it.' };
}

const rounded = (points: readonly Point[]): Point[] =>
  points.map(({ x, y }) => ({ x: toMillionths(x), y: toMillionths(y) }));

const isUpright = (path: readonly Point[]): boolean =>
  path.every(({ x, y }, index) => index === 0 || x === path[index - 1].x || y === path[index - 1].y);
