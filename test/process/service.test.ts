// The built program as an operator sees it, which is the same in one process and in several.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { endlessRequest } from '../../harness/endless.ts';
import { childrenOf, startHitbox, startNode } from '../../harness/service.ts';
import { folderWith } from '../support/folders.ts';
import { object, padded } from '../support/service.ts';
import { gauge, holdUpload, metric, sendRaw, startUpload } from '../support/sockets.ts';

async function start(workers, ...flags) {
  const service = await startHitbox('--workers', String(workers), ...flags);
  onTestFinished(() => void service.process.kill('SIGKILL'));
  return service;
}

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });
const logOf = ({ lines }) => lines.map((line) => JSON.parse(line));

/** On a connection of its own, so that the processes take turns. */
async function statusOf(origin, path) {
  const { received } = sendRaw(origin, `GET ${path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n`);
  return received.then((answer) => Number(answer.split(' ')[1]) || 'refused').catch(() => 'refused');
}

async function fourTimes(ask) {
  return [await ask(), await ask(), await ask(), await ask()];
}

describe.each([1, 2])('with --workers %d', (workers) => {
  test('on SIGTERM it turns unready, finishes accepted requests and exits with 0', async () => {
    const service = await start(workers, '--drain-delay', '3000');
    const { origin } = service;
    expect(childrenOf(service)).toHaveLength(workers === 1 ? 0 : workers);
    const uploads = [await holdUpload(origin, 200_000), await holdUpload(origin, 200_000)];
    const exited = service.stop('SIGTERM');
    await eventually(() => fourTimes(() => statusOf(origin, '/ready'))).toEqual([503, 503, 503, 503]);
    await eventually(() => statusOf(origin, '/health')).toBe('refused');
    for (const { finish } of uploads) expect(await finish()).toMatch(/^HTTP\/1.1 200.*"union"/s);
    expect(await exited).toBe(0);
    expect(logOf(service).map(({ msg }) => msg)).toEqual([expect.stringContaining('Hitbox is ready'), 'Stopping']);
  });

  test('one Ctrl-C that reaches every process, and the first one twice, skips the delay and cuts nothing off', async () => {
    const service = await start(workers, '--drain-delay', '3600000');
    const upload = await holdUpload(service.origin, 200_000);
    for (const pid of [...childrenOf(service), service.process.pid]) process.kill(pid, 'SIGINT');
    await once(service.process.stdout, 'data');
    const exited = service.stop('SIGINT');
    await eventually(() => statusOf(service.origin, '/health')).toBe('refused');
    expect(await upload.finish()).toMatch(/^HTTP\/1.1 200/);
    expect(await exited).toBe(0);
  });

  test('a second Ctrl-C, later, ends it at once', async () => {
    const service = await start(workers, '--shutdown-timeout', '3600000', '--upload-timeout', '3600000');
    const { received } = await holdUpload(service.origin, 200_000);
    void service.stop('SIGINT');
    await once(service.process.stdout, 'data');
    await sleep(1100);
    expect(await service.stop('SIGINT')).toBe(1);
    expect(await received).toBe('');
  });

  test('SIGHUP stops it as Ctrl-C does', async () => {
    expect(await (await start(workers, '--drain-delay', '3600000')).stop('SIGHUP')).toBe(0);
  });

  test('the access log has one JSON line for a request, with no body or key', async () => {
    const service = await start(workers, '--api-keys', 'secret', '--access-log');
    const headers = {
      authorization: 'Bearer secret',
      'x-request-id': 'abc-1',
      traceparent: `00-${'ab'.repeat(16)}-${'cd'.repeat(8)}-01`,
      'x-forwarded-for': '203.0.113.7, "x"',
    };
    await fetch(`${service.origin}/v1/rects/union?secret`, { method: 'POST', headers, body: '{"secret":1}' });
    await service.stop();
    expect(logOf(service).filter(({ reqId }) => reqId)).toMatchObject([
      {
        reqId: 'abc-1',
        route: '/v1/rects/union',
        status: 400,
        code: 'invalid_request',
        traceId: 'ab'.repeat(16),
        forwardedFor: '203.0.113.7, "x"',
      },
    ]);
    expect(service.lines.join()).not.toContain('secret');
  });
});

test('after an uncaught error it finishes accepted requests, and exits with 1', async () => {
  const fault = 'data:text/javascript,process.on("SIGUSR2", () => { throw new Error("planted"); })';
  const service = await startNode(['--import', fault, 'dist/src/server/bin.js', '--port', '0', '--workers', '1']);
  const upload = await holdUpload(service.origin, 200_000);
  const exited = service.stop('SIGUSR2');
  await eventually(() => logOf(service).at(-1)).toMatchObject({ err: { message: 'planted' } });
  expect(await upload.finish()).toMatch(/^HTTP\/1.1 200/);
  expect(await exited).toBe(1);
});

