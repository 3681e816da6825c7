import assert from 'node:assert/strict';
import clipping, { type Polygon, type Ring } from 'polygon-clipping';
import { seeded } from '../harness/random.ts';
import { rectsOf } from '../harness/rect-layouts.ts';
import type * as Engine from '../src/api/engine.ts';
import { greedyLoop } from './sets/greedy-loop.ts';
import { built } from './support/built.ts';
import { interleaved, progress } from './support/measure.ts';
import { atLeast, atMost, figure, publish, table } from './support/report.ts';

const { match, region, suppress } = await built<typeof Engine>('src/api/engine.js');

/** A million rects with scores are more values, and can give more results, than a request may have by default. */
const RAISED = { limits: { values: 10_000_000, results: 5_000_000, milliseconds: 60_000 } };

const timeOf = (work: () => unknown) => (): number => {
  const start = performance.now();
  work();
  return performance.now() - start;
};

/** What a detector gives: many boxes around each thing. Sixty-fourths are exact in doubles, so all agree at the threshold. */
function detections(count: number, clusters: number): { bbox: number[]; score: number }[] {
  const random = seeded(clusters);
  const side = 150 * Math.sqrt(clusters);
  const things = Array.from({ length: clusters }, () => {
    const [x, y] = [side * random(), side * random()];
    return [x, y, x + 40 + 60 * random(), y + 40 + 60 * random()];
  });
  const jitter = (edge: number): number => Math.round(64 * (edge + 16 * (random() - 0.5))) / 64;
  return Array.from({ length: count }, (_, index) => ({ bbox: things[index % clusters].map(jitter), score: random() }));
}

async function raceSuppress(count: number, clusters: number, rounds: number, least?: number): Promise<string[]> {
  const work = `\`suppress\`, ${figure(count)} boxes in ${figure(clusters)} clusters`;
  progress(work);
  const rects = detections(count, clusters);
  const corners = Float64Array.from(rects.flatMap(({ bbox }) => bbox));
  const scores = Float64Array.from(rects, ({ score }) => score);
  const ours = (): unknown => suppress({ rects, format: 'xyxy', above: 0.5 }).kept;
  const theirs = (): unknown => greedyLoop(corners, scores, 0.5);
  assert.deepEqual(ours(), theirs());
  const times = await interleaved({ ours: timeOf(ours), theirs: timeOf(theirs) }, rounds, rounds >> 1);
  const ratio = times.theirs / times.ours;
  const verdict = least ? atLeast(ratio, least) : [figure(ratio), ''];
  return [work, figure(times.ours), 'a greedy loop over typed arrays', figure(times.theirs), ...verdict];
}

/** Signed, so that a hole takes its area away. */
const areaOfRing = (ring: Ring): number =>
  ring.slice(1).reduce((sum, [x, y], at) => sum + (ring[at][0] * y - x * ring[at][1]) / 2, 0);

async function raceRegion(count: number): Promise<string[]> {
  const work = `\`region\`, ${figure(count)} overlapping rects`;
  progress(work);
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
  const ours = () => region({ rects });
  const theirs = () => clipping.union(first, ...rest);
  assert.equal(
    ours().area,
    theirs()
      .flat()
      .reduce((sum, ring) => sum + areaOfRing(ring), 0),
  );
  const times = await interleaved({ ours: timeOf(ours), theirs: timeOf(theirs) }, 5);
  return [
    work,
    figure(times.ours),
    "polygon-clipping's union",
    figure(times.theirs),
    ...atLeast(times.theirs / times.ours, 10),
  ];
}

const plain = (count: number): Engine.Rect[] => rectsOf('uniform', count);

function scored(count: number): Engine.Item[] {
  const random = seeded(1);
  return plain(count).map(({ x, y, width, height }) => ({ x, y, width, height, score: random() }));
}

async function tenfold<Item>(name: string, make: (count: number) => Item[], work: (rects: Item[]) => unknown) {
  progress(`${name}, tenfold input`);
  const [small, large] = [make(100_000), make(1_000_000)];
  const times = await interleaved({ small: timeOf(() => work(small)), large: timeOf(() => work(large)) }, 7);
  return [name, figure(times.small), figure(times.large), ...atMost(times.large / times.small, 15)];
}

const races = [await raceSuppress(100_000, 10_000, 3, 5), await raceSuppress(8400, 20, 41), await raceRegion(10_000)];
const growths = [
  await tenfold('`match`, iou above 0.1', plain, (rects) => match({ rects, above: 0.1 }, RAISED)),
  await tenfold('`suppress`, iou above 0.1', scored, (rects) => suppress({ rects, above: 0.1 }, RAISED)),
  await tenfold('`region`', plain, (rects) => region({ rects }, RAISED)),
];
publish(
  'sets',
  table(['Work', 'Hitbox, ms', 'Against', 'Its ms', 'Ratio', 'Target'], races),
  table(['Sparse rects', '100,000, ms', '1,000,000, ms', 'Ratio', 'Target'], growths),
);
