import type { Box } from '../engine/geometry/box.ts';
import type { Body } from '../engine/scene/body.ts';
import type { Scene } from '../engine/scene/scene.ts';
import { COLOURS, element, pixels } from './svg.ts';
import type { View } from './view.ts';

type Point = Pick<Body, 'x' | 'y'>;

const HEAD = 7;

/** From now on, collects the positions that each body passes through, by its scene index. */
export function recordTrails(scene: Scene): Map<number, Point[]> {
  const trails = new Map<number, Point[]>();
  scene.tracer = ({ sceneIndex, x, y }) => {
    const trail = trails.get(sceneIndex) ?? [];
    const last = trail.at(-1);
    if (last?.x === x && last.y === y) return;
    scene.budget.addResults(1);
    trail.push({ x, y });
    trails.set(sceneIndex, trail);
  };
  return trails;
}

/** An arrow along the way of a body's middle. `extent` is the body's at the last of the positions. */
export function drawTrail(positions: readonly Point[], { left, top, right, bottom }: Box, view: View): string {
  const end = positions[positions.length - 1];
  const points = positions.map(({ x, y }) => ({
    x: view.x((left + right) / 2 + x - end.x),
    y: view.y((top + bottom) / 2 + y - end.y),
  }));
  const tip = points[points.length - 1];
  const distanceTo = ({ x, y }: Point): number => Math.sqrt((x - tip.x) ** 2 + (y - tip.y) ** 2);
  const behind = points.findLast((point) => distanceTo(point) >= 1);
  if (!behind) return '';
  const [backX, backY] = [behind.x - tip.x, behind.y - tip.y].map((back) => (HEAD * back) / distanceTo(behind));
  const barb = (side: number): Point => ({
    x: tip.x + backX - (side * backY) / 2,
    y: tip.y + backY + (side * backX) / 2,
  });
  const line = (through: readonly Point[]): string =>
    `M${through.map(({ x, y }) => `${pixels(x)} ${pixels(y)}`).join('L')}`;
  const stroke = { stroke: COLOURS.moved, 'stroke-width': 2, 'stroke-linejoin': 'round' };
  return element('path', { d: line(points) + line([barb(1), tip, barb(-1)]), fill: 'none', ...stroke });
}
