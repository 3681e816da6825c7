import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { endlessRequest } from '../../harness/endless.ts';
import { seedsFor } from '../../harness/mutation/seeds.ts';
import { expectProblem, padded, rect, serviceWith, TWO_RECTS } from '../support/service.ts';
import { gauge, startUpload } from '../support/sockets.ts';

const UNION = '/v1/rects/union';
const PAIRS = '/v1/rects/pairs';
const NO_TIME_LIMIT = { HITBOX_MAX_MILLISECONDS: '3600000' };
const ENDLESS = endlessRequest(30_000);
/** A body for the main thread, with the work of a long job. */
const SMALL_BUT_LONG = { rects: new Array(1500).fill(rect(0, 0, 1, 1)) };
const BINARY = { accept: 'application/octet-stream' };
const ITS_BYTES = 8 * ((1500 * 1499) / 2);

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
  const huge = padded(TWO_RECTS, 3e6);
  for (const answer of [await post(UNION, huge), await gzipped(huge), await post(PAIRS, SMALL_BUT_LONG)]) {
    expectProblem(answer, 'overloaded');
    expect(answer.headers['retry-after']).toBe('1');
  }

  socket.destroy();
  await gauge(origin, 'hitbox_pool_running').toBe(0);
  expect((await post(PAIRS, SMALL_BUT_LONG, BINARY)).body.length).toBe(ITS_BYTES);
  expect((await gzipped(huge)).json).toHaveProperty('union');
});

test('a request that proves long waits for its turn, and short ones pass it', async () => {
  const { origin, post, ask } = await serviceWith({ ...NO_TIME_LIMIT, HITBOX_QUEUE: '1' });
  const socket = await occupyWorker(origin);
  const long = post(PAIRS, padded(SMALL_BUT_LONG), BINARY);
  await gauge(origin, 'hitbox_pool_queue').toBe(1);
  expect(await ask(UNION, padded(TWO_RECTS))).toHaveProperty('union');
  expectProblem(await post(PAIRS, SMALL_BUT_LONG), 'overloaded');
  socket.destroy();
  expect((await long).body.length).toBe(ITS_BYTES);
});

test('a caller that hangs up gives up its place in the queue, its worker and its bytes', async () => {
  const { origin, ask } = await serviceWith(NO_TIME_LIMIT);
  const running = await occupyWorker(origin);
  const waiting = startEndless(origin);
  await gauge(origin, 'hitbox_pool_queue').toBe(1);
  waiting.destroy();
  await gauge(origin, 'hitbox_pool_queue').toBe(0);
  running.destroy();
  expect(await ask(UNION, padded(TWO_RECTS, 3e6))).toHaveProperty('union');
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});
