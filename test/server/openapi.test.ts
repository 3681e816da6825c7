import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { useService } from '../support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const resolve = (schema) => service.document.components.schemas[schema.$ref.split('/').pop()];
const operations = () =>
  Object.entries(service.document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );

test('every operation works with its example', async () => {
  expect(operations()).toHaveLength(17);
  for (const { path, method, requestBody, parameters } of operations()) {
    const url = path.replace('{name}', () => parameters[0].example);
    const [example] = requestBody ? resolve(requestBody.content['application/json'].schema).examples : [];
    expect((await service.send(method.toUpperCase(), url, JSON.stringify(example))).status, path).toBe(200);
  }
});

test('the example of the move route shows a chain, a sensor, a blocked step and a rotation', async () => {
  const { results } = await service.ask('/v1/scenes/move', service.document.components.schemas.MoveRequest.examples[0]);
  expect(results.slice(0, 3)).toMatchObject([
    { pushed: ['crate', 'barrel'] },
    { blocked: true },
    { object: 'tee', moved: true },
  ]);
  expect(results[0].events).toContainEqual(expect.objectContaining({ type: 'overlap', other: 'coin' }));
});

test('every operation, schema and field is described', () => {
  const undescribed = (schema, at) => [
    ...(schema.description ? [] : [at]),
    ...Object.entries(schema.properties ?? schema.items?.properties ?? {}).flatMap(([name, field]) =>
      undescribed(field, `${at}.${name}`),
    ),
  ];
  expect(
    Object.entries(service.document.components.schemas).flatMap(([name, schema]) => undescribed(schema, name)),
  ).toEqual([]);
  expect(operations().filter(({ summary, description }) => !summary || !description)).toEqual([]);
});

test("the document passes redocly's lint without a warning", async () => {
  const file = join(folderWith({ 'openapi.json': (await service.get('/openapi.json')).text }), 'openapi.json');
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const report = execFileSync(
    process.execPath,
    ['node_modules/@redocly/cli/bin/cli.js', 'lint', '--format=json', file],
    { env, stdio: 'pipe' },
  );
  expect(JSON.parse(String(report)).totals).toMatchObject({ errors: 0, warnings: 0 });
});
