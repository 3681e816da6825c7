import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { OUTSIDE_NPM } from '../package/support.ts';

const TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'hitbox-clients');
if (!existsSync(TOOLS)) throw new Error('Run .ci/install-clients first.');

const ENVIRONMENT = {
  ...OUTSIDE_NPM,
  PATH: [join(TOOLS, 'bin'), process.env.PATH].join(delimiter),
  PIP_CONSTRAINT: resolve('test/clients/requirements.txt'),
  HITBOX_BIN: resolve('dist/src/server/bin.js'),
};

/** Runs a script in a folder, with the pinned tools and this checkout as `hitbox-server`. Resolves to what it printed. */
export async function shell(cwd, script, input = '') {
  const prelude = 'hitbox-server() { node "$HITBOX_BIN" "$@"; }';
  const running = promisify(execFile)('bash', ['-ec', `${prelude}\n${script}`], {
    cwd,
    env: ENVIRONMENT,
    maxBuffer: 1e8,
  });
  running.child.stdin.end(input);
  return running.then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(error.message + error.stdout)),
  );
}

/** The code blocks under a heading of docs/clients.md, in order. */
export function blocksUnder(heading) {
  const section = readFileSync('docs/clients.md', 'utf8')
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
}
