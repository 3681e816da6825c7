import { writeFileSync } from 'node:fs';
import { drawChart } from './pairs/chart.ts';
import { raceLibraries } from './pairs/library.ts';
import { againstTheObviousService, manyRays, tenfoldInput } from './pairs/over-http.ts';
import { atLeast, DOCS, figure, publish, table } from './support/report.ts';

const LARGE = 100_000;

const results = await raceLibraries([10_000, LARGE]);
const large = results.filter(({ count }) => count === LARGE);
const libraryRows = results.map(({ scene, count, pairs, milliseconds, speedUp }) => [
  scene,
  figure(count),
  pairs.toLocaleString('en-US'),
  ...Object.values(milliseconds).map((time) => (time === Infinity ? 'cut off' : figure(time))),
  ...atLeast(speedUp, 1),
]);
const httpRows = [...(await againstTheObviousService()), ...(await tenfoldInput()), ...(await manyRays())];

writeFileSync(new URL('images/pairs.svg', DOCS), drawChart(large));
publish(
  'pairs',
  table(
    ['Scene', 'Boxes', 'Pairs', 'Hitbox, ms', 'flatbush, ms', 'box-intersect, ms', 'Faster peer ÷ Hitbox', 'Target'],
    libraryRows,
  ),
  table(['Over HTTP', 'Against', 'Ratio', 'Target'], httpRows),
);
