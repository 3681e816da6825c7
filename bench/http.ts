import assert from 'node:assert/strict';
import { ask, bytesOf } from '../harness/client.ts';
import { startHitbox } from '../harness/service.ts';
import { ratesByCores } from './http/cores.ts';
import { levelOf, pushRow, slideIn, stepsAmong, tick } from './http/requests.ts';
import { rateOf } from './support/client.ts';
import { GROWTH_HEAD, growth, timer } from './support/growth.ts';
import { interleaved, progress } from './support/measure.ts';
import { atLeast, figure, publish, table } from './support/report.ts';
import { startPeer, startWithLevels } from './support/service.ts';
import { TWO_RECTS } from './support/worlds.ts';

// Many short rounds, since the machine's speed changes from second to second.
const ROUNDS = 9;
const WARM_UPS = 7;
const STARTS = 3;
/** Bare Fastify is one process, so Hitbox races it as one. */
const ONE_PROCESS = ['--workers', '1'];

const [hitbox, bare] = await Promise.all([
  startWithLevels({ small: levelOf(10, 0), large: levelOf(1000, 10_000) }, ...ONE_PROCESS),
  startPeer('bare-fastify'),
]);
const MOVE_PATH = '/v1/scenes/move';
const MOVE = hitbox.origin + MOVE_PATH;

const rate = (url: string, request: unknown, amount: number) => (): Promise<number> =>
  rateOf(url, bytesOf(request), amount);
const perSecond = (what: string, requests: number): string => `${what}, ${figure(requests)}/s`;

/** How well V8 happens to optimise a process moves a rate by a tenth or more, so this is the middle one of several starts. */
async function underLoad(what: string, path: string, request: unknown, amount: number, min: number): Promise<string[]> {
  progress(what);
  const runs: { ours: number; theirs: number }[] = [];
  while (runs.length < STARTS) {
    const services = await Promise.all([startHitbox(...ONE_PROCESS), startPeer('bare-fastify')]);
    const [ours, theirs] = [services[0].origin + path, services[1].origin].map((url) => rate(url, request, amount));
    runs.push(await interleaved({ ours, theirs }, ROUNDS, WARM_UPS));
    await Promise.all(services.map((service) => service.stop()));
  }
  const ratios = runs.sort((a, b) => a.ours / a.theirs - b.ours / b.theirs).map(({ ours, theirs }) => ours / theirs);
  const { ours, theirs } = runs[STARTS >> 1];
  const [middle, goal] = atLeast(ours / theirs, min);
  const range = `${figure(ratios[0])} to ${figure(ratios[STARTS - 1])}`;
  return [perSecond(what, ours), perSecond('bare Fastify', theirs), `${middle} (${range})`, goal];
}

async function onAllCores(what: string, path: string, request: unknown, min: number): Promise<string[]> {
  progress(`${what}, on all cores`);
  const { all, one } = await ratesByCores(path, request);
  return [perSecond(what, all), perSecond('`--workers 1`', one), ...atLeast(all / one, min)];
}

async function oneAtATime(what: string, request: unknown, min: number): Promise<string[]> {
  progress(what);
  const times = await interleaved({ hitbox: timer(MOVE, request), bare: timer(bare.origin, request) }, 21, 6);
  const ratio = atLeast(times.bare / times.hitbox, min);
  return [`${what}, ${figure(times.hitbox)} ms`, `bare Fastify, ${figure(times.bare)} ms`, ...ratio];
}

async function namedLevels(): Promise<string[][]> {
  progress('Named levels');
  const [small, large] = [slideIn('small'), slideIn('large')];
  assert.deepEqual((await ask(MOVE, bytesOf(large))).body, (await ask(MOVE, bytesOf(small))).body);
  const rates = await interleaved(
    { small: rate(MOVE, small, 3000), large: rate(MOVE, large, 3000), bare: rate(bare.origin, large, 3000) },
    3 * ROUNDS,
    WARM_UPS,
  );
  const what = perSecond('A sweep in a named level of 1,000 × 1,000 tiles and 10,000 objects', rates.large);
  return [
    [what, perSecond('bare Fastify', rates.bare), ...atLeast(rates.large / rates.bare, 0.5)],
    ['The same', perSecond('10 × 10 tiles', rates.small), ...atLeast(rates.large / rates.small, 0.8)],
  ];
}

const cores = [
  await onAllCores('Two rects', '/v1/rects/intersection', TWO_RECTS, 1),
  await onAllCores('A step', MOVE_PATH, stepsAmong(100, 1), 1),
  await onAllCores('A tick', MOVE_PATH, tick(), 1.5),
];
const speeds = [
  await underLoad('Two rects', '/v1/rects/intersection', TWO_RECTS, 6000, 1),
  await underLoad('A step among 100 objects', MOVE_PATH, stepsAmong(100, 1), 1500, 0.6),
  await underLoad(
    'A tick: 50 solids and 200 sensors slide beside 30 crates, with events',
    MOVE_PATH,
    tick(),
    320,
    0.25,
  ),
  ...(await namedLevels()),
  await oneAtATime('A step among 100,000 objects', stepsAmong(100_000, 1), 0.8),
  await oneAtATime('A step that pushes 100,000 crates', pushRow(100_000), 0.3),
];
const growths = [
  await growth(MOVE, ['A step that pushes 100,000 crates', pushRow(100_000)], ['10,000 crates', pushRow(10_000)], 15),
  await growth(
    MOVE,
    ['10,000 steps among 100,000 objects', stepsAmong(100_000, 10_000)],
    ['one step', stepsAmong(100_000, 1)],
    2,
  ),
];
await Promise.all([hitbox.stop(), bare.stop()]);
publish(
  'http',
  table(['Work, in one process', 'Against', 'Speed ratio', 'Target'], speeds),
  table(['Work, with the defaults', 'Against', 'Speed ratio', 'Target'], cores),
  table(GROWTH_HEAD, growths),
);
