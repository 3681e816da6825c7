import { expect, test } from 'vitest';
import { runMutations } from '../../harness/mutation/run.ts';
import { seedsFor } from '../../harness/mutation/seeds.ts';
import { expectProblem, object, rect, serviceWith, TWO_RECTS } from '../support/service.ts';
import { gauge, startUpload } from '../support/sockets.ts';

const UNION = '/v1/rects/union';
const QUERY = '/v1/scenes/query';
const NO_TIME_LIMIT = { HITBOX_MAX_MILLISECONDS: '3600000' };
/** A body of this size goes to a worker. */
const padded = (request, length = 100_000) => JSON.stringify(request).padEnd(length);

/** Minutes of work for a tiny answer: every query meets every object, and wants none. */
const ENDLESS = JSON.stringify({
  scene: { objects: Array.from({ length: 100_000 }, (_, id) => object(id, 0, 0)) },
  queries: new Array(100_000).fill({ kind: 'point', x: 0, y: 0, types: [1] }),
});

async function occupyWorker(origin) {
  const { socket } = startUpload(origin, QUERY, ENDLESS.length, ENDLESS);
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

test('while the workers are full, light requests are served and heavy ones refused, small or not', async () => {
  const { origin, post, ask } = await serviceWith({ ...NO_TIME_LIMIT, HITBOX_QUEUE: '0' });
  const smallButHeavy = { rects: new Array(1000).fill(rect(0, 0, 1, 1)) };
  const socket = await occupyWorker(origin);
  expect(await ask(UNION, TWO_RECTS)).toHaveProperty('union');
  for (const answer of [await post(UNION, padded(TWO_RECTS)), await post('/v1/rects/pairs', smallButHeavy)]) {
    expectProblem(answer, 'overloaded');
    expect(answer.headers['retry-after']).toBe('1');
  }

  socket.destroy();
  await gauge(origin, 'hitbox_pool_running').toBe(0);
  expect((await ask('/v1/rects/pairs', smallButHeavy)).pairs).toHaveLength(499_500);
});

test('a caller that hangs up gives up its place in the queue, its worker and its bytes', async () => {
  const { origin, ask } = await serviceWith(NO_TIME_LIMIT);
  const running = await occupyWorker(origin);
  const waiting = startUpload(origin, QUERY, ENDLESS.length, ENDLESS).socket;
  await gauge(origin, 'hitbox_pool_queue').toBe(1);
  waiting.destroy();
  await gauge(origin, 'hitbox_pool_queue').toBe(0);
  running.destroy();
  expect(await ask(UNION, padded(TWO_RECTS))).toHaveProperty('union');
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

test('a worker that runs out of memory costs one request, and is replaced', async () => {
  const { post, ask } = await serviceWith({ ...NO_TIME_LIMIT, HITBOX_WORKER_MEMORY: '64' });
  const scene = { objects: Array.from({ length: 1400 }, (_, id) => object(id, 0, 0)) };
  expect(expectProblem(await post('/v1/scenes/overlaps', { scene }), 'overloaded')).toContain('memory');
  expect(await ask(UNION, padded(TWO_RECTS))).toHaveProperty('union');
});

test('a worker that is stuck in a parser past the time limit is replaced', async () => {
  const { post, ask } = await serviceWith({ HITBOX_MAX_MILLISECONDS: '500' });
  const files = { 'a.tmx': `<map>${'<a b="c"/>'.repeat(2_000_000)}</map>` };
  expect((await post('/v1/levels/import', { file: 'a.tmx', files })).json).toMatchObject({ limit: 'milliseconds' });
  expect(await ask(UNION, padded(TWO_RECTS))).toHaveProperty('union');
});

test('bodies past the bytes in flight get a 503 and no reset, and room comes back', async () => {
  const { origin, ask } = await serviceWith({ HITBOX_IN_FLIGHT_BYTES: '1500000' });
  const body = padded(TWO_RECTS, 1_000_000);
  const first = startUpload(origin, UNION, body.length, body.slice(0, -1));
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(body.length - 1);
  const huge = padded(TWO_RECTS, 20_000_000);
  expect(await startUpload(origin, UNION, huge.length, huge).received).toMatch(/^HTTP\/1.1 503.*"overloaded"/s);

  first.socket.write(' ');
  expect(await first.received).toMatch(/^HTTP\/1.1 200/);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
  expect(await ask(UNION, huge)).toHaveProperty('union');
});

test('a stalled upload times out', async () => {
  const { origin } = await serviceWith({ HITBOX_UPLOAD_TIMEOUT: '300' });
  expect(await startUpload(origin, UNION, 200_000, ' '.repeat(100_000)).received).toMatch(
    /^HTTP\/1.1 408.*problem\+json.*"request_timeout"/s,
  );
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

test('a caller that does not read its answer is cut off', async () => {
  const { origin } = await serviceWith({ HITBOX_UPLOAD_TIMEOUT: '2000' });
  const body = JSON.stringify({ rects: new Array(3000).fill(rect(0, 0, 1, 1)) });
  startUpload(origin, '/v1/rects/pairs', body.length, body).socket.pause();
  await gauge(origin, 'hitbox_in_flight_bytes').toBeGreaterThan(40e6);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

test('mutated requests give no 500, no hang and no answer that breaks its schema', async () => {
  const { origin } = await serviceWith({ HITBOX_LEVELS: 'examples/levels' });
  const { accepted, faults } = await runMutations(origin, 5000, 2);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(500);
});
