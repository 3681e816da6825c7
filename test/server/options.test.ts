import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { expectProblem, rect, serviceWith, TWO_RECTS } from '../support/service.ts';

const UNION = '/v1/rects/union';
const MANY = { rects: new Array(100).fill(rect(0, 0, 1, 1)) };
const PAGE = { origin: 'https://game.example' };

test('keys, CORS and compression are off unless set', async () => {
  const { status, headers } = await (await serviceWith({})).post('/v1/rects/pairs', MANY, {
    ...PAGE,
    'accept-encoding': 'gzip',
  });
  expect(status).toBe(200);
  expect(Object.keys(headers).filter((name) => /^(access-control|content-encoding)/.test(name))).toEqual([]);
});

test('with keys, the API and the metrics need one, and probes and pages do not', async () => {
  const { get, post, document } = await serviceWith({ HITBOX_API_KEYS: 'first, second' });
  for (const answer of [
    await post(UNION, TWO_RECTS),
    await post(UNION, TWO_RECTS, { authorization: 'Bearer firs' }),
    await get('/metrics'),
    await get('/v1/levels'),
  ]) {
    expectProblem(answer, 'unauthorized');
    expect(answer.headers['www-authenticate']).toBe('Bearer');
  }
  expect((await post(UNION, TWO_RECTS, { authorization: 'bearer second' })).status).toBe(200);
  for (const path of ['/health', '/ready', '/', '/docs', '/openapi.json'])
    expect((await get(path)).status, path).toBe(200);
  expect(document).toMatchObject({ security: [{ apiKey: [] }], paths: { '/health': { get: { security: [] } } } });
});

test('listed origins may call, and their preflight needs no key', async () => {
  const { send, post } = await serviceWith({ HITBOX_CORS_ORIGINS: PAGE.origin, HITBOX_API_KEYS: 'key' });
  const preflight = await send('OPTIONS', UNION, undefined, {
    ...PAGE,
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'authorization',
  });
  expect(preflight).toMatchObject({
    status: 204,
    headers: { 'access-control-allow-origin': PAGE.origin, 'access-control-allow-headers': 'authorization' },
  });
  expect((await post(UNION, TWO_RECTS, PAGE)).headers['access-control-allow-origin']).toBe(PAGE.origin);
  expect((await post(UNION, TWO_RECTS, { origin: 'https://other.example' })).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );
});

test('answers are compressed when asked for', async () => {
  const { post } = await serviceWith({ HITBOX_COMPRESS: 'true' });
  const { body, headers } = await post('/v1/rects/pairs', MANY, { 'accept-encoding': 'gzip' });
  expect(headers['content-encoding']).toBe('gzip');
  expect(gunzipSync(body)).toEqual((await post('/v1/rects/pairs', MANY)).body);
});

test('with compression on, a refusal still arrives while the upload is unfinished', async () => {
  const { post } = await serviceWith({
    HITBOX_COMPRESS: 'true',
    HITBOX_UPLOAD_TIMEOUT: '3600000',
    HITBOX_SHUTDOWN_TIMEOUT: '1',
  });
  expectProblem(await post(UNION, '{', { 'accept-encoding': 'gzip', 'content-length': 1e9 }), 'body_too_large');
});

test("metrics count by route, and hold none of a caller's text", async () => {
  const { get, post } = await serviceWith({});
  await Promise.all([
    post(UNION, TWO_RECTS),
    post(UNION, TWO_RECTS),
    post(UNION, {}),
    get('/secret'),
    get('/v1/levels/secret'),
  ]);
  const { text } = await get('/metrics');
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      `hitbox_requests_total{route="${UNION}",status="200"} 2`,
      `hitbox_requests_total{route="${UNION}",status="400"} 1`,
      'hitbox_requests_total{route="unmatched",status="404"} 1',
      `hitbox_request_duration_seconds_bucket{le="+Inf",route="${UNION}"} 3`,
      'hitbox_pool_queue 0',
    ]),
  );
  expect(text).toContain('nodejs_eventloop_lag_p99_seconds');
  expect(text).not.toContain('secret');
});

test('headers that are too large are a problem too', async () => {
  expectProblem(await (await serviceWith({})).get('/health', { padding: 'x'.repeat(20_000) }), 'headers_too_large');
});

test("every answer has an id, which is the caller's if it gave a plain one, and which a page may read", async () => {
  const { get, post } = await serviceWith({ HITBOX_CORS_ORIGINS: '*' });
  const given = { 'x-request-id': 'Root=1-abc/+|' };
  const answered = await post(UNION, TWO_RECTS, { ...given, ...PAGE });
  expect(answered.headers['access-control-expose-headers']).toContain('x-request-id');
  for (const { headers } of [answered, await get('/', given), await get('/nowhere', given), await get('/%zz', given)])
    expect(headers).toMatchObject(given);
  for (const headers of [{}, { 'x-request-id': 'two words' }])
    expect((await get('/health', headers)).headers['x-request-id']).toMatch(/^[\da-f]{8}-\d+$/);
});

test('pairs come in binary only where Accept ranks that above JSON', async () => {
  const { post } = await serviceWith({});
  const [json, binary] = ['application/json', 'application/octet-stream'];
  for (const [accept, type] of [
    [binary, binary],
    [`${binary}, */*`, binary],
    [`${json};q=0.5, ${binary}`, binary],
    [`${json}, ${binary};q=0.1`, json],
    [`${json}, ${binary}, application/problem+json`, json],
    [`${binary}, ${json}`, json],
    [`${binary};q=0`, json],
    ['*/*', json],
    ['text/html', json],
    ['', json],
  ])
    expect((await post('/v1/rects/pairs', MANY, { accept })).type, accept).toContain(type);
});

test('a wrong method is told the right one, also where a pattern matches the path', async () => {
  const { send } = await serviceWith({});
  for (const [method, path, allow] of [
    ['GET', '/v1/levels/import', 'POST'],
    ['PUT', '/v1/levels/import', 'POST'],
    ['POST', '/v1/levels/cave', 'GET, HEAD'],
    ['GET', UNION, 'POST'],
  ]) {
    const answer = await send(method, path);
    expectProblem(answer, 'method_not_allowed');
    expect(answer.headers.allow).toBe(allow);
  }
});

test('the files of the playground are served, and no others', async () => {
  const { get } = await serviceWith({});
  expect((await get('/')).type).toContain('text/html');
  expect((await get('/playground/main.js')).type).toContain('javascript');
  expectProblem(await get('/playground/nothing.js'), 'not_found');
  for (const path of ['/playground/', '/playground/..%2F..%2Fpackage.json', '/playground/%00'])
    expect((await get(path)).type, path).toContain('problem+json');
});
