import { expect, test } from 'vitest';
import { boxesOf, useImporter } from './support.ts';
import { csv, layer, tmx } from './tiled-files.ts';

const { service } = useImporter();

const cell = { __cWid: 1, __cHei: 1, __gridSize: 8, __pxTotalOffsetX: 2 };
const walls = { __identifier: 'Walls', __type: 'IntGrid', ...cell, intGridCsv: [1] };
const keyIn = (iid) => ({
  __identifier: 'Things',
  __type: 'Entities',
  entityInstances: [{ __identifier: 'Key', iid, px: [1, 3], __pivot: [0, 0], width: 4, height: 4 }],
});
const level = (identifier, pxWid, pxHei, rest?) => ({
  identifier,
  worldX: -1,
  worldY: -1,
  pxWid,
  pxHei,
  layerInstances: [walls, keyIn(`key ${identifier}`)],
  ...rest,
});
const free = [level('A', 32, 16, { worldX: -32, worldY: 8 }), level('B', 16, 40, { worldX: 64, worldY: 4 })];

async function imported(project, options?) {
  const files = { 'p.ldtk': JSON.stringify({ defs: {}, ...project }) };
  return (await service.ask('/v1/levels/import', { file: 'p.ldtk', files, ...options })).levels;
}
const framesOf = (levels) => levels.map(({ name, x, y, width, height }) => `${name} ${[x, y, width, height]}`);

test.each([
  ['LinearHorizontal', ['p/A 0,0,32,16', 'p/B 32,0,16,40', 'p/C 48,0,8,8'], 'p 0,0,56,40'],
  ['LinearVertical', ['p/A 0,0,32,16', 'p/B 0,16,16,40', 'p/C 0,56,8,8'], 'p 0,0,32,64'],
  ['GridVania', ['p/A -32,8,32,16', 'p/B 64,4,16,40', 'p/C -1,-1,8,8'], 'p -32,-1,112,45'],
])(
  'the levels of a %s layout know their places, and the world is the box around them',
  async (worldLayout, each, all) => {
    const project = { worldLayout, levels: [...free, level('C', 8, 8)] };
    expect(framesOf(await imported(project))).toEqual(each);
    expect(framesOf(await imported(project, { world: true }))).toEqual([all]);
  },
);

test("a world is one scene in the world's coordinates, whose layers are still picked by name", async () => {
  const layers = { Walls: 'solid', 'Things/Key': 'sensor' };
  const [world] = await imported({ levels: free }, { world: true, layers });
  expect(world.scene.objects.map(({ id }) => id)).toEqual(['A/Walls', 'key A', 'B/Walls', 'key B']);
  expect(boxesOf(world.scene)).toEqual([
    [-30, 8, 8, 8],
    [-31, 11, 4, 4],
    [66, 4, 8, 8],
    [65, 7, 4, 4],
  ]);
  expect(world.scene.objects[3].data).toMatchObject({ level: 'B', layer: 'Things' });
  expect(world.layers.map(({ path }) => path)).toEqual(['A/Walls', 'A/Things', 'B/Walls', 'B/Things']);
});

test("a depth other than 0 is the objects' layer, in a world only", async () => {
  const levels = [level('A', 8, 8, { worldDepth: 0 }), level('B', 8, 8, { worldDepth: -1 })];
  const layersOf = ({ scene }) => scene.objects.map(({ layer }) => layer);
  expect((await imported({ levels }, { world: true })).flatMap(layersOf)).toEqual([undefined, undefined, -1, -1]);
  expect((await imported({ levels })).flatMap(layersOf)).toEqual(Array(4).fill(undefined));
});

test('each of several worlds has its own name and layout, and an only one is the project', async () => {
  const row = { identifier: 'Row', worldLayout: 'LinearHorizontal', levels: free };
  const worlds = [row, { identifier: 'Free', worldLayout: 'Free', levels: free }, { identifier: 'Void', levels: [] }];
  expect(framesOf(await imported({ worldLayout: null, levels: [], worlds }, { world: true }))).toEqual([
    'p/Row 0,0,48,40',
    'p/Free -32,4,112,40',
    'p/Void 0,0,0,0',
  ]);
  expect(framesOf(await imported({ levels: [], worlds: [row] }, { world: true }))).toEqual(['p 0,0,48,40']);
});

test('whether walls are art is decided level by level', async () => {
  const painted = { ...cell, __identifier: 'Wall', __type: 'Tiles', gridTiles: [{ px: [0, 0] }] };
  const levels = [
    level('A', 8, 8, { layerInstances: [painted, { ...walls, __identifier: 'Collisions' }] }),
    level('B', 8, 8, { layerInstances: [painted] }),
  ];
  const [{ scene }] = await imported({ levels }, { world: true });
  expect(scene.objects.map(({ id }) => id)).toEqual(['A/Collisions', 'B/Wall']);
});

test('a Tiled map is the same with `world` as without', async () => {
  const request = { file: 'a.tmx', files: tmx(layer(csv(1))) };
  expect(await service.ask('/v1/levels/import', { ...request, world: true })).toEqual(
    await service.ask('/v1/levels/import', request),
  );
});
