import type { Budget } from '../engine/budget.ts';
import { type Box, shifted } from '../engine/geometry/box.ts';
import { type Body, extentOf } from '../engine/scene/body.ts';
import type { Collider } from '../engine/scene/collider.ts';
import { bitmapPath } from './bitmap-path.ts';
import { asText, element, pixels, rectangle } from './svg.ts';
import type { View } from './view.ts';

/** A body that has something to draw. */
export interface Figure {
  readonly body: Body;
  readonly colliders: readonly Collider[];
  readonly extent: Box;
}

export function figuresOf(bodies: readonly Body[], budget: Budget): Figure[] {
  return bodies.flatMap((body) => {
    budget.charge(200);
    const colliders = body.colliders.filter((collider) => collider.active);
    const extent = extentOf(body, colliders, budget);
    return extent ? [{ body, colliders, extent }] : [];
  });
}

export function drawFigure({ body, colliders }: Figure, view: View, budget: Budget): string {
  const shapes = colliders.map((collider) => {
    budget.addResults(1);
    budget.charge(150);
    const frame = view.box(shifted(collider, body.x, body.y));
    if (!collider.bitmap) return rectangle(frame);
    const { cellWidth, cellHeight } = collider.bitmap;
    const transform = `matrix(${cellWidth * view.scale} 0 0 ${cellHeight * view.scale} ${pixels(frame.left)} ${pixels(frame.top)})`;
    return element('path', { transform, stroke: 'none', d: bitmapPath(collider.bitmap, budget) });
  });
  return element('g', {}, element('title', {}, asText(String(body.id))) + shapes.join(''));
}
