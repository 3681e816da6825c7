import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { csv, layer, map, objects, properties, shaped, tileset } from '../levels/tiled-files.ts';
import { folderWith } from '../support/folders.ts';
import { expectProblem, serviceWith } from '../support/service.ts';

const BIN = resolve('dist/src/server/bin.js');
const run = (cwd, ...args) => spawnSync(process.execPath, [BIN, 'import', ...args], { cwd, encoding: 'utf8' });

const layers = layer(csv(1), 1, 1, 'Ledges') + objects(`<object id="1">${properties({ climb: true })}</object>`);
const level = (identifier, worldX) => ({ identifier, worldX, worldY: 5, pxWid: 8, pxHei: 6, layerInstances: [] });
const files = {
  'a.tmx': map(layers, tileset(), 'width="4" height="3"'),
  'endless.tmx': map(layer(csv(1, 1), 2), tileset(shaped), 'infinite="1"'),
  'maps/a.json': JSON.stringify({ type: 'map', layers: [] }),
  'p.ldtk': JSON.stringify({ defs: {}, levels: [level('One', 16), level('../../Two', 40)] }),
};

test('flags give one-way layers, types of your own and bounds', () => {
  const picks = ['--layer', 'Ledges=solid:top,left', '--layer', '*/climb=true=ladder', '--type', 'ladder'];
  expect(JSON.parse(run(folderWith(files), 'a.tmx', ...picks, '--bounds').stdout)).toMatchObject({
    objects: [
      { id: 'Ledges', type: 'solid', sides: ['top', 'left'] },
      { id: 1, type: 'ladder' },
    ],
    extraTypes: ['ladder'],
    bounds: { left: 0, top: 0, right: 40, bottom: 30 },
  });
});

test('the report and the warnings go to standard error', () => {
  expect(run(folderWith(files), 'a.tmx').stderr.split('\n')).toEqual([
    'a',
    '  Layer   Type      Count  Reason',
    '  Ledges  left out      1  nothing says solid',
    '  Things  sensor        1  nothing says solid',
    expect.stringMatching(/^warning: Nothing in this level is solid/),
    '',
  ]);
});

test("bounds lie around a world where it is, and around a level in the level's own pixels", () => {
  const boundsOf = (...flags) => JSON.parse(run(folderWith(files), 'p.ldtk', '--bounds', ...flags).stdout).bounds;
  expect(boundsOf('--world')).toEqual({ left: 16, top: 5, right: 48, bottom: 11 });
  expect(boundsOf('--level', 'One')).toEqual({ left: 0, top: 0, right: 8, bottom: 6 });
});

test('--out gets every level of every file, and a key need match in only one', () => {
  const folder = folderWith(files);
  expect(run(folder, 'a.tmx', 'p.ldtk', '--out', 'out', '--layer', 'Ledges=solid')).toMatchObject({
    status: 0,
    stdout: '',
  });
  const written = readdirSync(join(folder, 'out'), { recursive: true }).filter((name) => name.endsWith('.json'));
  expect(written.sort()).toEqual(['a.json', 'p/One.json', 'p/_/_/Two.json']);
  expect(JSON.parse(readFileSync(join(folder, 'out/a.json'), 'utf8')).objects).toMatchObject([{ id: 'Ledges' }]);
});

test('the nearest Tiled project above a map gives its classes their defaults', () => {
  const projectOf = (value) =>
    JSON.stringify({ propertyTypes: [{ name: 'Barrel', useAs: ['object'], members: [{ name: 'solid', value }] }] });
  const folder = folderWith({
    'far.tiled-project': projectOf(false),
    'game/._near.tiled-project': '\0',
    'game/near.tiled-project': projectOf(true),
    'game/maps/caves/a.tmx': map(objects('<object id="1" type="Barrel"/>')),
  });
  expect(JSON.parse(run(join(folder, 'game/maps'), 'caves/a.tmx').stdout).objects).toMatchObject([{ type: 'solid' }]);
});

test.each([
  ['a.tmx --layer Ledges=solid:up', 'Must be one of "top"'],
  ['a.tmx --layer Ledges=ladder', 'No type is named "ladder"'],
  ['a.tmx p.ldtk --out out --layer Ledge=solid', 'Did you mean "Ledges"?'],
  ['a.tmx endless.tmx --out out --bounds', '"endless" has no size'],
  ['p.ldtk', 'Write them all with --out FOLDER, or give --level one of "p/One"'],
  ['p.ldtk --level ne', 'There is no level "ne"'],
  ['a.tmx maps/a.json --out out', '"out/a.json" is a map or another level already'],
  ['maps/a.json --out maps', '"maps/a.json" is a map'],
  ['a.tmx --out p.ldtk', 'Cannot write'],
  [
    'endless.tmx --max-colliders 1',
    'In "endless.tmx": More than 1 colliders in a scene (limit "colliders"). Import fewer',
  ],
])('import %s is refused with its cause, and writes nothing', (args, words) => {
  const folder = folderWith(files);
  expect(run(folder, ...args.split(' '))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
  expect(existsSync(join(folder, 'out'))).toBe(false);
});

test('a map that a worker cannot hold is not called invalid', async () => {
  const { post } = await serviceWith({ HITBOX_WORKER_MEMORY: '64', HITBOX_MAX_MILLISECONDS: '3600000' });
  const answer = await post('/v1/levels/import', { file: 'a.tmx', files: { 'a.tmx': map('<a/>'.repeat(2e6)) } });
  expect(expectProblem(answer, 'out_of_memory')).toContain('In "a.tmx"');
});
