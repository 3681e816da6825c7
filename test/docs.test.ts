import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { LIMIT_NAMES } from '../schemas/limits.ts';
import { STATUS_BY_CODE } from '../schemas/problem.ts';
import * as engine from '../src/api/engine.ts';
import * as levels from '../src/levels/index.ts';
import { SETTINGS_BY_FLAG } from '../src/server/cli/read-settings.ts';
import { useService } from './support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];
const read = (page) => readFileSync(page, 'utf8');

const CALL = /```sh\n(curl [^`]+)```\n\n```json\n([^`]+)```/g;
const calls = PAGES.flatMap((page) =>
  [...read(page).matchAll(CALL)].map(([, command, answer]) => ({ page, command, answer })),
);

test.each(PAGES)('every curl call in %s has a block of its own, followed by its answer', (page) => {
  expect(
    read(page)
      .replace(CALL, '')
      .match(/^.*\bcurl .*localhost.*$/gm),
  ).toBeNull();
});

test('the pages that teach by example have their calls', () => {
  expect(calls.map(({ page }) => page)).toEqual(
    expect.arrayContaining(['README.md', 'docs/api.md', 'docs/movement.md', 'docs/replays.md']),
  );
});

test.each(calls)('curl call %# in $page gives the answer shown', async ({ command, answer }) => {
  const { stdout } = await promisify(exec)(command.replace('localhost:3000', service.origin));
  expect(JSON.parse(stdout)).toEqual(JSON.parse(answer));
});

const MODULES = { 'hitbox-server/engine': engine, 'hitbox-server/levels': levels, 'node:fs': { readFileSync } };

/** The js blocks of a page are one program, in which `expression; // => value` is a claim. */
test.each(PAGES.filter((page) => read(page).includes('; // => ')))('the code in %s gives the values shown', (page) => {
  const code = [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join('');
  const program = code
    .replace(/^import (.+) from '(.+)';$/gm, 'const $1 = modules["$2"];')
    .replace(/^(.+); \/\/ => (.+)$/gm, 'expect($1).toEqual($2);');
  expect.assertions(read(page).match(/\/\/ =>/g).length);
  new Function('modules', 'expect', program)(MODULES, expect);
});

test('every link leads to a file, and to a heading if it names one', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
});

test('every setting, limit and error code is documented', () => {
  const missing = (page, names) => names.filter((name) => !read(page).includes(`\`${name}\``));
  expect(missing('docs/operations.md', [...SETTINGS_BY_FLAG.keys(), ...LIMIT_NAMES])).toEqual([]);
  expect(missing('docs/api.md', Object.keys(STATUS_BY_CODE))).toEqual([]);
});
