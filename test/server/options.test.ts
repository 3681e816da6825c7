import { once } from 'node:events';
import { brotliDecompressSync, gunzipSync, inflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { expectProblem, padded, rect, serviceWith, TWO_RECTS, useService } from '../support/service.ts';
import { metric, startUpload } from '../support/sockets.ts';

const UNION = '/v1/rects/union';
const PAIRS = '/v1/rects/pairs';
const MANY = { rects: new Array(100).fill(rect(0, 0, 1, 1)) };
const PAGE = { origin: 'https://game.example' };
const plain = useService();
const compressing = useService({ HITBOX_COMPRESS: 'true', HITBOX_CORS_ORIGINS: `${PAGE.origin},https://b.example` });

test('keys, CORS and compression are off unless set', async () => {
  const { status, headers } = await plain.post(PAIRS, MANY, {
    ...PAGE,
    'accept-encoding': 'gzip',
  });
  expect(status).toBe(200);
  expect(Object.keys(headers).filter((name) => /^(access-control|content-encoding)/.test(name))).toEqual([]);
});

test.each(['second', 'first, second'])(
  'with the keys %j, the API and the metrics need one, and probes and pages do not',
  async (keys) => {
    const { get, post, document } = await serviceWith({ HITBOX_API_KEYS: keys });
    for (const answer of [
      await post(UNION, TWO_RECTS),
      await post(UNION, TWO_RECTS, { authorization: 'Bearer secon' }),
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
  },
);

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

const DECOMPRESSORS = { gzip: gunzipSync, br: brotliDecompressSync, deflate: inflateSync };
const decompressed = ({ headers, body }) => DECOMPRESSORS[headers['content-encoding']]?.(body) ?? body;

test.each([
  ['gzip, deflate, br', 'gzip'],
  ['gzip;q=0.5, br', 'br'],
  ['DEFLATE', 'deflate'],
  ['*', 'gzip'],
  ['gzip;q=0, *', 'br'],
  ['gzip;q=0', undefined],
  ['gzip;q=0.5, identity', undefined],
  ['zstd', undefined],
])('Accept-Encoding %j gets %s', async (accepted, encoding) => {
  const answer = await compressing.post(PAIRS, MANY, { ...PAGE, 'accept-encoding': accepted });
  expect(answer.headers['content-encoding']).toBe(encoding);
  expect(answer.headers.vary).toBe('Origin, accept-encoding');
  expect(String(decompressed(answer))).toBe((await compressing.post(PAIRS, MANY)).text);
});

test('files are compressed too, but not parts of them, nor short answers', async () => {
  const { get, post } = compressing;
  const gzip = { 'accept-encoding': 'gzip' };
  expect(String(gunzipSync((await get('/playground/main.js', gzip)).body))).toBe(
    (await get('/playground/main.js')).text,
  );
  const part = await get('/playground/main.js', { ...gzip, range: 'bytes=0-1999' });
  expect([part.status, part.body.length]).toEqual([206, 2000]);
  expect((await post(UNION, TWO_RECTS, gzip)).json).toHaveProperty('union');
});

test('a binary answer is compressed even if it starts like zlib data', async () => {
  // The first index is 376, whose bytes are 78 01.
  const rects = [...Array.from({ length: 376 }, (_, x) => rect(2 * x, 9, 1, 1)), ...MANY.rects];
  const ask = (headers) => compressing.post(PAIRS, { rects }, { accept: 'application/octet-stream', ...headers });
  const { body } = await ask({});
  expect(body.readUInt16BE()).toBe(0x7801);
  expect(gunzipSync((await ask({ 'accept-encoding': 'gzip' })).body).equals(body)).toBe(true);
});

test('a caller that hangs up while its answer is compressed is not logged as an error', async () => {
  const { app, origin } = compressing;
  const errors = vi.spyOn(app.log, 'error');
  const arrived = once(app.server, 'request');
  const body = JSON.stringify(MANY);
  startUpload(origin, PAIRS, body.length, body, { 'accept-encoding': 'gzip' }).socket.on('error', () => {});
  const [, response] = await arrived;
  // Fastify sets the headers just before it waits for the first compressed bytes.
  vi.spyOn(response, 'setHeader').mockImplementation(() => response.socket?.destroy());
  await once(response, 'close');
  await compressing.get('/health');
  expect(errors).not.toHaveBeenCalled();
});

test('with compression on, a refusal still arrives while the upload is unfinished', async () => {
  const { socket } = startUpload(compressing.origin, UNION, 1e9, '{', { 'accept-encoding': 'gzip' });
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
});

test("metrics count by route and by error, and hold none of a caller's text", async () => {
  const { app, get, post } = await serviceWith({ HITBOX_MAX_RECTS: '5' });
  const warnings = vi.spyOn(app.log, 'warn');
  await Promise.all([
    post(UNION, TWO_RECTS),
    post(UNION, TWO_RECTS),
    post(UNION, {}),
    post(PAIRS, MANY),
    post(PAIRS, padded(MANY)),
    get('/secret'),
    get('/v1/levels/secret'),
  ]);
  const { text } = await get('/metrics');
  for (const line of [
    `hitbox_requests_total{route="${UNION}",status="200"} 2`,
    `hitbox_requests_total{route="${UNION}",status="400"} 1`,
    'hitbox_requests_total{route="unmatched",status="404"} 1',
    `hitbox_errors_total{route="${UNION}",code="invalid_request"} 1`,
    `hitbox_errors_total{route="${PAIRS}",code="limit_exceeded",limit="rects"} 2`,
    `hitbox_request_duration_seconds_bucket{le="10",route="${UNION}"} 3`,
    'hitbox_pool_queue 0',
  ])
    expect(text.split('\n')).toContain(line);
  expect(text).toContain('nodejs_eventloop_lag_p99_seconds');
  expect(text).not.toContain('secret');
  // Without an access log, only a request past a limit is logged.
  const logged = { route: PAIRS, status: 422, code: 'limit_exceeded', limit: 'rects' };
  expect(warnings.mock.calls.map(([fields]) => fields)).toMatchObject([logged, logged]);
});

test('durations are in seconds, and the log has the end of a long forwarded chain', async () => {
  const { app, origin, post } = await serviceWith({ HITBOX_ACCESS_LOG: 'true' });
  const lines = vi.spyOn(app.log, 'info');
  await post(UNION, TWO_RECTS, { 'x-forwarded-for': `${'10.0.0.1, '.repeat(99)}10.0.0.2` });
  const seconds = await metric(origin, `hitbox_request_duration_seconds_sum{route="${UNION}"}`);
  const [[{ milliseconds, forwardedFor }]] = lines.mock.calls;
  expect(1000 * seconds).toBeCloseTo(milliseconds, 1);
  expect(forwardedFor).toMatch(/^.{192}10.0.0.2$/);
});

test("callers are told the keep-alive timeout, which is above a balancer's minute", async () => {
  expect((await plain.get('/health')).headers['keep-alive']).toBe('timeout=75');
});

test('a fault of ours is logged, and its caller gets only the id of the request', async () => {
  const { app, get } = await serviceWith({});
  const errors = vi.spyOn(app.log, 'error');
  vi.spyOn(app.metrics, 'metrics').mockRejectedValue(new Error('secret'));
  const answer = await get('/metrics', { 'x-request-id': 'mine' });
  expect(expectProblem(answer, 'internal_error')).toContain('request mine');
  expect(answer.text).not.toContain('secret');
  expect(errors.mock.calls).toMatchObject([[{ reqId: 'mine', err: { message: 'secret' } }, 'A request failed']]);
});

test('headers that are too large are a problem too', async () => {
  expectProblem(await plain.get('/health', { padding: 'x'.repeat(20_000) }), 'headers_too_large');
});

test("every answer has an id, which is the caller's if it gave a plain one, and which a page may read", async () => {
  const { get, post } = await serviceWith({ HITBOX_CORS_ORIGINS: '*' });
  const given = { 'x-request-id': 'Root=1-abc/+|' };
  const answered = await post(UNION, TWO_RECTS, { ...given, ...PAGE });
  expect(answered.headers['access-control-expose-headers']).toBe('retry-after, x-request-id');
  for (const { headers } of [answered, await get('/', given), await get('/nowhere', given), await get('/%zz', given)])
    expect(headers).toMatchObject(given);
  for (const headers of [{}, { 'x-request-id': 'two words' }, { 'x-request-id': 'x'.repeat(201) }])
    expect((await get('/health', headers)).headers['x-request-id']).toMatch(/^[\da-f]{8}-\d+$/);
});

test('pairs come in binary only where Accept ranks that above JSON', async () => {
  const { post } = plain;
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
    expect((await post(PAIRS, MANY, { accept })).type, accept).toContain(type);
});

test('a wrong method is told the right one, also where a pattern matches the path', async () => {
  const { send } = plain;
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
  const { get } = plain;
  expect((await get('/')).type).toContain('text/html');
  expect((await get('/playground/main.js')).type).toContain('javascript');
  expectProblem(await get('/playground/nothing.js'), 'not_found');
  for (const path of ['/playground/', '/playground/..%2F..%2Fpackage.json', '/playground/%00'])
    expect((await get(path)).type, path).toContain('problem+json');
});
