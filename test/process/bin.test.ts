import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startHitbox } from '../../harness/service.ts';
import { folderWith } from '../support/folders.ts';
import { LARGE_LEVEL, TWO_RECTS } from '../support/service.ts';
import { settingsFrom } from '../support/settings.ts';
import { gauge, sendRaw, startUpload } from '../support/sockets.ts';

const run = (args, env = {}) =>
  spawnSync(process.execPath, ['dist/src/server/bin.js', ...args], { encoding: 'utf8', env, timeout: 60_000 });
const CAVE = 'examples/levels/cave.tmx';

async function start(...flags) {
  const service = await startHitbox('--workers', '1', ...flags);
  onTestFinished(() => void service.process.kill('SIGKILL'));
  return service;
}

const statusOf = (url) =>
  expect.poll(
    () =>
      fetch(url).then(
        ({ status }) => status,
        () => 'refused',
      ),
    { timeout: 30_000 },
  );

function expectOneLine({ status, stdout, stderr }, words) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^hitbox-server: [^\n]+\n$/);
  expect(stderr).toContain(words);
}

test('--help, --version and openapi print and exit', () => {
  expect(run(['--help']).stdout).toMatch(/--port N.*--max-moving-rects N/s);
  expect(run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(JSON.parse(run(['--compress', 'openapi']).stdout)).toMatchObject({
    openapi: '3.1.0',
    info: { title: 'Hitbox' },
  });
});

test('it listens on loopback by default, and a flag beats HITBOX_PORT, which beats PORT', () => {
  expect(settingsFrom({})).toMatchObject({ host: '127.0.0.1', port: 3000 });
  expect(settingsFrom({ PORT: '1', HITBOX_PORT: '' }).port).toBe(1);
  expect(settingsFrom({ PORT: '1', HITBOX_PORT: '2' }).port).toBe(2);
  expect(settingsFrom({ HITBOX_PORT: '2' }, '--port', '3').port).toBe(3);
});

test('a switch may be turned off, and a list may be given in parts', () => {
  expect(settingsFrom({ HITBOX_COMPRESS: 'false' }).compress).toBe(false);
  expect(settingsFrom({ HITBOX_COMPRESS: 'true' }, '--compress=false').compress).toBe(false);
  expect(settingsFrom({}, '--compress', '--port', '1')).toMatchObject({ compress: true, port: 1 });
  expect(settingsFrom({}, '--api-keys', 'a,b', '--api-keys', '-c').apiKeys).toEqual(['a', 'b', '-c']);
});

test('a malformed key is not repeated in the error', () => {
  const refused = run([], { HITBOX_API_KEYS: 'top secret' });
  expectOneLine(refused, 'HITBOX_API_KEYS must be');
  expect(refused.stderr).not.toContain('secret');
});

test.each([
  [['--port', 'abc'], {}, '--port must be a whole number from 0 to 65535, not "abc"'],
  [['--prot', '1'], {}, 'Did you mean --port?'],
  [['--host'], {}, "'--host ADDRESS' argument missing"],
  [['--api-keys', '--compress'], {}, '--api-keys needs a value'],
  [[], { PORT: 'tcp://10.0.0.1:80' }, ': PORT must be'],
  [['openapi', 'now'], {}, 'Too many arguments'],
  [['import', CAVE, '--levels', 'x'], {}, 'import takes no --levels'],
  [['imprt'], {}, 'Did you mean "import"?'],
  [[], { HITBOX_MAX_RECTS: '0' }, 'HITBOX_MAX_RECTS must be'],
  [['--cors-origins', 'example.com'], {}, 'https://example.com'],
  [['--levels', 'nowhere'], {}, 'Cannot list "nowhere"'],
  [['import'], {}, "argument 'FILE'"],
  [['import', 'nothing.tmx'], {}, '"nothing.tmx" is missing'],
  [['import', CAVE, '--layer', 'Walls'], {}, 'NAME=TYPE'],
  [['import', CAVE, '--layer', 'Wals=solid'], {}, 'Did you mean "Walls"?'],
  [['import', CAVE, '--level', 'x'], {}, 'one of "cave"'],
])('%j %j gives one clear line', (args, env, words) => expectOneLine(run(args, env), words));

test('a busy port gives one clear line', async () => {
  expectOneLine(run(['--port', new URL((await start()).origin).port]), 'is in use');
});

test('import finds files on disk, prints the scene, and warns on standard error', () => {
  const folder = folderWith({
    'maps/a.tmx':
      '<map tilewidth="8" tileheight="8"><objectgroup name="A=B"><object id="1" template="..\\shared\\ball.tx" x="2"/></objectgroup></map>',
    'shared/ball.tx': '<template><object width="4" height="4"><ellipse/></object></template>',
  });
  const { status, stdout, stderr } = run(['import', join(folder, 'maps/a.tmx'), '--layer', 'A=B=pushable']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).objects).toMatchObject([{ id: 1, x: 2, width: 4, type: 'pushable' }]);
  expect(stderr).toMatch(/^warning: Object 1 .*ellipse/);
});

