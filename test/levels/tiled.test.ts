import { deflateSync, gzipSync } from 'node:zlib';
import { compress as zstd } from '@foxglove/wasm-zstd';
import { describe, expect, test } from 'vitest';
import { boxesOf, useImporter } from './support.ts';
import {
  BYTES,
  base64,
  csv,
  D,
  GIDS,
  H,
  layer,
  map,
  objects,
  shaped,
  tileset,
  tmj,
  tmx,
  V,
  ZSTD_WITH_CHECKSUM,
} from './tiled-files.ts';

const { level, send } = useImporter();

describe('tile layers', () => {
  test.each([
    ['CSV', csv(...GIDS)],
    ['base64', base64(BYTES)],
    ['zlib', base64(deflateSync(BYTES), 'zlib')],
    ['gzip', base64(gzipSync(BYTES), 'gzip')],
    ['zstd', base64(ZSTD_WITH_CHECKSUM, 'zstd')],
    ['zstd in two frames', base64(Buffer.concat([zstd(BYTES.subarray(0, 9)), zstd(BYTES.subarray(9))]), 'zstd')],
    ['tile elements', `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`],
  ])('%s gives a bitmap', async (_, data) => {
    const colliders = [{ x: 0, y: 0, rows: ['#.#', '.##'], cellWidth: 10, cellHeight: 10 }];
    expect(await level(tmx(layer(data, 3, 2)))).toEqual({
      name: 'a',
      objects: [{ id: 'Walls', x: 0, y: 0, type: 'solid', colliders }],
      layers: [{ path: 'Walls', type: 'solid', count: 4, reason: 'named "Walls"' }],
      warnings: [],
    });
  });

  test('zstd of several blocks is read whole', async () => {
    const gids = Uint32Array.from({ length: 200 * 200 }, (_, index) => Number(index % 23 === 0 || index % 201 === 0));
    const { objects } = await level(tmx(layer(base64(zstd(new Uint8Array(gids.buffer)), 'zstd'), 200, 200)));
    expect(objects[0].colliders[0].rows.join('')).toBe([...gids].map((gid) => '.#'[gid]).join(''));
  });

  test('chunks may lie anywhere, and offsets add up through groups', async () => {
    const chunks =
      '<data encoding="csv"><chunk x="-16" y="-2" width="2" height="1">0,1</chunk><chunk x="9000" y="0" width="1" height="1">1</chunk></data>';
    const groups = `<group name="A" offsetx="0.5" visible="0"><group name="B" offsetx="1" offsety="-3">${layer(chunks)}</group></group>`;
    const imported = await level(tmx(groups + layer('<data encoding="csv"/>'), tileset(), 'infinite="1"'));
    expect(imported.objects.map(({ id }) => id)).toEqual(['A/B/Walls', 'Walls']);
    expect(boxesOf(imported)).toEqual([
      [-148.5, -23, 10, 10],
      [90001.5, -3, 10, 10],
    ]);
  });

  test("cells need not be square, and a layer has its group's offset on both axes", async () => {
    const chunk = '<data encoding="csv"><chunk x="2" y="3" width="1" height="1">1</chunk></data>';
    const text = map(`<group offsetx="1" offsety="2">${layer(chunk)}</group>`, tileset(), 'infinite="1"');
    const imported = await level({ 'a.tmx': text.replaceAll('tileheight="10"', 'tileheight="4"') });
    expect(boxesOf(imported)).toEqual([[21, 14, 10, 4]]);
  });

  test.each([
    [0, [1, 2, 3, 4]],
    [H, [6, 2, 3, 4]],
    [V, [1, 4, 3, 4]],
    [D, [2, 1, 4, 3]],
    [D + H, [4, 1, 4, 3]],
    [D + H + V + 0x10000000, [4, 6, 4, 3]],
  ])('a collision shape follows the flips %d', async (flips, box) => {
    expect(boxesOf(await level(tmx(layer(csv(flips + 1)), tileset(shaped))))).toEqual([box]);
  });

  test.each([
    ['stands on the bottom-left of its cell', 1, '', '', [1, -18, 3, 4]],
    ['still does when it is turned', D + H + 1, '', '', [24, -9, 4, 3]],
    ['is shifted by tileoffset', 1, '<tileoffset x="5" y="-1"/>', '', [6, -19, 3, 4]],
    ['is scaled to the grid if the tileset says so', 1, '', 'tilerendersize="grid"', [0.5, 0.666667, 1.5, 1.333333]],
    [
      'has its offset scaled too',
      1,
      '<tileoffset x="2" y="3"/>',
      'tilerendersize="grid"',
      [1.5, 1.666667, 1.5, 1.333333],
    ],
  ])('an oversized tile %s', async (_, gid, inner, attributes, box) => {
    expect(
      boxesOf(await level(tmx(layer(csv(gid)), tileset(inner + shaped, attributes, 'tilewidth="20" tileheight="30"')))),
    ).toEqual([box]);
  });

  test('JSON from before Tiled 1.2 has its tiles and properties keyed', async () => {
    const tiles = { 0: { objectgroup: { objects: [{ x: 1, y: 2, width: 3, height: 4 }] } } };
    const old = {
      orientation: 'orthogonal',
      tilewidth: 10,
      tileheight: 10,
      tilesets: [{ firstgid: 1, tilewidth: 10, tileheight: 10, tiles, tileproperties: { 1: { collides: 'true' } } }],
      layers: [
        { type: 'tilelayer', name: 'A', width: 3, height: 1, data: [1, 2, 3] },
        { type: 'tilelayer', name: 'B', width: 1, height: 1, data: [3], properties: { solid: true } },
      ],
    };
    const imported = await level({ 'old.json': old });
    expect(boxesOf(imported)).toEqual([
      [10, 0, 10, 10],
      [1, 2, 3, 4],
      [0, 0, 10, 10],
    ]);
  });
});

