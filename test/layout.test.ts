import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** As in docs/architecture.md: each may import those after it. */
const ORDER = [
  'src/server',
  'routes',
  'src/check',
  'src/levels',
  'src/api',
  'src/render',
  'src/engine',
  'src/errors',
  'schemas',
];
const RUNS_IN_BROWSERS = ORDER.slice(ORDER.indexOf('src/api'));

const importsUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => {
      const file = posix.join(folder, name.replaceAll('\\', '/'));
      const sources = [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(
        ([, source]) => source,
      );
      return sources.map((source) => ({
        file,
        source: source.startsWith('.') ? posix.join(posix.dirname(file), source) : source,
      }));
    });

test.each(ORDER)('%s imports nothing from above it', (folder) => {
  const above = ORDER.slice(0, ORDER.indexOf(folder));
  expect(importsUnder(folder)).not.toEqual([]);
  expect(importsUnder(folder).filter(({ source }) => above.some((other) => source.startsWith(`${other}/`)))).toEqual(
    [],
  );
});

test.each(RUNS_IN_BROWSERS)('%s needs neither Node nor Fastify', (folder) => {
  expect(importsUnder(folder).filter(({ source }) => /^node:|fastify/.test(source))).toEqual([]);
});

test.each(['test', 'harness'])('%s imports nothing from bench', (folder) => {
  expect(importsUnder(folder).filter(({ source }) => source.startsWith('bench/'))).toEqual([]);
});

test('no file imports itself by way of others, not even for a type', () => {
  const imports = [...ORDER, 'playground', 'examples', 'harness', 'bench', 'scripts'].flatMap(importsUnder);
  const circles = [];
  const finished = new Set();
  const visit = (file, way) => {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file].join(' → '));
    else if (!finished.has(file)) {
      for (const { source } of imports.filter((each) => each.file === file)) visit(source, [...way, file]);
      finished.add(file);
    }
  };
  for (const { file } of imports) visit(file, []);
  expect(circles).toEqual([]);
});
