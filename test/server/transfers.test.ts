import { once } from 'node:events';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { expectProblem, LARGE_LEVEL, padded, rect, serviceWith, TWO_RECTS } from '../support/service.ts';
import { gauge, sendRaw, startUpload } from '../support/sockets.ts';

const UNION = '/v1/rects/union';
const PAGE = 'https://game.example';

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

test('a stalled upload gets a 408 that a page can read and that is counted', async () => {
  const { origin } = await serviceWith({ HITBOX_UPLOAD_TIMEOUT: '1000', HITBOX_CORS_ORIGINS: PAGE });
  const answer = await startUpload(origin, UNION, 200_000, ' '.repeat(100_000), { origin: PAGE }).received;
  expect(answer).toMatch(/^HTTP\/1.1 408.*problem\+json.*"request_timeout"/s);
  expect(answer).toContain(`access-control-allow-origin: ${PAGE}`);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
  await gauge(origin, `hitbox_requests_total{route="${UNION}",status="408"}`).toBe(1);
});

test('a caller that does not read its answer is cut off', async () => {
  const { origin } = await serviceWith({ HITBOX_UPLOAD_TIMEOUT: '2000' });
  const body = JSON.stringify({ rects: new Array(3000).fill(rect(0, 0, 1, 1)) });
  startUpload(origin, '/v1/rects/pairs', body.length, body).socket.pause();
  await gauge(origin, 'hitbox_in_flight_bytes').toBeGreaterThan(40e6);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

test('so is one that does not read a level, which counts as bytes in flight until then', async () => {
  const levels = folderWith({ 'large.json': LARGE_LEVEL });
  const { origin } = await serviceWith({ HITBOX_UPLOAD_TIMEOUT: '1000', HITBOX_LEVELS: levels });
  sendRaw(origin, 'GET /v1/levels/large HTTP/1.1\r\nhost: test\r\n\r\n').socket.pause();
  await gauge(origin, 'hitbox_in_flight_bytes').toBeGreaterThan(30e6);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

test('headers that stall time out too, and are counted', async () => {
  const { origin } = await serviceWith({ HITBOX_UPLOAD_TIMEOUT: '300', HITBOX_CORS_ORIGINS: '*' });
  expect(await sendRaw(origin, 'POST /v1/rec').received).toMatch(/^HTTP\/1.1 408.*x-request-id: .*allow-origin: \*/s);
  await gauge(origin, 'hitbox_requests_total{route="unmatched",status="408"}').toBe(1);
});

test('a broken chunk is refused under the id of its request', async () => {
  const { origin } = await serviceWith({});
  const head = `POST ${UNION} HTTP/1.1\r\nhost: test\r\nx-request-id: mine\r\ntransfer-encoding: chunked\r\n\r\n`;
  expect(await sendRaw(origin, `${head}1\r\n{\r\nxyz\r\n`).received).toMatch(
    /^HTTP\/1.1 400.*: mine.*"malformed_body"[^{]*$/s,
  );
});

test('a caller that asks first is told to continue only if its body will be read', async () => {
  const { origin } = await serviceWith({});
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
  const answer = await (await serviceWith({})).post(UNION, TWO_RECTS, { 'content-encoding': 'zstd' });
  expectProblem(answer, 'unsupported_encoding');
  expect(answer.headers['accept-encoding']).toBe('gzip, deflate, br');
});
