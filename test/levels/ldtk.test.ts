import { expect, test } from 'vitest';
import { boxesOf, useImporter } from './support.ts';

const { level, levels, fault } = useImporter();

const defs = {
  layers: [
    {
      identifier: 'Collisions',
      intGridValues: [
        { value: 5, identifier: 'water' },
        { value: 1, identifier: null },
      ],
    },
    { identifier: 'Things', __type: 'Entities' },
  ],
  entities: [{ identifier: 'Key' }, { identifier: 'Door' }, { identifier: 'Unused' }],
};
const size = { __cWid: 3, __cHei: 1, __gridSize: 8 };
const offset = { __pxTotalOffsetX: 100, __pxTotalOffsetY: -4, pxOffsetX: 1 };
const grid = { __identifier: 'Collisions', __type: 'IntGrid', ...size, ...offset, intGridCsv: [1, 0, 5] };
const entity = (name, rest) => ({
  __identifier: name,
  iid: name.toLowerCase(),
  px: [20, 30],
  __pivot: [0.5, 1],
  width: 10,
  height: 6,
  ...rest,
});
const things = {
  __identifier: 'Things',
  __type: 'Entities',
  ...offset,
  entityInstances: [
    entity('Key'),
    entity('Door', { __pivot: [0, 0], fieldInstances: [{ __identifier: 'Solid', __value: true }] }),
  ],
};
const project = (...layerInstances) => ({
  'p.ldtk': { defs, levels: [{ identifier: 'One', worldX: 500, layerInstances }] },
});

test("cells and entities lie in the level's own pixels, with layer offsets and pivots", async () => {
  const imported = await level(project(things, grid));
  expect(boxesOf(imported)).toEqual([
    [115, 20, 10, 6],
    [120, 26, 10, 6],
    [100, -4, 8, 8],
    [116, -4, 8, 8],
  ]);
  expect(imported).toMatchObject({
    name: 'p/One',
    objects: [
      { id: 'key', type: 'sensor' },
      { type: 'solid', data: { layer: 'Things', class: 'Door', properties: { Solid: true } } },
      { id: 'Collisions', type: 'solid' },
    ],
  });
});

test('a value, by number or name, or an entity picks part of a layer', async () => {
  const { objects } = await level(project(things, grid), {
    'Collisions/1': 'solid',
    'Collisions/water': 'sensor',
    'Things/Key': 'pushable',
    'Things/Unused': 0,
  });
  expect(objects).toMatchObject([
    { id: 'key', type: 'pushable' },
    {
      colliders: [
        { type: 'solid', rows: ['#..'] },
        { type: 'sensor', rows: ['..#'] },
      ],
    },
  ]);
});

test('painted tiles can be solid, but an auto-layer is decoration', async () => {
  const painted = { __identifier: 'Walls', __type: 'Tiles', ...size, gridTiles: [{ px: [8, 0] }] };
  const auto = { __identifier: 'Wall_tops', __type: 'AutoLayer', ...size, autoLayerTiles: [{ px: [0, 0] }] };
  expect(boxesOf(await level(project(painted, auto)))).toEqual([[8, 0, 8, 8]]);
});

test('levels may be in several worlds and in files of their own', async () => {
  const external = { identifier: 'One', layerInstances: null, externalRelPath: 'p/One.ldtkl' };
  const worlds = [
    { identifier: 'Day', levels: [external, { identifier: 'Two', layerInstances: [] }] },
    { identifier: 'Night', levels: [{ identifier: 'One', layerInstances: [things] }] },
  ];
  const main = { 'x/p.ldtk': { defs, levels: [], worlds } };
  const imported = await levels({ ...main, 'x/p/One.ldtkl': { layerInstances: [grid] } });
  expect(imported.map(({ name, objects }) => [name, objects.length])).toEqual([
    ['x/p/Day/One', 1],
    ['x/p/Two', 0],
    ['x/p/Night/One', 2],
  ]);
  expect(await fault(main)).toContain('Add "x/p/One.ldtkl" to "files"');
});

test('a wrong cell count or an unknown value is refused', async () => {
  expect(await fault(project({ ...grid, __cHei: 2 }))).toContain('layer "Collisions": Its size makes 6 cells');
  expect(await fault(project(grid), { 'Collisions/lava': 0 })).toContain('"Collisions/water"');
});
