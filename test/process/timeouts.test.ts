import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { LARGE_LEVEL, rect, serviceWith } from '../support/service.ts';
import { gauge, sendRaw, startUpload } from '../support/sockets.ts';

const UNION = '/v1/rects/union';
const PAGE = 'https://game.example';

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
