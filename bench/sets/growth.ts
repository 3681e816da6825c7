import { seeded } from '../../harness/random.ts';
import { rectsOf } from '../../harness/rect-layouts.ts';
import type { Item } from '../../src/api/engine.ts';
import { interleaved, progress } from '../support/measure.ts';
import { atMost, figure } from '../support/report.ts';
import { hitbox, timed } from './race.ts';

function scattered(count: number): Item[] {
  const random = seeded(1);
  return rectsOf('uniform', count).map(({ x, y, width, height }) => ({
    x: 2 * x,
    y: 2 * y,
    width,
    height,
    score: random(),
  }));
}

const nested = (count: number): Item[] =>
  Array.from({ length: count }, (_, at) => ({ x: -at, y: -at, width: 2 * at + 9, height: 2 * at + 9 }));

const WORKS: [string, (count: number) => Item[], (rects: Item[]) => unknown][] = [
  ['`match`, scattered', scattered, (rects) => hitbox.match({ rects })],
  [
    '`match`, the smallest box around each of nested ones',
    nested,
    (rects) => hitbox.match({ rects, measure: 'shareOfA', atLeast: 1, pick: 'best' }),
  ],
  ['`suppress`, scattered', scattered, (rects) => hitbox.suppress({ rects, above: 0.1 })],
  ['`region`, scattered', scattered, (rects) => hitbox.region({ rects })],
  ['`group`, scattered', scattered, (rects) => hitbox.group({ rects })],
  ['`place`, scattered', scattered, (rects) => hitbox.place({ rects })],
];

/** Rows of a table: what ten times as many rects cost. */
export async function growths(count: number): Promise<string[][]> {
  const rows: string[][] = [];
  for (const [name, make, work] of WORKS) {
    progress(`${name}, tenfold input`);
    const timeFor = (rects: Item[]) => (): number => timed(() => work(rects))().milliseconds;
    const times = await interleaved({ small: timeFor(make(count)), large: timeFor(make(10 * count)) }, 3);
    rows.push([name, figure(times.small), figure(times.large), ...atMost(times.large / times.small, 15)]);
  }
  return rows;
}