test('a process that is signalled alone serves on through the drain delay, and the service stays ready', async () => {
  const service = await start(2, '--drain-delay', '3600000');
  const children = childrenOf(service);
  process.kill(children[0], 'SIGTERM');
  await sleep(500);
  expect(await fourTimes(() => statusOf(service.origin, '/ready'))).toEqual([200, 200, 200, 200]);
  expect(childrenOf(service)).toEqual(children);
});

const HEALTH_CHECKS = 'hitbox_requests_total{route="/health",status="200"}';

test('metrics are summed over all processes, and totals do not fall when one dies', async () => {
  const service = await start(2);
  const { origin } = service;
  await fourTimes(() => statusOf(origin, '/health'));
  expect(await metric(origin, HEALTH_CHECKS)).toBe(4);
  expect(await metric(origin, 'process_start_time_seconds')).toBeCloseTo(Date.now() / 1000, -3);
  await holdUpload(origin, 100_000);

  for (const pid of childrenOf(service)) process.kill(pid, 'SIGKILL');
  await eventually(() => metric(origin, HEALTH_CHECKS).catch(() => 'refused')).toBe(4);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(0);
});

test('a process that dies is replaced while the other serves on, with the levels as they were at the start', async () => {
  const folder = folderWith({ 'room.json': { objects: [object(1, 0, 0), object(2, 1, 0)] } });
  const service = await start(2, '--levels', folder);
  const { origin } = service;
  rmSync(folder, { recursive: true });
  const body = padded({ scene: { level: 'room' }, moves: [{ action: 'step', object: 1, dx: 1 }] });
  const step = () => startUpload(origin, '/v1/scenes/move', body.length, body).received;
  const blocked = new Array(4).fill(expect.stringContaining('"blockedBy":[2]'));

  const [first, second] = childrenOf(service);
  process.kill(first, 'SIGKILL');
  await eventually(() => logOf(service).at(-1)).toMatchObject({ msg: 'A process died', childPid: first });
  expect(await fourTimes(step)).toEqual(blocked);

  // Asked to leave, a process goes without a word. Only replacements are left then.
  process.kill(second, 'SIGTERM');
  await eventually(() => childrenOf(service).filter((pid) => pid !== second)).toHaveLength(2);
  await eventually(() => fourTimes(step).catch(() => 'refused')).toEqual(blocked);
});

test('a connection that is dealt to a process just as it dies is closed, and does not hang', async () => {
  const service = await start(2);
  const [victim] = childrenOf(service);
  process.kill(victim, 'SIGSTOP');
  const answers = [1, 2].map(() => statusOf(service.origin, '/health'));
  expect(await Promise.race(answers)).toBe(200);
  await statusOf(service.origin, '/health');
  process.kill(victim, 'SIGKILL');
  expect(await Promise.all(answers)).toContain('refused');
});

test('each process runs one long request, and the queue is bounded for them all', async () => {
  const { origin } = await start(2, '--queue', '2', '--max-milliseconds', '3600000');
  const { path, body } = endlessRequest(30_000);
  let refused = 0;
  const send = () =>
    startUpload(origin, path, body.length, body).received.then((answer) => answer.includes(' 503 ') && refused++);
  for (let sent = 0; sent < 12; sent++) {
    void send();
    await sleep(50);
  }
  await eventually(() => refused).toBe(8);
  await gauge(origin, 'hitbox_pool_running').toBe(2);
  await gauge(origin, 'hitbox_pool_queue').toBe(2);
});

test('no process outlives a primary that is killed, even in the middle of a long request', async () => {
  const service = await start(2, '--max-milliseconds', '3600000');
  const { path, body } = endlessRequest();
  startUpload(service.origin, path, body.length, body).received.catch(() => {});
  await gauge(service.origin, 'hitbox_pool_running').toBe(1);
  // The children share the primary's standard output, so this waits for them too.
  expect(await service.stop('SIGKILL')).toBe(null);
});

test('a process that hangs holds up neither the metrics nor, for long, the exit', async () => {
  const service = await start(2, '--shutdown-timeout', '1');
  await gauge(service.origin, 'hitbox_pool_queue').toBe(0);
  const { socket, received } = sendRaw(service.origin, 'GET /health HTTP/1.1\r\nhost: test\r\n\r\n');
  const other = sendRaw(service.origin, 'GET /health HTTP/1.1\r\nhost: test\r\n\r\n');
  await Promise.all([once(socket, 'data'), once(other.socket, 'data')]);
  process.kill(childrenOf(service)[0], 'SIGSTOP');
  // One of the two connections is with the process that still runs.
  for (const each of [socket, other.socket])
    each.write('GET /metrics HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n');
  expect(await Promise.any([received, other.received])).toContain('hitbox_pool_queue 0');
  await service.stop('SIGINT');
  expect(logOf(service).at(-1)).toMatchObject({ msg: 'A process died', signal: 'SIGKILL' });
});
