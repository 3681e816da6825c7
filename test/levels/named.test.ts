import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../schemas/limits.ts';
import { loadLevels } from '../../src/levels/named-levels.ts';
import { WHOLE } from '../support/arbitraries.ts';
import { folderWith } from '../support/folders.ts';
import { games, MOVES, withTypeIndexes } from '../support/games.ts';
import { bitmap, crate, expectProblem, object, padded, rect, serviceWith } from '../support/service.ts';
import { map, tileset } from './tiled-files.ts';

const CAVE = readFileSync('examples/levels/cave.tmx', 'utf8');
const room = { objects: [object('hero', 0, 0), crate('crate', 1, 0)], bounds: { right: 3 } };
const step = { action: 'step', object: 'hero', dx: 1 };
const serve = (files) => serviceWith({ HITBOX_LEVELS: folderWith(files) });
const load = (files) => loadLevels(folderWith(files), DEFAULT_LIMITS);

test('levels are listed and served by their paths, and other JSON is passed over', async () => {
  const ldtk = { defs: {}, levels: [{ identifier: 'One', layerInstances: [] }] };
  const { get } = await serve({
    'a/room.json': room,
    'cave.tmx': CAVE,
    'p.ldtk': ldtk,
    'set.json': { type: 'tileset' },
    'list.json': [],
    '.git/x.json': '{',
  });
  const { levels } = (await get('/v1/levels')).json;
  expect(levels).toMatchObject([
    { name: 'a/room', objects: 2 },
    { name: 'cave', objects: 6 },
    { name: 'p/One', objects: 0 },
  ]);
  expect((await get('/v1/levels/a%2Froom')).json).toMatchObject({
    hash: levels[0].hash,
    scene: { objects: [{ id: 'hero' }, { type: 1 }] },
  });
  expectProblem(await get('/v1/levels/b'), 'not_found');
  expectProblem(await get('/v1/levels/import'), 'method_not_allowed');
});

test('a request sees its own moves only, inline and in a worker, though the files are gone', async () => {
  const folder = folderWith({ 'room.json': room });
  const { post } = await serviceWith({ HITBOX_LEVELS: folder });
  rmSync(folder, { recursive: true });
  const request = JSON.stringify({ scene: { level: 'room' }, moves: [step, step] });
  for (const body of [request, request, request.padEnd(100_000), request.padEnd(100_000)]) {
    expect((await post('/v1/scenes/move', body)).json.results).toMatchObject([
      { x: 1, pushed: ['crate'] },
      { blocked: true },
    ]);
  }
});

test('a hash insists on one version, and typeNames only rename', async () => {
  const { get, post, move } = await serve({ 'room.json': room });
  const { hash } = (await get('/v1/levels/room')).json;
  const renamed = {
    typeNames: ['pushable', 'box'],
    colliderTypes: [
      ['block', 'push'],
      ['block', 'push'],
    ],
  };
  expect((await move({ level: `room@${hash}`, ...renamed }, step)).results[0].pushed).toEqual(['crate']);
  expect(
    expectProblem(await post('/v1/scenes/move', { scene: { level: 'room@0' }, moves: [] }), 'unknown_level'),
  ).toContain(hash);
});

test('a level with changes answers as the whole scene that it stands for, in every route', async () => {
  const samples = fc.sample(games(MOVES, { frame: fc.constant(WHOLE), prepare: withTypeIndexes }), 20);
  // In the level every third object is elsewhere, every fifth is missing, and there is one too many.
  const inLevel = (objects) => objects.filter(({ id }) => id % 5 !== 0);
  const levelOf = ({ scene }) => ({
    ...scene,
    objects: [object('gone', 0, 0, 9, 9), ...inLevel(scene.objects).map((it) => (it.id % 3 ? it : { ...it, x: 1 }))],
  });
  const { ask } = await serve(Object.fromEntries(samples.map((sample, index) => [`${index}.json`, levelOf(sample)])));
  const queries = [
    { kind: 'rect', x: -5, y: -5, width: 9, height: 9 },
    { kind: 'ray', x: -9, y: -8, dx: 20, dy: 20 },
    { kind: 'nearest', x: 1, y: 1, limit: 4 },
  ];
  for (const [index, { scene, commands: moves }] of samples.entries()) {
    const named = {
      level: String(index),
      without: ['gone'],
      objects: scene.objects.filter(({ id }) => id % 3 === 0 || id % 5 === 0),
    };
    const whole = { ...scene, objects: [...inLevel(scene.objects), ...scene.objects.filter(({ id }) => id % 5 === 0)] };
    for (const [route, rest] of Object.entries({
      move: { moves },
      overlaps: {},
      query: { queries },
      render: { moves },
    })) {
      expect(await ask(`/v1/scenes/${route}`, { scene: named, ...rest })).toEqual(
        await ask(`/v1/scenes/${route}`, { scene: whole, ...rest }),
      );
    }
  }
});

