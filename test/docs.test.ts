import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { LIMIT_NAMES } from '../schemas/limits.ts';
import { STATUS_BY_CODE } from '../schemas/problem.ts';
import { SETTINGS_BY_FLAG } from '../src/server/cli/read-settings.ts';
import { useService } from './support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []))];
const read = (page) => readFileSync(page, 'utf8');

const calls = PAGES.flatMap((page) =>
  [...read(page).matchAll(/```sh\n(curl [^`]+)```\n\n```json\n([^`]+)```/g)].map(([, command, answer]) => ({
    page,
    command,
    answer,
  })),
);

test.each(calls)('curl call %# in $page gives the answer shown', async ({ command, answer }) => {
  const { stdout } = await promisify(exec)(command.replace('localhost:3000', service.origin));
  expect(JSON.parse(stdout)).toEqual(JSON.parse(answer));
});

test('every link leads to a file', () => {
  const targets = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test('every setting, limit and error code is documented', () => {
  const missing = (page, names) => names.filter((name) => !read(page).includes(`\`${name}\``));
  expect(missing('docs/operations.md', [...SETTINGS_BY_FLAG.keys(), ...LIMIT_NAMES])).toEqual([]);
  expect(missing('docs/api.md', Object.keys(STATUS_BY_CODE))).toEqual([]);
});