describe('objects', () => {
  test.each([
    ['', [100, 60, 20, 40]],
    ['objectalignment="topleft"', [100, 100, 20, 40]],
    ['objectalignment="center"', [90, 80, 20, 40]],
    ['objectalignment="bottom"', [90, 60, 20, 40]],
    ['objectalignment="right"', [80, 80, 20, 40]],
  ])('a tile object is anchored as its tileset says: %s', async (attributes, box) => {
    const inner = objects(`<object id="1" gid="${H + 1}" x="100" y="100" width="20" height="40"/>`);
    expect(boxesOf(await level(tmx(inner, tileset('', attributes))))).toEqual([box]);
  });

  test.each([
    ['width="4" height="2" rotation="-270"/>', [8, 10, 2, 4], undefined],
    ['gid="1" rotation="90"/>', [10, 10, 10, 10], undefined],
    ['width="4" height="0" rotation="60"/>', [10, 10, 2, 3.464102], 'turned by 60°'],
    ['width="9" height="9"><polygon points="0,0 -2,3 1,1"/></object>', [8, 10, 3, 3], 'a polygon'],
    ['width="4" height="2"><capsule/></object>', [10, 10, 4, 2], 'a capsule'],
    ['><point/></object>', [10, 10, 0, 0], undefined],
  ])('%s has its box', async (rest, box, really) => {
    const imported = await level(tmx(objects(`<object id="7" name="it" x="10" y="10" ${rest}`)), { Things: 0 });
    expect(boxesOf(imported)).toEqual([box]);
    expect(imported.warnings).toEqual(
      really ? [expect.stringContaining(`Object 7 "it" in "Things" is ${really}`)] : [],
    );
  });

  test("an instance has its template's values and tileset, unless it has its own", async () => {
    const typed = (inner) => `<properties>${inner}</properties>`;
    const own = typed('<property name="hp" type="int" value="2"/><property name="note">a &lt;\nb</property>');
    const imported = await level({
      'maps/a.tmx': map(
        objects(
          `<object id="1" template="../t/key.tx" y="50">${own}</object><object id="2" template="../t/key.tx" gid="1" y="50"/>`,
        ),
      ),
      't/key.tx': `<template><tileset firstgid="1" source="big.tsx"/><object name="key" class="Item" gid="1">${typed('<property name="hp" type="int" value="1"/><property name="solid" type="bool" value="true"/>')}</object></template>`,
      't/big.tsx':
        '<tileset tilewidth="1" tileheight="1"><tile id="0"><image width="30" height="20"/></tile></tileset>',
    });
    expect(boxesOf(imported)).toEqual([
      [0, 30, 30, 20],
      [0, 40, 10, 10],
    ]);
    expect(imported.objects[0]).toMatchObject({
      id: 1,
      type: 'solid',
      data: { layer: 'Things', name: 'key', class: 'Item', properties: { hp: 2, solid: true, note: 'a <\nb' } },
    });
  });

  test.each([
    ['class="coin"', { data: { class: 'coin' } }],
    ['type="coin"', { data: { class: 'coin' } }],
    ['type="" name=""', { data: { class: 'wall', name: 'block' } }],
    ['width="0" height="0"', { width: 4, height: 6 }],
    ['width="9"', { width: 4, height: 6 }],
    ['width="9" height="8"', { width: 9, height: 8 }],
  ])('an instance with %s is as in Tiled', async (attributes, expected) => {
    for (const field of ['type', 'class']) {
      const template = `<template><object name="block" ${field}="wall" width="4" height="6"/></template>`;
      const files = { ...tmx(objects(`<object id="1" template="t.tx" ${attributes}/>`)), 't.tx': template };
      expect((await level(files)).objects).toMatchObject([expected]);
    }
  });

  test("an instance's own shape takes the place of its template's", async () => {
    const imported = await level({
      ...tmx(objects('<object id="1" template="t.tx"><polyline points="0,0 5,0"/></object>')),
      't.tx': '<template><object><polygon points="0,0 9,0 9,9 0,9"/></object></template>',
    });
    expect(boxesOf(imported)).toEqual([[0, 0, 5, 0.000001]]);
  });

  test('typed properties are the same plain values from XML as from JSON', async () => {
    const xml = `<property name="keys" type="list"><item type="float" value="1.5"/><item type="list"><item value="a"/></item></property>
      <property name="loot" type="class"><properties><property name="rare" type="bool" value="false"/></properties></property>`;
    const items = [
      { type: 'float', value: 1.5 },
      { type: 'list', value: [{ type: 'string', value: 'a' }] },
    ];
    const json = [
      { name: 'keys', type: 'list', value: items },
      { name: 'loot', type: 'class', value: { rare: false } },
    ];
    for (const files of [
      tmx(objects(`<object id="1"><properties>${xml}</properties></object>`)),
      tmj({ type: 'objectgroup', objects: [{ id: 1, properties: json }] }),
    ]) {
      expect((await level(files)).objects[0].data.properties).toEqual({ keys: [1.5, ['a']], loot: { rare: false } });
    }
  });

  test('an object without an id is numbered by its place in the scene', async () => {
    const imported = await level(tmx(layer(csv(1)) + objects('<object/><object/>')));
    expect(imported.objects.map(({ id }) => id)).toEqual(['Walls', 'Things#1', 'Things#2']);
  });

  test('a path that is too long for an id is cut short, with a warning', async () => {
    const { objects, warnings } = await level(tmx(layer(csv(1), 1, 1, 'Walls'.repeat(300))));
    expect([objects[0].id, warnings]).toEqual([
      expect.stringMatching(/^Walls\w+#2$/),
      [expect.stringContaining('too long')],
    ]);
  });

  test('where ids clash, an object keeps its own and a layer gets a suffix', async () => {
    const imported = await level(tmx(layer(csv(1), 1, 1, '1') + objects('<object id="1"/>')), { '*': 0 });
    expect(imported.objects.map(({ id }) => id)).toEqual(['1#2', 1]);
  });
});

test('a finite map has its size in pixels, and an infinite one has none', async () => {
  const sizeOf = async (attributes) => (await send(tmx('', '', attributes))).json.levels[0];
  expect(await sizeOf('width="3" height="2"')).toMatchObject({ width: 30, height: 20 });
  expect(await sizeOf('width="3" height="2" infinite="1"')).not.toHaveProperty('width');
});

test.each([':/automap-tiles.tsx', 'qrc:/automap-tiles.tsx'])('%s is built in', async (source) => {
  const rule = tmx(layer(csv(2), 1, 1, 'input_Ground'), `<tileset firstgid="1" source="${source}"/>`);
  expect((await level(rule)).objects).toEqual([]);
});
