import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Scene } from '../schemas/scene.ts';
import { ask, bytesOf, rateOf } from './support/client.ts';
import { interleaved, progress } from './support/measure.ts';
import { seeded } from './support/random.ts';
import { atLeast, atMost, figure, publish, table } from './support/report.ts';
import { startHitbox, startPeer } from './support/service.ts';
import { crateField, randomSteps, TILE, TWO_RECTS, tileMap, walledRows } from './support/worlds.ts';

const SECONDS = 2;
const ROUNDS = 7;
const ROOM = 10;

/** Every level has the same room in its corner, in which the hero slides along the floor. */
function levelOf(side: number, crates: number): Scene {
  const random = seeded(side);
  const isFilled = (column: number, row: number): boolean =>
    column < ROOM && row < ROOM ? column === ROOM - 1 || row === ROOM - 1 : random() < 0.2;
  const scattered = crateField(crates).map((crate) => ({ ...crate, x: ROOM * TILE + 4 * crate.x, y: 4 * crate.y }));
  return {
    objects: [tileMap(walledRows(side, isFilled)), { id: 'hero', x: 40, y: 124, width: 14, height: 14 }, ...scattered],
  };
}

const directory = mkdtempSync(join(tmpdir(), 'hitbox-levels-'));
writeFileSync(join(directory, 'small.json'), JSON.stringify(levelOf(ROOM, 0)));
writeFileSync(join(directory, 'large.json'), JSON.stringify(levelOf(1000, 10_000)));
const [hitbox, bare] = await Promise.all([startHitbox('--levels', directory), startPeer('bare-fastify')]);
rmSync(directory, { recursive: true });
const MOVE = `${hitbox.origin}/v1/scenes/move`;

const rate = (url: string, body: Buffer) => (): Promise<number> => rateOf(url, body, SECONDS);
const perSecond = (what: string, requests: number): string => `${what}, ${figure(requests)}/s`;

async function besideBareFastify(what: string, url: string, body: Buffer, least?: number): Promise<string[]> {
  progress(what);
  const rates = await interleaved({ hitbox: rate(url, body), bare: rate(bare.origin, body) }, ROUNDS);
  const ratio = rates.hitbox / rates.bare;
  return [
    perSecond(what, rates.hitbox),
    perSecond('bare Fastify', rates.bare),
    ...(least ? atLeast(ratio, least) : [figure(ratio), '']),
  ];
}

async function namedLevels(): Promise<string[][]> {
  progress('Named levels');
  const moves = [{ action: 'sweep', object: 'hero', dx: 12, dy: 10, response: 'slide' }];
  const [small, large] = ['small', 'large'].map((level) => bytesOf({ scene: { level }, moves }));
  assert.deepEqual((await ask(MOVE, large)).body, (await ask(MOVE, small)).body);
  const rates = await interleaved(
    { small: rate(MOVE, small), large: rate(MOVE, large), bare: rate(bare.origin, large) },
    ROUNDS,
  );
  const what = perSecond('A sweep in a named level of 1,000 × 1,000 tiles and 10,000 objects', rates.large);
  return [
    [what, perSecond('10 × 10 tiles', rates.small), ...atLeast(rates.large / rates.small, 0.8)],
    ['The same', perSecond('bare Fastify', rates.bare), ...atLeast(rates.large / rates.bare, 0.5)],
  ];
}

async function scaling(what: [string, unknown], against: [string, unknown], most: number): Promise<string[]> {
  progress(what[0]);
  const [more, less] = [what, against].map(([, request]) => {
    const body = bytesOf(request);
    return async (): Promise<number> => (await ask(MOVE, body)).milliseconds;
  });
  const times = await interleaved({ more, less }, 15, 3);
  return [
    `${what[0]}, ${figure(times.more)} ms`,
    `${against[0]}, ${figure(times.less)} ms`,
    ...atMost(times.more / times.less, most),
  ];
}

function pushRow(crates: number): unknown {
  const objects = Array.from({ length: crates + 1 }, (_, id) => ({
    id,
    x: id,
    y: 0,
    width: 1,
    height: 1,
    type: 'pushable',
  }));
  return { scene: { objects }, moves: [{ action: 'step', object: 0, dx: 1 }] };
}

const stepsAmong = (objects: number, steps: number): unknown => ({
  scene: { objects: crateField(objects) },
  moves: randomSteps(steps, objects, seeded(1)),
  events: false,
});

const rows = [
  await besideBareFastify('Two rects', `${hitbox.origin}/v1/rects/intersection`, bytesOf(TWO_RECTS), 0.9),
  await besideBareFastify('A step among 100 objects', MOVE, bytesOf(stepsAmong(100, 1))),
  ...(await namedLevels()),
  await scaling(['A step that pushes 100,000 crates', pushRow(100_000)], ['10,000 crates', pushRow(10_000)], 15),
  await scaling(
    ['10,000 steps among 100,000 objects', stepsAmong(100_000, 10_000)],
    ['one step', stepsAmong(100_000, 1)],
    2,
  ),
];
await Promise.all([hitbox.stop(), bare.stop()]);
publish('http', table(['Work', 'Against', 'Ratio', 'Target'], rows));