test.each([
  [{ 'x/bad.json': '{"objects": [' }, /"x\/bad.json".*not JSON/],
  [{ 'bad.json': { objects: [{ id: 1, x: 0, y: 0, widht: 1 }] } }, /"bad.json": \/objects\/0\/widht/],
  [{ 'bad.json': { objects: [object(1, 0, 0), object(1, 0, 0)] } }, /"bad.json": \/objects\/1\/id/],
  [{ 'bad.tmx': CAVE.slice(0, 500) }, /"bad.tmx".*well-formed/],
  [{ 'cave.tmx': CAVE, 'cave.json': room }, /both the level "cave"/],
  [{ 'bad.json': { level: 'other', objects: [] } }, /"bad.json": A level cannot start from another/],
  [{ 'a.tmx': map('', '<tileset firstgid="1" source="set"/>'), 'set/a.png': '' }, /"set": This is not a file/],
])('a broken folder %# stops with the file and the cause', (files, message) => {
  expect(() => load(files)).toThrow(message);
});

test.each([
  ['values', { 'a.tmx': CAVE }, 'Compress the tile layers'],
  ['bodyBytes', { 'a.tmx': CAVE }, 'Compress the tile layers'],
  ['objects', { 'a.json': room }, 'Send tiles as a bitmap'],
])('a file past the limit on %s is named once, with advice', (limit, files, advice) => {
  expect(() => loadLevels(folderWith(files), { ...DEFAULT_LIMITS, [limit]: 1 })).toThrow(
    new RegExp(`^In "a.\\w+": (?!In).*limit "${limit}".*${advice}`),
  );
});

test('a .tmx wins over its own export, with a warning', () => {
  expect(load({ 'cave.tmx': CAVE, 'cave.tmj': { type: 'map' } })).toMatchObject([
    { file: 'cave.tmx', warnings: [expect.stringContaining('"cave.tmj"')] },
  ]);
});

test('two files that make the same level under one name are one level', () => {
  const empty = { type: 'map', layers: [] };
  expect(load({ 'a.json': empty, 'a.tmj': empty })).toMatchObject([{ name: 'a' }]);
});

test('a link to a folder is followed, but not in a circle', () => {
  const folder = folderWith({ 'a/room.json': room });
  symlinkSync(folderWith({ 'far.json': room }), join(folder, 'b'));
  symlinkSync(folder, join(folder, 'a/back'));
  expect(loadLevels(folder, DEFAULT_LIMITS).map(({ name }) => name)).toEqual(['a/room', 'b/far']);
});

test('a file is found, and a level is named, however the disk writes an accent', () => {
  const files = { 'é.tmx': map('', '<tileset firstgid="1" source="é.tsx"/>'), 'é.tsx': tileset() };
  const decomposed = Object.entries(files).map(([path, text]) => [path.normalize('NFD'), text]);
  expect(load(Object.fromEntries(decomposed))).toMatchObject([{ name: 'é' }]);
});

test("a level's extraTypes and rules become part of its names and its matrix", async () => {
  const level = {
    objects: [object('hero', 0, 0), object('ledge', 1, 0, 1, 1, { type: 'ledge' })],
    extraTypes: ['ledge'],
    rules: { solid: { ledge: 'block' } },
  };
  const { get, move } = await serve({ 'room.json': level });
  const { scene } = (await get('/v1/levels/room')).json;
  expect(Object.keys(scene)).toEqual(['objects', 'typeNames', 'colliderTypes']);
  expect((await move({ level: 'room', extraTypes: ['coin'] }, step)).results[0].blockedBy).toEqual(['ledge']);
});

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Ragged, with characters of one, two and four bytes, and with more than the 65,536 cells from which a bitmap is shared. */
const ROWS = many(300, (row) => (row % 10 === 9 ? '#é🧱'.repeat(100 - (row % 7)) : '.'.repeat(row % 5)));

const SCENE = {
  objects: [
    {
      id: 'map',
      x: 0,
      y: 0,
      colliders: [rect(-1, 0, 1, 300), { rows: ROWS }, { rows: ['#.', '##'], x: 20, y: 2 }, { rows: ROWS, x: 5, y: 4 }],
    },
    bitmap('hero', 3, 1, ['#.', '##']),
    ...many(60, (at) => object(at, 8 + 2 * at, 8, 1, 1, { type: 1, data: { note: `"€\n\ud800${at}` } })),
    // One layer with a tree of its own, and one that is scanned.
    ...many(40, (at) => object(`ghost ${at}`, at, 4, 1.5, 1, { layer: at < 30 ? 'mist' : 7 })),
  ],
  bounds: { right: 200 },
};

const look = { kind: 'rect', ...rect(0, 3, 40, 8) };
const moves = [
  { action: 'sweep', object: 'hero', dx: 30, dy: 20, response: 'slide' },
  { action: 'rotate', object: 'hero', turn: 'cw', kicks: [{ dy: -2 }] },
  { action: 'sweep', object: 'ghost 29', dx: 500 },
];

const REQUESTS = {
  move: { moves },
  overlaps: {},
  query: { queries: [look, { ...look, layer: 7 }, { kind: 'nearest', x: 250, y: 154, limit: 3 }] },
  render: { moves },
  run: { commands: [{ action: 'paint', object: 'map', collider: 1, column: 2, row: 9, rows: ['.x'] }, ...moves] },
};

test('every route answers of a level as of its scene, on the main thread and in a worker', async () => {
  const { ask } = await serve({ 'level.json': SCENE });
  for (const [route, rest] of Object.entries(REQUESTS)) {
    const path = `/v1/scenes/${route}`;
    const expected = await ask(path, { scene: SCENE, ...rest });
    const named = { scene: { level: 'level' }, ...rest };
    // Twice, since the first must leave no trace.
    for (const body of [named, padded(named), named, padded(named)])
      expect(await ask(path, body), route).toEqual(expected);
  }
});
