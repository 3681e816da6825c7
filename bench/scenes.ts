import * as requests from './scenes/requests.ts';
import { GROWTH_HEAD, growth, timer } from './support/growth.ts';
import { interleaved } from './support/measure.ts';
import { figure, publish, table, target } from './support/report.ts';
import { forgetPeak, peakMegabytes, startWithLevels } from './support/service.ts';

const SIDES = { tiny: 20, small: 100, large: 2000, huge: 4000 };
const levels = Object.fromEntries(Object.entries(SIDES).map(([name, side]) => [name, requests.groundLevel(side)]));
const service = await startWithLevels(levels);
const [MOVE, QUERY, RUN] = ['move', 'query', 'run'].map((route) => `${service.origin}/v1/scenes/${route}`);
const digging = (level: keyof typeof SIDES): unknown => requests.paintsAndSweeps(level, SIDES[level]);
const sunken = (level: keyof typeof SIDES): unknown => requests.sunkenSlides(level, SIDES[level]);

/** Of a fresh service, so that neither figure has the other's garbage in it. */
async function peakOfDigging(level: keyof typeof SIDES): Promise<number> {
  const fresh = await startWithLevels(levels);
  const dig = timer(`${fresh.origin}/v1/scenes/run`, digging(level));
  forgetPeak(fresh);
  for (let round = 0; round < 20; round++) await dig();
  const peak = peakMegabytes(fresh);
  await fresh.stop();
  return peak;
}

const peaks = await interleaved({ huge: () => peakOfDigging('huge'), small: () => peakOfDigging('small') }, 3, 0);
const memory = [
  `The process at its largest with those, ${figure(peaks.huge)} MB`,
  `100 × 100, ${figure(peaks.small)} MB`,
  `${figure(peaks.huge - peaks.small)} MB more`,
  target('< 50 MB more', peaks.huge - peaks.small < 50),
];
const rows = [
  await growth(MOVE, ['Rooms in one place, on their own layers', requests.rooms(0)], ['apart', requests.rooms(100)], 2),
  await growth(
    MOVE,
    ['A sweep that pushes 20,000 crates', requests.sweptRow(20_000)],
    ['2,000', requests.sweptRow(2000)],
    15,
  ),
  await growth(
    QUERY,
    ['`nearest` of a rare type', requests.nearestOf(['sensor'])],
    ['of any type', requests.nearestOf()],
    3,
  ),
  await growth(
    QUERY,
    ['`nearest` from 490 tiles above the ground', requests.nearestGround(490)],
    ['from 2', requests.nearestGround(2)],
    5,
  ),
  await growth(
    MOVE,
    ['Separating a sprite of 64 × 64 cells', requests.buriedSprite(64)],
    ['20 × 20', requests.buriedSprite(20)],
    15,
  ),
  await growth(
    RUN,
    ['100,000 mixed commands', requests.mixedCommands(100_000)],
    ['10,000', requests.mixedCommands(10_000)],
    15,
  ),
  await growth(
    RUN,
    ['10,000 paints and sweeps in a named level of 4,000 × 4,000 tiles', digging('huge')],
    ['100 × 100', digging('small')],
    2,
  ),
  memory,
  await growth(MOVE, ['A lift with 10,000 riders', requests.lift(10_000)], ['1,000', requests.lift(1000)], 15),
  await growth(
    MOVE,
    ['Sunken slides in a named level of 2,000 × 2,000 tiles', sunken('large')],
    ['20 × 20', sunken('tiny')],
    2,
  ),
];
await service.stop();
publish('scenes', table(GROWTH_HEAD, rows));
