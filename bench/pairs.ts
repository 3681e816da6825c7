import { writeFileSync } from 'node:fs';
import { drawChart } from './pairs/chart.ts';
import { raceKernels } from './pairs/kernel.ts';
import { againstTheObviousService, manyRays, tenfoldInput } from './pairs/over-http.ts';
import { atLeast, DOCS, figure, publish, table } from './support/report.ts';

const LARGE = 100_000;

const results = await raceKernels([10_000, LARGE]);
const large = results.filter(({ count }) => count === LARGE);
const ordinary = large.slice(0, 4).reduce((product, { speedUp }) => product * speedUp, 1) ** (1 / 4);
const kernelRows = results.map(({ scene, count, pairs, milliseconds, speedUp }) => [
  scene,
  figure(count),
  pairs.toLocaleString('en-US'),
  ...Object.values(milliseconds).map((time) => (time === Infinity ? 'cut off' : figure(time))),
  ...atLeast(speedUp, 2.5),
]);
kernelRows.push(['the first four, geometric mean', figure(LARGE), '', '', '', '', ...atLeast(ordinary, 5)]);
const httpRows = [...(await againstTheObviousService()), ...(await tenfoldInput()), ...(await manyRays())];

writeFileSync(new URL('images/pairs.svg', DOCS), drawChart(large));
publish(
  'pairs',
  table(
    ['Scene', 'Boxes', 'Pairs', 'Hitbox, ms', 'flatbush, ms', 'box-intersect, ms', 'Faster peer ÷ Hitbox', 'Target'],
    kernelRows,
  ),
  table(['Over HTTP', 'Against', 'Ratio', 'Target'], httpRows),
);
