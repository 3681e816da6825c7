import { expect, test } from 'vitest';
import { boxesOf, useImporter } from './support.ts';

const { send, level, levels, fault } = useImporter();

const defs = {
  layers: [
    {
      identifier: 'Collisions',
      intGridValues: [
        { value: 5, identifier: 'mud' },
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
  'p.ldtk': { defs, levels: [{ identifier: 'One', worldX: 500, pxWid: 24, pxHei: 8, layerInstances }] },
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
    'Collisions/mud': 'sensor',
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
  expect(await fault(project(grid), { 'Collisions/lava': 0 })).toContain('"Collisions/mud"');
});

test('a level has its size', async () => {
  expect((await send(project())).json.levels).toMatchObject([{ width: 24, height: 8 }]);
});

const projectWith = (defs, layer) => ({ 'p.ldtk': { defs, levels: [{ identifier: 'One', layerInstances: [layer] }] } });

function intGrid(name, ...valueNames) {
  const intGridValues = valueNames.map((identifier, index) => ({ value: index + 1, identifier }));
  const layer = { __identifier: name, __type: 'IntGrid', ...size, intGridCsv: [1, 2, 3] };
  return projectWith({ layers: [{ identifier: name, intGridValues }] }, layer);
}

test('a value named walls is solid in any layer', async () => {
  const { objects } = await level(intGrid('IntGrid', 'grass', 'walls', 'water'));
  expect(objects).toMatchObject([{ type: 'solid', colliders: [{ rows: ['.#.'] }] }]);
});

test('ladders and lava in a solid layer are sensors, and a one-way value blocks from above', async () => {
  const { objects, warnings } = await level(intGrid('Collisions', 'oneWay', 'Ladders', 'hot_lava'));
  expect(objects[0].colliders).toMatchObject([
    { type: 'solid', sides: ['top'], rows: ['#..'] },
    { type: 'sensor', rows: ['.##'] },
  ]);
  expect(warnings).toEqual([]);
});

test('a group of values may say solid, and picks its values unless they have keys of their own', async () => {
  const intGridValuesGroups = ['Walls', 'Floors', 'Unused'].map((identifier, uid) => ({ uid, identifier }));
  const intGridValues = [0, 1, 0].map((groupUid, index) => ({ value: index + 1, identifier: `v${index}`, groupUid }));
  const files = projectWith(
    { layers: [{ identifier: 'Terrain', intGridValues, intGridValuesGroups }] },
    { __identifier: 'Terrain', __type: 'IntGrid', ...size, intGridCsv: [1, 2, 3] },
  );
  expect((await level(files)).objects).toMatchObject([{ type: 'solid', colliders: [{ rows: ['#.#'] }] }]);
  const { objects } = await level(files, { 'Terrain/Walls': 3, 'Terrain/v2': 4, 'Terrain/Unused': 5 });
  expect(objects[0].colliders).toMatchObject([
    { type: 3, rows: ['#..'] },
    { type: 4, rows: ['..#'] },
  ]);
});

test('a layer that is not square has its rows and columns the right way round', async () => {
  const wide = { __identifier: 'Walls', __cWid: 3, __cHei: 2, __gridSize: 8 };
  const gridTiles = [{ px: [16, 0] }, { px: [0, 8] }];
  for (const layer of [
    { ...wide, __type: 'Tiles', gridTiles },
    { ...wide, __type: 'IntGrid', intGridCsv: [0, 0, 1, 1, 0, 0] },
  ]) {
    expect((await level(project(layer))).objects[0].colliders[0].rows).toEqual(['..#', '#..']);
  }
  for (const px of [
    [24, 0],
    [0, 16],
    [-8, 8],
    [0, -8],
  ]) {
    expect(await fault(project({ ...wide, __type: 'Tiles', gridTiles: [{ px }] }))).toContain('outside its layer');
  }
});

test('painted walls beside a collision layer are art, and an IntGrid of walls is not', async () => {
  const painted = { __identifier: 'Wall_art', __type: 'Tiles', ...size, gridTiles: [{ px: [8, 0] }] };
  const { objects, warnings } = await level(project(painted, { ...grid, __identifier: 'Walls' }, grid));
  expect(objects.map(({ id }) => id)).toEqual(['Walls', 'Collisions']);
  expect(warnings).toEqual([expect.stringContaining('"Wall_art" is taken for art')]);
});

test('an auto-layer is reported, and warned of only if the caller asks for it', async () => {
  const files = project({ __identifier: 'Trim', __type: 'AutoLayer', autoLayerTiles: [{}, {}] }, grid);
  expect(await level(files)).toMatchObject({
    layers: [{ path: 'Trim', type: null, count: 2, reason: 'an auto-layer' }, { count: 2 }],
    warnings: [],
  });
  expect((await level(files, { Trim: 0 })).warnings).toEqual([expect.stringContaining('"Trim" is an auto-layer')]);
});

test("a layer's own tileset wins over its definition's, and solid tiles of another size are warned of", async () => {
  const tilesets = [
    { uid: 1, tileGridSize: 8 },
    { uid: 2, identifier: 'Big', tileGridSize: 16, enumTags: [{ enumValueId: 'Wall', tileIds: [0] }] },
  ];
  const gridTiles = [{ px: [0, 0], t: 0 }];
  const layer = { __identifier: 'A', __type: 'Tiles', ...size, __tilesetDefUid: 1, overrideTilesetUid: 2, gridTiles };
  expect(await level(projectWith({ tilesets }, layer))).toMatchObject({
    objects: [{ type: 'solid' }],
    warnings: [expect.stringContaining('"Big" in "A" are not drawn as their cells')],
  });
});

test.each([
  [{ ...grid, intGridCsv: [1, 0, 1.5] }, 'must hold whole numbers'],
  [{ ...grid, __type: 'Voxels' }, 'type "Voxels" is unknown'],
  [{ ...things, entityInstances: [entity('Key', { px: [null, 0] })] }, '"px" must be two numbers'],
  [{ ...things, entityInstances: [entity('Key', { __tags: [1] })] }, '"__tags" must be a list of texts'],
])('a broken layer is refused: %#', async (layer, words) => {
  expect(await fault(project(layer))).toContain(words);
});

test("an entity's name, tag or field picks it, and may make it solid", async () => {
  const fieldInstances = [{ __identifier: 'hp', __value: 3 }];
  const entityInstances = [
    entity('Wall'),
    entity('Door', { __tags: ['Solid'] }),
    entity('Rock'),
    entity('Key', { fieldInstances }),
  ];
  const files = projectWith({ entities: [{ identifier: 'Rock', tags: ['collider'] }] }, { ...things, entityInstances });
  expect((await level(files)).objects.map(({ type }) => type)).toEqual(['solid', 'solid', 'solid', 'sensor']);
  expect((await level(files, { '*/collider': 3, 'Things/hp=3': 4 })).objects).toMatchObject([
    { id: 'rock', type: 3 },
    { id: 'key', type: 4 },
  ]);
});

test("a tile's enum tag picks it, and may make it solid", async () => {
  const enumTags = [
    { enumValueId: 'Solid', tileIds: [7] },
    { enumValueId: 'Ice', tileIds: [7, 8] },
  ];
  const gridTiles = [7, 8, 9].map((t, column) => ({ px: [8 * column, 0], t }));
  const layer = { __identifier: 'Ground', __type: 'Tiles', ...size, __tilesetDefUid: 1, gridTiles };
  const files = projectWith({ tilesets: [{ uid: 1, tileGridSize: 8, enumTags }] }, layer);
  expect((await level(files)).objects).toMatchObject([{ type: 'solid', colliders: [{ rows: ['#..'] }] }]);
  expect((await level(files, { 'Ground/Ice': 3 })).objects).toMatchObject([
    { type: 3, colliders: [{ rows: ['##.'] }] },
  ]);
});

test('a field that an old project lacks is blamed on its version', async () => {
  const saved = (jsonVersion) => ({
    'p.ldtk': {
      jsonVersion,
      defs: { layers: [{ identifier: 'A', intGridValues: [{ identifier: 'x' }] }] },
      levels: [],
    },
  });
  expect(await fault(saved('0.6.2'))).toMatch(/"0.6.2", is too old. Open the project in LDtk/);
  expect(await fault(saved('1.5.3'))).toContain('"value" is missing');
});
