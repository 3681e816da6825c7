// The shortest path from the chosen object to where the user clicked.

import { move, type PathAnswer, type PathRequest, type Rect } from '../../src/api/engine.ts';
import type { Mark } from '../shared/marks.ts';
import { withChanges } from '../shared/objects.ts';
import { formatCount } from '../shell/format.ts';
import { call } from '../shell/service.ts';
import { type Figure, figureFinder } from './figures.ts';
import type { Click } from './picture.ts';
import type { WholeScene } from './replay.ts';
import type { Report } from './report.ts';

export type Destination = Pick<PathRequest, 'to' | 'x' | 'y'>;
export type PathOptions = Pick<PathRequest, 'exclude' | 'rules'> & { scene: WholeScene };

/** A click on a thing leads to that thing. One on tiles, on a large zone or on nothing leads to the spot. */
export function destinationOf(
  { point, figure }: Click,
  mover: Figure,
  { scene, ...options }: PathOptions,
): Destination {
  const { id, box, object } = mover;
  const isZone = figure && figure.box.width > 2 * box.width && figure.box.height > 2 * box.height;
  const isThing = figure && !isZone && figure.shapes.every(({ value }) => value === undefined);
  if (isThing) return { to: figure.id };
  // Whole units read better, where the object is large enough for them not to show.
  const round = (value: number): number => Number(value.toFixed(Math.min(box.width, box.height) < 8 ? 2 : 0));
  const x = round(object.x + point.x - (box.x + box.width / 2));
  const y = round(object.y + point.y - (box.y + box.height / 2));
  // With its middle on a spot beside a wall it would be in the wall, so it takes the nearest free place.
  const maxDistance = Math.hypot(box.width, box.height) / 2;
  const [nearest] = move({
    scene: { ...scene, objects: withChanges(scene.objects, [{ ...object, x, y }]) },
    moves: [{ action: 'separate', object: id, maxDistance, ...options }],
  }).results;
  return { x: nearest.x, y: nearest.y };
}

export async function reportPath(
  mover: Figure,
  destination: Destination,
  options: PathOptions,
  signal: AbortSignal,
): Promise<Report> {
  const request = { ...options, object: mover.id, ...destination };
  const { stuck, length, waypoints } = await call<PathAnswer>('v1/scenes/path', request, { signal });
  const { box, object } = mover;
  const boxAt = ({ x = 0, y = 0 }: Destination): Rect => ({ ...box, x: box.x + x - object.x, y: box.y + y - object.y });
  const target = destination.to === undefined ? undefined : figureFinder(options.scene.objects)(destination.to);
  const place = target?.name ?? `${destination.x}, ${destination.y}`;
  if (length === null) {
    const marks: Mark[] = [{ rect: target?.box ?? boxAt(destination), colour: 'bad', isDashed: true }];
    return { facts: { path: `none to ${place}${stuck ? ': it is stuck' : ''}` }, marks };
  }
  const via = waypoints.map(boxAt);
  const end = via.pop() ?? box;
  return {
    facts: { path: `to ${place}: ${Number(length.toFixed(2))} long, in ${formatCount(waypoints.length, 'leg')}` },
    marks: [
      { rect: end, colour: 'path', isDashed: true },
      { rect: box, via, to: end, colour: 'path' },
    ],
  };
}
