import { once } from 'node:events';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { endlessRequest } from '../../harness/endless.ts';
import { folderWith } from '../support/folders.ts';
import { expectProblem, LARGE_LEVEL, padded, serviceWith, TWO_RECTS, useService } from '../support/service.ts';
import { gauge, holdUpload, idleConnection, metric, sendRaw, startUpload } from '../support/sockets.ts';

const UNION = '/v1/rects/union';
const plain = useService();

test('bodies that together pass the bytes in flight get a 503 and no reset, and room comes back', async () => {
  const { origin, post, ask } = await serviceWith({ HITBOX_IN_FLIGHT_BYTES: '500000' });
  const first = await holdUpload(origin, 300_000);
  expect(await ask(UNION, padded(TWO_RECTS, 200_000))).toHaveProperty('union');
  const refused = await post(UNION, padded(TWO_RECTS, 300_000));
  expectProblem(refused, 'overloaded');
  expect(refused.headers['retry-after']).toBe('1');
  const huge = padded(TWO_RECTS, 10_000_000);
  expect(await startUpload(origin, UNION, huge.length, huge).received).toMatch(/^HTTP\/1.1 503.*"overloaded"/s);

  expect(await first.finish()).toMatch(/^HTTP\/1.1 200/);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
  expect(await ask(UNION, padded(TWO_RECTS, 600_000)), 'a body that is alone has room').toHaveProperty('union');
});

test('large answers count as bytes in flight too', async () => {
  const { origin, post } = await serviceWith({ HITBOX_IN_FLIGHT_BYTES: '150000' });
  await holdUpload(origin, 100_000);
  expectProblem(await post('/v1/rects/pairs', { rects: new Array(200).fill(TWO_RECTS.a) }), 'overloaded');
});

test('small bodies are served even when no more bytes may be in flight', async () => {
  const { origin, ask } = await serviceWith({ HITBOX_IN_FLIGHT_BYTES: '1' });
  await holdUpload(origin, 100_000);
  expect(await ask(UNION, padded(TWO_RECTS, 65_536))).toHaveProperty('union');
});

test('bytes are given back by a refused upload that goes on, and on a connection that is kept alive', async () => {
  const { origin, ask } = await serviceWith({ HITBOX_MAX_BODY_BYTES: '200000' });
  const head = `POST ${UNION} HTTP/1.1\r\nhost: test\r\ntransfer-encoding: chunked\r\n\r\n`;
  const { socket } = sendRaw(origin, `${head}fffff\r\n${' '.repeat(300_000)}`);
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
  expect(await metric(origin, 'hitbox_in_flight_bytes')).toBe(0);
  await ask(UNION, padded(TWO_RECTS));
  expect(await metric(origin, 'hitbox_in_flight_bytes')).toBe(0);
});

