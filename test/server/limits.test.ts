import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pastLimits } from '../../harness/past-limits.ts';
import { DEFAULT_LIMITS } from '../../schemas/limits.ts';
import {
  bitmap,
  crate,
  expectProblem,
  object,
  padded,
  rect,
  serviceWith,
  TWO_RECTS,
  useService,
} from '../support/service.ts';

const SMALL = {
  ...DEFAULT_LIMITS,
  bodyBytes: 300_000,
  values: 5000,
  depth: 10,
  rects: 50,
  objects: 20,
  colliders: 30,
  cells: 100,
  movingRects: 8,
  moves: 9,
  queries: 7,
  kicks: 3,
  bounces: 5,
  pairs: 10,
};
const variableOf = (name) => `HITBOX_MAX_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
const environmentOf = (limits) =>
  Object.fromEntries(Object.entries(limits).map(([name, value]) => [variableOf(name), String(value)]));
const service = useService(environmentOf(SMALL));
/** As many equal rects as the limit allows make more pairs than the other service does. */
const manyPairs = useService(environmentOf({ rects: SMALL.rects }));
const put = (...objects) => ({ action: 'put', objects });
const codeOf = (limit) => (limit === 'bodyBytes' ? 'body_too_large' : 'limit_exceeded');

test('/v1/limits serves the limits in force', async () => {
  expect((await service.get('/v1/limits')).json).toEqual(SMALL);
});

test.each(pastLimits(SMALL))('$limit: $what is refused by name', async ({ limit, path, body, headers }) => {
  const answer = await service.post(path, body(), headers);
  expect(expectProblem(answer, codeOf(limit))).toContain(`"${limit}"`);
  expect(answer.json.limit).toBe(limit);
});

const atLimits = pastLimits({
  ...Object.fromEntries(Object.entries(SMALL).map(([name, value]) => [name, value - 1])),
}).filter(({ what }) => what.includes('too many'));

/** These bodies are only padding or brackets. Once they pass their limit, the schema refuses them. */
const NO_REQUESTS = ['bodyBytes', 'values', 'depth'];

test.each(atLimits)('$limit: input at the limit passes it', async ({ limit, path, body, headers }) => {
  const answer = await (limit === 'rects' ? manyPairs : service).post(path, body(), headers);
  if (NO_REQUESTS.includes(limit)) expectProblem(answer, 'invalid_request');
  else expect(answer.status, answer.text).toBe(200);
});

test.each([
  ['moves', () => new Array(SMALL.moves).fill({ action: 'query', query: { kind: 'point', x: 0, y: 0 } })],
  ['objects', () => [put(...Array.from({ length: SMALL.objects - 1 }, (_, id) => object(id, 0, 0)))]],
  ['colliders', () => [put({ id: 1, x: 0, y: 0, colliders: new Array(SMALL.colliders - 1).fill(rect(0, 0, 1, 1)) })]],
  ['cells', () => [put(bitmap(1, 0, 0, ['#'.repeat(SMALL.cells - 1)]))]],
])('a run counts %s across its scene and all that it puts', async (limit, upToTheLimit) => {
  const dot = (id) => bitmap(id, 0, 0, ['#']);
  const request = { scene: { objects: [dot('first')] }, commands: upToTheLimit() };
  await service.ask('/v1/scenes/run', request);
  const answer = await service.post('/v1/scenes/run', {
    ...request,
    commands: [...request.commands, put(dot('last'))],
  });
  expect(answer.json).toMatchObject({ code: 'limit_exceeded', limit });
});

test('a body without a length is cut off at the limit too', async () => {
  expectProblem(
    await service.post('/v1/rects/union', ' '.repeat(400_000), { 'transfer-encoding': 'chunked' }),
    'body_too_large',
  );
});

test.each([1000, 100_000])(
  'a small gzip body may inflate to a limit of %d bytes, and no further',
  async (bodyBytes) => {
    const { post } = await serviceWith(environmentOf({ bodyBytes }));
    const send = (length) =>
      post('/v1/rects/union', gzipSync(padded(TWO_RECTS, length)), { 'content-encoding': 'gzip' });
    expect((await send(bodyBytes)).json).toHaveProperty('union');
    expectProblem(await send(bodyBytes + 1), 'body_too_large');
  },
);

test('marks inside strings count as neither values nor depth', async () => {
  const data = '[{,\\"'.repeat(6000);
  expect(
    (await service.move({ objects: [object(1, 0, 0, 1, 1, { data })] }, { action: 'step', object: 1, dx: 1 }))
      .changed[0].data,
  ).toBe(data);
});

test.each([
  ['results', { results: 20 }, 8],
  ['responseBytes', { responseBytes: 3000 }, 2],
  ['responseBytes', { responseBytes: 1_000_000 }, 6000],
])('an answer past %s is refused, not cut short', async (limit, limits, crates) => {
  const { post } = await serviceWith(environmentOf(limits));
  const objects = Array.from({ length: crates }, (_, x) => crate(`${x}`.padEnd(200, 'é'), x, 0));
  const answer = await post('/v1/scenes/move', {
    scene: { objects },
    moves: [{ action: 'step', object: objects[0].id, dx: 1 }],
  });
  expect(answer.json).toMatchObject({ code: 'limit_exceeded', limit });
});

test('work stops at the time limit', async () => {
  const { post } = await serviceWith(environmentOf({ milliseconds: 1 }));
  expect((await post('/v1/rects/pairs', { rects: new Array(3000).fill(rect(0, 0, 1, 1)) })).json).toMatchObject({
    limit: 'milliseconds',
  });
});