test('on SIGTERM it turns unready, finishes accepted requests and exits with 0', async () => {
  const { origin, stop } = await start('--drain-delay', '2000');
  const body = JSON.stringify(TWO_RECTS).padEnd(200_000);
  const upload = startUpload(origin, '/v1/rects/union', body.length, body.slice(0, -1));
  await gauge(origin, 'hitbox_in_flight_bytes').toBeGreaterThan(0);
  const exited = stop('SIGTERM');
  await statusOf(`${origin}/ready`).toBe(503);
  await statusOf(`${origin}/health`).toBe('refused');
  upload.socket.write(' ');
  expect(await upload.received).toMatch(/^HTTP\/1.1 200.*"union"/s);
  expect(await exited).toBe(0);
});

test('a connection that has sent nothing does not hold up Ctrl-C', async () => {
  const { origin, stop } = await start('--shutdown-timeout', '3600000', '--upload-timeout', '3600000');
  const { socket, received } = sendRaw(origin, '');
  await once(socket, 'connect');
  await fetch(`${origin}/health`);
  expect(await stop('SIGINT')).toBe(0);
  expect(await received).toBe('');
});

test('a level that is being downloaded arrives whole after SIGTERM', async () => {
  const { origin, stop } = await start('--levels', folderWith({ 'large.json': LARGE_LEVEL }), '--drain-delay', '0');
  const download = await fetch(`${origin}/v1/levels/large`);
  const exited = stop('SIGTERM');
  await statusOf(`${origin}/health`).toBe('refused');
  expect((await download.json()).scene.objects[0].data).toHaveLength(32e6);
  expect(await exited).toBe(0);
});

test.each([
  [[], 0],
  [['--access-log'], 1],
])('with %j it logs JSON, %d lines for a request, and no body or key', async (flags, lines) => {
  const { origin, process: child, stop } = await start('--api-keys', 'secret', ...flags);
  let log = '';
  child.stdout.on('data', (chunk) => {
    log += chunk;
  });
  const headers = {
    authorization: 'Bearer secret',
    'x-request-id': 'abc-1',
    traceparent: `00-${'ab'.repeat(16)}-${'cd'.repeat(8)}-01`,
    'x-forwarded-for': '203.0.113.7, "x"',
  };
  await fetch(`${origin}/v1/rects/union?secret`, { method: 'POST', headers, body: '{"secret":1}' });
  await Promise.all([stop(), new Promise((resolve) => child.once('close', resolve))]);
  const entries = log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries.filter(({ reqId }) => reqId)).toMatchObject(
    new Array(lines).fill({
      reqId: 'abc-1',
      route: '/v1/rects/union',
      status: 400,
      traceId: 'ab'.repeat(16),
      forwardedFor: '203.0.113.7, "x"',
    }),
  );
  expect(log).not.toContain('secret');
});
