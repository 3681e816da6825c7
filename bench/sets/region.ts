import clipping, { type Polygon, type Ring } from 'polygon-clipping';
import { rectsOf } from '../../harness/rect-layouts.ts';
import { figure } from '../support/report.ts';
import { hitbox, race, timed } from './race.ts';

/** Signed, so that a hole takes its area away. */
const areaOfRing = (ring: Ring): number =>
  ring.slice(1).reduce((sum, [x, y], at) => sum + (ring[at][0] * y - x * ring[at][1]) / 2, 0);

export function raceRegion(count: number): Promise<string[]> {
  const rects = rectsOf('uniform', count).map((rect) => ({ ...rect, width: 2 * rect.width, height: 2 * rect.height }));
  const [first, ...rest] = rects.map(({ x, y, width, height }): Polygon => {
    const [right, bottom] = [x + width, y + height];
    return [
      [
        [x, y],
        [right, y],
        [right, bottom],
        [x, bottom],
      ],
    ];
  });
  return race({
    work: `\`region\`, ${figure(count)} overlapping rects`,
    ours: timed(() => hitbox.region({ rects }).area),
    against: "polygon-clipping's union",
    theirs: timed(() =>
      clipping
        .union(first, ...rest)
        .flat()
        .reduce((sum, ring) => sum + areaOfRing(ring), 0),
    ),
    rounds: 3,
    target: 10,
  });
}