test('and by a pipelined answer that never got its turn', async () => {
  const { origin } = await serviceWith({ HITBOX_LEVELS: folderWith({ 'large.json': LARGE_LEVEL }) });
  const { path, body } = endlessRequest(30_000);
  const download = 'GET /v1/levels/large HTTP/1.1\r\nhost: test\r\n\r\n';
  const { socket } = startUpload(origin, path, body.length, body + download, { connection: 'keep-alive' });
  await gauge(origin, 'hitbox_in_flight_bytes').toBeGreaterThan(30e6);
  socket.destroy();
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

test('while it drains, it is not ready, and tells callers to close their connections', async () => {
  const { app, origin, get } = await serviceWith({});
  const { socket, received } = await idleConnection(origin);
  expect((await get('/ready')).json).toEqual({ status: 'ready' });
  void app.drain(3_600_000);
  expectProblem(await get('/ready'), 'overloaded');
  socket.write('GET /health HTTP/1.1\r\nhost: test\r\n\r\n');
  expect((await once(socket, 'data')).join()).toMatch(/^HTTP\/1.1 200.*connection: close/is);
  await received;
});

test('then idle connections close, while a slow download, an upload and half-sent headers go on', async () => {
  const { app, origin } = await serviceWith({ HITBOX_LEVELS: folderWith({ 'large.json': LARGE_LEVEL }) });
  const [silent, halfSent] = [sendRaw(origin, ''), sendRaw(origin, 'GET /health HTTP/1.1\r\n')];
  const idle = await idleConnection(origin);
  const upload = await holdUpload(origin, 100_000, { connection: 'keep-alive' });
  const download = sendRaw(origin, 'GET /v1/levels/large HTTP/1.1\r\nhost: test\r\n\r\n');
  download.socket.pause();
  await gauge(origin, 'hitbox_in_flight_bytes').toBeGreaterThan(30e6);

  const drained = app.drain(0);
  await Promise.all([silent.received, idle.received]);
  halfSent.socket.write('host: test\r\n\r\n');
  expect(await halfSent.received).toMatch(/^HTTP\/1.1 200/);
  expect(await upload.finish()).toMatch(/^HTTP\/1.1 200.*"union"/s);
  download.socket.resume();
  expect((await download.received).slice(-9)).toBe('xxxx"}]}}');
  await drained;
});

test('what outlasts the shutdown timeout is cut off', async () => {
  const { app, origin } = await serviceWith({ HITBOX_SHUTDOWN_TIMEOUT: '1' });
  const { received } = await holdUpload(origin, 100_000);
  await app.drain(0);
  expect(await received).toBe('');
});

test('a broken chunk is refused under the id of its request', async () => {
  const { origin } = plain;
  const head = `POST ${UNION} HTTP/1.1\r\nhost: test\r\nx-request-id: mine\r\ntransfer-encoding: chunked\r\n\r\n`;
  expect(await sendRaw(origin, `${head}1\r\n{\r\nxyz\r\n`).received).toMatch(
    /^HTTP\/1.1 400.*: mine.*"malformed_body"[^{]*$/s,
  );
});

test('a caller that asks first is told to continue only if its body will be read', async () => {
  const { origin } = plain;
  const body = JSON.stringify(TWO_RECTS);
  const welcome = startUpload(origin, UNION, body.length, '', { expect: '100-continue' });
  await once(welcome.socket, 'data');
  welcome.socket.write(body);
  expect(await welcome.received).toMatch(/^HTTP\/1.1 100 Continue\r\n\r\nHTTP\/1.1 200/);

  const { socket } = startUpload(origin, UNION, 1e9, '', { expect: '100-continue' });
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
  socket.resetAndDestroy();
  await gauge(origin, `hitbox_requests_total{route="${UNION}",status="413"}`).toBe(1);
});

test('an unknown encoding is told those that there are', async () => {
  const answer = await plain.post(UNION, TWO_RECTS, { 'content-encoding': 'zstd' });
  expectProblem(answer, 'unsupported_encoding');
  expect(answer.headers['accept-encoding']).toBe('gzip, deflate, br');
});

test('a body is decompressed as its header says, and never by a guess', async () => {
  const json = JSON.stringify(TWO_RECTS);
  const send = (encoding, compress) => plain.post(UNION, compress(json), { 'content-encoding': encoding });
  const compressors = {
    GZIP: gzipSync,
    'x-gzip': gzipSync,
    deflate: deflateSync,
    br: brotliCompressSync,
    identity: String,
  };
  for (const [encoding, compress] of Object.entries(compressors))
    expect((await send(encoding, compress)).json, encoding).toHaveProperty('union');
  expect(expectProblem(await send('deflate', deflateRawSync), 'malformed_body')).toContain('zlib header');
  expectProblem(await send('br', gzipSync), 'malformed_body');
});

test('a body of unknown length arrives whole, whatever the size of its chunks', async () => {
  const rects = Array.from({ length: 15_000 }, (_, at) => ({ ...TWO_RECTS.a, x: 9 * at - (at % 2) }));
  const { json } = await plain.post('/v1/rects/pairs', { rects }, { 'transfer-encoding': 'chunked' });
  expect(json.pairs).toHaveLength(14_999);
});
