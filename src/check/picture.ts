import type { Id } from '../../schemas/scene.ts';
import { type Box, box, grown, roundedBox, union } from '../engine/geometry/box.ts';
import { toMillionths } from '../engine/geometry/millionths.ts';
import type { Point } from '../levels/context.ts';
import { drawFigure } from '../render/figures.ts';
import { drawLabels, type Label } from '../render/labels.ts';
import { drawLegend, filled, LEGEND_HEIGHT } from '../render/legend.ts';
import { COLOURS, element, picture, rectangle } from '../render/svg.ts';
import { drawTrail } from '../render/trails.ts';
import { View, WIDTH } from '../render/view.ts';
import type { Layout } from './layout.ts';
import type { Located, Verdict } from './verdict.ts';

/** By their names in the legend. Later ones are drawn over earlier ones. */
const STYLES = {
  solid: filled(COLOURS.clear, 0.5),
  opened: { ...filled(COLOURS.clear, 0), 'stroke-dasharray': '2 3' },
  sensor: filled(COLOURS.bounds, 0.2),
  reached: filled(COLOURS.contained, 0.5),
  'out of reach': filled(COLOURS.intersecting, 0.75),
  player: filled(COLOURS.union, 0.75),
  'way out': filled(COLOURS.moved, 0),
};
type Style = keyof typeof STYLES;

/** In pixels. A ring of this width around an object shows it also in a large world. */
const RING = 5;

/** A level as the check saw it: what is out of reach, and the way out through a leak. */
export function drawVerdict({ faults, player, reached, opened }: Verdict, { walls, sensors, budget }: Layout): string {
  const missed = faults.flatMap(({ code, object }) => (object && code === 'out_of_reach' ? [object] : []));
  const styleById = new Map<Id, Style>([
    ...reached.map((id) => [id, 'reached'] as const),
    ...missed.map(({ id }) => [id, 'out of reach'] as const),
  ]);
  const named = [
    player ?? [],
    faults.flatMap(({ object }) => (object && object.id !== player?.id ? object : [])),
  ].flat();
  const boxes = [...walls, ...sensors].map(({ extent }) => extent).concat(named.map(boxOf));
  const view = new View(boxes.reduce(union, boxes[0] ?? box(0, 0, 0, 0)));

  const shapes = new Map(Object.keys(STYLES).map((style) => [style, [] as string[]]));
  const add = (style: Style, shape: string): unknown => shapes.get(style)?.push(shape);
  const around = (place: Box): Box => grown(view.box(place), RING);
  const ring = (place: Box): string => rectangle(around(place), { fill: 'none' });
  const isOpened = new Set(opened);
  for (const wall of walls) add(isOpened.has(wall.body.id) ? 'opened' : 'solid', drawFigure(wall, view, budget));
  for (const sensor of sensors) add(styleById.get(sensor.body.id) ?? 'sensor', drawFigure(sensor, view, budget));
  for (const sensor of missed) add('out of reach', ring(boxOf(sensor)));
  if (player) add('player', rectangle(view.box(boxOf(player))) + ring(boxOf(player)));
  for (const { way } of faults) {
    if (!way) continue;
    const points = way.map(({ x, y }): Point => ({ x: toMillionths(x), y: toMillionths(y) }));
    const { x, y } = points[points.length - 1];
    add('way out', drawTrail(points, box(x, y, x, y), view) + ring(box(x, y, x, y)));
  }

  const used = (Object.keys(STYLES) as Style[]).filter((style) => shapes.get(style)?.length);
  const labels = named.map((object): Label => ({ id: object.name ?? object.id, place: around(boxOf(object)) }));
  return picture(WIDTH, view.height + LEGEND_HEIGHT, [
    ...used.map((style) => element('g', { 'aria-label': style, ...STYLES[style] }, shapes.get(style)?.join(''))),
    drawLabels(labels),
    drawLegend(used, view.height, STYLES),
  ]);
}

const boxOf = ({ x, y, width, height }: Located): Box => roundedBox(x, y, width, height);
