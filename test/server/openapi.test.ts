import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { expectValidOpenApi, operationsOf } from '../support/openapi.ts';
import { expectProblem, object, serviceWith, useService } from '../support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const operations = () => operationsOf(service.document);

test("every operation's example answer is the answer to its example request", async () => {
  expect(operations().length).toBeGreaterThanOrEqual(17);
  for (const { path, method, exampleRequest, parameters, responses } of operations()) {
    const url = path.replace('{name}', () => parameters[0].example);
    const { status, type, json, text } = await service.send(method.toUpperCase(), url, JSON.stringify(exampleRequest));
    const { example } = responses[200].content[type.split(';')[0]];
    expect(status, path).toBe(200);
    // These two grow with the service, and their examples are a part.
    if (path === '/metrics') expect(text).toContain(example);
    else if (path === '/v1/levels') expect(json.levels).toContainEqual(example.levels[0]);
    else expect(json ?? text, path).toEqual(example);
  }
});

test('without levels their routes say why, and show a level as it would be served', async () => {
  const { get, document } = await serviceWith({});
  const { description, parameters, responses } = document.paths['/v1/levels/{name}'].get;
  expect(parameters[0].example).toBeUndefined();
  expect(description).toContain('--levels DIR');
  expect(expectProblem(await get('/v1/levels/room'), 'not_found')).toContain('--levels DIR');
  const { example } = responses[200].content['application/json'];
  const withRoom = await serviceWith({ HITBOX_LEVELS: folderWith({ 'room.json': example.scene }) });
  expect((await withRoom.get('/v1/levels/room')).json).toEqual(example);
});

test('the name of a level is prefilled only with one that the service has', async () => {
  const prefilled = ({ document }) => document.paths['/v1/levels/{name}'].get.parameters[0].example;
  const ofSize = (length) => ({ objects: [object(0, 0, 0, 1, 1, { data: 'x'.repeat(length) })] });
  const HITBOX_LEVELS = folderWith({ 'huge.json': ofSize(90_000), 'large.json': ofSize(30_000) });
  const withLarge = await serviceWith({ HITBOX_LEVELS });
  expect(prefilled(withLarge)).toBe('large');
  expect(JSON.stringify(withLarge.document)).not.toContain('xxxx');
  expect(prefilled(await serviceWith({ HITBOX_LEVELS, HITBOX_API_KEYS: 'key' }))).toBeUndefined();
});

test('a level is fetched by name@hash too, unless the hash is that of another version', async () => {
  const { get } = await serviceWith({ HITBOX_LEVELS: folderWith({ 'room@2x.json': { objects: [] } }) });
  const { json: level } = await get('/v1/levels/room@2x');
  expect((await get(`/v1/levels/room@2x@${level.hash}`)).json).toEqual(level);
  expect(expectProblem(await get('/v1/levels/room@2x@0123'), 'not_found')).toContain(`with the hash ${level.hash}`);
  expect(expectProblem(await get(`/v1/levels/hall@${level.hash}`), 'not_found')).toContain('No level is named');
});

test('the document always has the bearer scheme, and shows no level that needs a key', async () => {
  expect(service.document).toMatchObject({
    components: { securitySchemes: { apiKey: { scheme: 'bearer' } } },
    security: [{}, { apiKey: [] }],
  });
  const { document } = await serviceWith({
    HITBOX_API_KEYS: 'key',
    HITBOX_LEVELS: folderWith({ 'secret.json': { objects: [] } }),
  });
  expect(JSON.stringify(document)).not.toContain('secret');
});

test('each copy of the document names its server from where it lies', async () => {
  for (const path of ['/openapi.json', '/docs/json']) {
    const { servers } = (await service.get(path)).json;
    expect(new URL(servers[0].url, `http://proxy.example/collide${path}`).pathname).toBe('/collide/');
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
  expectValidOpenApi(file);
});

test('so does the document that is printed as OpenAPI 3.0', () => {
  const printed = String(
    execFileSync(process.execPath, ['dist/src/server/bin.js', 'openapi', '--as', '3.0'], { maxBuffer: 1e8 }),
  );
  const { openapi, paths, components } = JSON.parse(printed);
  expect(openapi).toBe('3.0.3');
  expect(Object.keys(paths)).toEqual(Object.keys(service.document.paths));
  expect(components.schemas.Step.properties.action.enum).toEqual(['step']);
  expect(components.schemas.IntersectionAnswer.properties.intersection.nullable).toBe(true);
  expectValidOpenApi(join(folderWith({ 'openapi.json': printed }), 'openapi.json'));
});
