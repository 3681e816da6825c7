import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/folders.ts';

const run = (args, env = {}) =>
  spawnSync(process.execPath, ['dist/src/server/bin.js', ...args], { encoding: 'utf8', env, timeout: 60_000 });
const CAVE = 'examples/levels/cave.tmx';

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

test("in another program's cluster, it asks for --workers 1", () => {
  const manager = `const cluster = require('node:cluster');
    cluster.setupPrimary({ exec: 'dist/src/server/bin.js', args: ['--workers', '2', '--port', '0'], execArgv: [] });
    const worker = cluster.fork();
    setTimeout(() => worker.kill(), 30_000).unref();
    worker.on('exit', (code) => process.exit(code ?? 2));`;
  const folder = folderWith({ 'manager.cjs': manager });
  expectOneLine(spawnSync(process.execPath, [join(folder, 'manager.cjs')], { encoding: 'utf8' }), 'Pass --workers 1');
});

test.each(['1', '3'])('with --workers %s, a busy port or a broken level gives one clear line', async (count) => {
  const holder = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void holder.close());
  await once(holder, 'listening');
  expectOneLine(run(['--workers', count, '--port', String(holder.address().port)]), 'is in use');
  expectOneLine(run(['--workers', count, '--levels', folderWith({ 'bad.json': '{' })]), '"bad.json"');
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
  expect(stderr).toMatch(/^ +A=B +pushable +1 .*\nwarning: Object 1 .*ellipse/m);
});
