import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { run, TSC } from './support.ts';

const ROOT = resolve('.');

const GAME = `import { type MoveAnswer, move, Refusal } from 'hitbox-server/engine';

const scene = { objects: [{ id: 'a', x: 0, y: 0, width: 1, height: 1 }] };
const answer: MoveAnswer = move({ scene, moves: [{ action: 'sweep', object: 'a', dx: 0.1, response: 'slide' }] });
try {
  // @ts-expect-error A step has no response.
  move({ scene, moves: [{ action: 'step', object: 'a', response: 'slide' }] });
} catch (error) {
  if (error instanceof Refusal) console.log(answer.results[0].x, error.problem.code);
}
`;

const TILES = Array.from({ length: 10_000 }, (_, at) => ({
  x: at % 100,
  y: Math.floor(at / 100),
  width: 1,
  height: 1,
}));

const SOURCES = {
  async 'npm pack'(folder) {
    await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
    return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  },
  // This installs the last commit.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

async function start(folder) {
  const child = spawn(join(folder, 'node_modules/.bin/hitbox-server'), ['--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  for await (const line of createInterface(child.stdout))
    if (line.includes('/docs')) return /(http:\S+)\/docs/.exec(line)[1];
}

test.each(Object.keys(SOURCES))(
  'installed from %s, it serves everything and exports the engine',
  { timeout: 600_000 },
  async (source) => {
    const folder = folderWith({ 'package.json': { type: 'module' }, 'game.ts': GAME });
    // A dependency may ask for a later Node than we do, and `overrides` would not reach this install.
    await run(folder, 'npm', 'install', '--engine-strict', '--no-audit', '--no-fund', await SOURCES[source](folder));

    const origin = await start(folder);
    for (const path of ['/', '/playground/main.js', '/docs', '/docs/static/swagger-ui-bundle.js', '/openapi.json']) {
      expect((await fetch(origin + path)).status, path).toBe(200);
    }
    const large = await fetch(`${origin}/v1/rects/pairs`, {
      method: 'POST',
      body: JSON.stringify({ rects: TILES }),
    });
    expect((await large.json()).pairs).toHaveLength(39_402);

    await run(folder, TSC, '--strict', '--module', 'nodenext', '--target', 'es2022', 'game.ts');
    expect(await run(folder, process.execPath, 'game.js')).toBe('0.1 invalid_request\n');
  },
);
