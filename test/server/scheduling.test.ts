import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { endlessRequest } from '../../harness/endless.ts';
import { seedsFor } from '../../harness/mutation/seeds.ts';
import { expectProblem, object, padded, rect, serviceWith, TWO_RECTS } from '../support/service.ts';
import { gauge, startUpload } from '../support/sockets.ts';

const UNION = '/v1/rects/union';
const PAIRS = '/v1/rects/pairs';
const NO_TIME_LIMIT = { HITBOX_MAX_MILLISECONDS: '3600000' };
const ENDLESS = endlessRequest();
/** A body for the main thread, with the work of a long job. */
const SMALL_BUT_LONG = { rects: new Array(1800).fill(rect(0, 0, 1, 1)) };
const ITS_PAIRS = (1800 * 1799) / 2;

const startEndless = (origin) => startUpload(origin, ENDLESS.path, ENDLESS.body.length, ENDLESS.body).socket;

async function occupyWorker(origin) {
  const socket = startEndless(origin);
  await gauge(origin, 'hitbox_pool_running').toBe(1);
  return socket;
}

test('a worker gives the bytes of the main thread', async () => {
  const { post, document } = await serviceWith({ HITBOX_LEVELS: 'examples/levels' });
  for (const { path, request } of seedsFor(document)) {
    const inline = await post(path, request);
    expect(inline.status, inline.text).toBe(200);
    expect((await post(path, padded(request))).text).toBe(inline.text);
    expect((await post(path, padded({ ...request, oops: 1 }))).text).toBe(
      (await post(path, { ...request, oops: 1 })).text,
    );
  }
});

test('while the workers are full, short requests are served and long ones refused, whatever their size', async () => {
  const { origin, post, ask } = await serviceWith({ ...NO_TIME_LIMIT, HITBOX_QUEUE: '0' });
  const socket = await occupyWorker(origin);
  const gzipped = (body) => post(UNION, gzipSync(body), { 'content-encoding': 'gzip' });
  expect(await ask(UNION, TWO_RECTS)).toHaveProperty('union');
  expect(await ask(UNION, padded(TWO_RECTS))).toHaveProperty('union');
  expect((await gzipped(padded(TWO_RECTS))).json).toHaveProperty('union');
  const huge = padded(TWO_RECTS, 8e6);
  for (const answer of [await post(UNION, huge), await gzipped(huge), await post(PAIRS, SMALL_BUT_LONG)]) {
    expectProblem(answer, 'overloaded');
    expect(answer.headers['retry-after']).toBe('1');
  }

  socket.destroy();
  await gauge(origin, 'hitbox_pool_running').toBe(0);
  expect((await ask(PAIRS, SMALL_BUT_LONG)).pairs).toHaveLength(ITS_PAIRS);
  expect((await gzipped(huge)).json).toHaveProperty('union');
});

test('a request that proves long waits for its turn, and short ones pass it', async () => {
  const { origin, ask } = await serviceWith(NO_TIME_LIMIT);
  const socket = await occupyWorker(origin);
  const long = ask(PAIRS, padded(SMALL_BUT_LONG));
  await gauge(origin, 'hitbox_pool_queue').toBe(1);
  expect(await ask(UNION, padded(TWO_RECTS))).toHaveProperty('union');
  await gauge(origin, 'hitbox_pool_queue').toBe(1);
  socket.destroy();
  expect((await long).pairs).toHaveLength(ITS_PAIRS);
});

test.each([400, 2000])('a burst of moves among %d objects is served in full, with no queue', async (count) => {
  const { move } = await serviceWith({ HITBOX_QUEUE: '0' });
  const scene = { objects: Array.from({ length: count }, (_, id) => object(id, 2 * id, 0)) };
  const answers = await Promise.all(
    Array.from({ length: 100 }, (_, id) => move(scene, { action: 'step', object: id, dy: 1 })),
  );
  expect(answers.map(({ changed }) => changed[0].id)).toEqual([...answers.keys()]);
});

test('a caller that hangs up gives up its place in the queue, its worker and its bytes', async () => {
  const { origin, ask } = await serviceWith(NO_TIME_LIMIT);
  const running = await occupyWorker(origin);
  const waiting = startEndless(origin);
  await gauge(origin, 'hitbox_pool_queue').toBe(1);
  waiting.destroy();
  await gauge(origin, 'hitbox_pool_queue').toBe(0);
  running.destroy();
  expect(await ask(UNION, padded(TWO_RECTS, 8e6))).toHaveProperty('union');
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

const many = (count, make) => Array.from({ length: count }, (_, id) => make(id));

test.each([
  ['many small answers', () => many(1400, (id) => object(id, 0, 0))],
  ['one large text', () => many(50_000, (id) => object(id, 2 * id, 0, 1, 1, { data: '€'.padEnd(1000) }))],
])('a request that a worker cannot hold, with %s, is the only one to fail', async (_, objects) => {
  const { post, ask } = await serviceWith({ ...NO_TIME_LIMIT, HITBOX_WORKER_MEMORY: '64' });
  expect(
    expectProblem(await post('/v1/scenes/overlaps', { scene: { objects: objects() } }), 'out_of_memory'),
  ).toContain('memory');
  expect(await ask(UNION, padded(TWO_RECTS, 8e6))).toHaveProperty('union');
});

test('the time limit also ends a request whose parsing cannot be interrupted', async () => {
  const { post, ask } = await serviceWith({ HITBOX_MAX_MILLISECONDS: '500' });
  const { path, body } = endlessRequest(20_000);
  const slowToParse = body.replace('"id":0', `$&,"data":{${many(4e6, (key) => `"k${key}":0`)}}`);
  expect((await post(path, slowToParse)).json).toMatchObject({ limit: 'milliseconds' });
  expect(await ask(UNION, padded(TWO_RECTS, 8e6))).toHaveProperty('union');
});
