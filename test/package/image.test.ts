import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { run } from './support.ts';

test("what .dockerignore lets through is enough to build the image's entry point", { timeout: 600_000 }, async () => {
  const context = folderWith({});
  const admitted = [...readFileSync('.dockerignore', 'utf8').matchAll(/^!(.+)$/gm)].flatMap(([, pattern]) => {
    const [start, end] = pattern.split('*');
    return end ? readdirSync('.').filter((name) => name.startsWith(start) && name.endsWith(end)) : pattern;
  });
  for (const path of admitted) cpSync(path, join(context, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(context, 'node_modules'));

  await run(context, 'npm', 'run', 'build');
  const [, ...entry] = JSON.parse(/^ENTRYPOINT (.+)$/m.exec(readFileSync('Dockerfile', 'utf8'))[1]);
  expect(JSON.parse(await run(context, process.execPath, ...entry, 'openapi')).info.title).toBe('Hitbox');
  expect(existsSync(join(context, 'dist/playground/main.js'))).toBe(true);
});
