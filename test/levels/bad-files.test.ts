import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { importLevels } from '../../src/levels/index.ts';
import { useImporter } from './support.ts';
import {
  BYTES,
  base64,
  csv,
  layer,
  map,
  objects,
  shaped,
  tileset,
  tileWith,
  tmj,
  tmx,
  ZSTD_BOMB,
  ZSTD_WITH_CHECKSUM,
} from './tiled-files.ts';

const { service, send, level, fault } = useImporter();

const external = (source) => tmx(layer(csv(1)), `<tileset firstgid="1" source="${source}"/>`);

test('a BOM, CRLF, backslashes and other scripts import like clean files', async () => {
  const text = map(layer(csv(1), 1, 1, '壁'), '<tileset firstgid="1" source="..\\タイル\\é.tsx"/>');
  const files = {
    '.\\карты\\a.tmx': `\ufeff${text.replaceAll('\n', '\r\n')}`,
    ['タイル/é.tsx'.normalize('NFD')]: `\ufeff${tileset(shaped)}`,
  };
  expect(await level(files)).toMatchObject({ name: 'карты/a', objects: [{ id: '壁', colliders: [{ width: 3 }] }] });
});

test.each([
  ['a missing tileset', external('tiles/set.tsx'), 'Add "tiles/set.tsx" to "files"'],
  ['a missing template', tmx(objects('<object id="1" template="t.tx"/>')), 'The template "t.tx" is missing'],
  ['a path that climbs out', external('../package.json'), 'leads out of "files"'],
  ['an absolute path', external('C:\\tiles\\set.tsx'), 'leads out of "files"'],
  ['truncated XML', { 'a.tmx': map(layer(csv(1))).slice(0, -6) }, 'well-formed'],
  ['an empty file', { 'a.tmx': '' }, 'is empty'],
  ['truncated JSON', { 'a.tmj': '{"type":' }, 'In "a.tmj": This is not JSON'],
  ['entities', { 'a.tmx': '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map name="&b;"/>' }, 'entities'],
  [
    'too few cells',
    tmx(layer(csv(1, 1), 3, 1)),
    'layer "Walls": Its width and height make 3 cells, but its data has 2',
  ],
  ['too many cells', tmx(layer(base64(BYTES), 5, 1)), 'has 6'],
  ['a cell that is no number', tmx(layer(csv('x'))), 'Cell 0'],
  ['a zlib bomb', tmx(layer(base64(deflateSync(Buffer.alloc(50e6)), 'zlib'))), 'holds more than the 1 cells'],
  ['a zstd bomb', tmx(layer(base64(ZSTD_BOMB, 'zstd'))), 'holds more than the 1 cells'],
  ['short zstd', tmx(layer(base64(ZSTD_WITH_CHECKSUM, 'zstd'), 7, 1)), 'make 7 cells, but its data has 6'],
  [
    'zstd with a wrong checksum',
    tmx(layer(base64(Buffer.from(ZSTD_WITH_CHECKSUM).fill(2, 9, 10), 'zstd'), 3, 2)),
    'is corrupt',
  ],
  ['zlib that is cut short', tmx(layer(base64(deflateSync(BYTES).subarray(0, -2), 'zlib'), 3, 2)), 'is corrupt'],
  ['an unknown compression', tmx(layer(base64(BYTES, 'lzma'), 3, 2)), 'The compression "lzma" is unknown'],
  ['an unknown encoding', tmx(layer('<data encoding="hex">01</data>')), 'The encoding "hex" is unknown'],
  ['data that is not base64', tmx(layer('<data encoding="base64">AQ*AAAA==</data>')), 'not base64'],
  ['a gid past 32 bits', tmx(objects('<object id="1" gid="4294967297"/>')), '"gid" is not a tile id'],
  ['a cell past 32 bits', tmx(layer(csv(2 ** 32 + 1))), 'Cell 0 is not a tile id'],
  ['a tile of no tileset', tmx(layer(csv(1)), ''), 'Tile 1 belongs to no tileset'],
  ['a map as a tileset', external('a.tmx'), '"a.tmx" is no tileset'],
  ['a map as a template', tmx(objects('<object id="1" template="a.tmx"/>')), '"a.tmx" is no template'],
  [
    'null for a coordinate',
    tmj({ type: 'objectgroup', objects: [{ id: 1, x: null }] }),
    'object 1: "x" must be a number',
  ],
  ['null for an offset', tmj({ type: 'objectgroup', offsety: null }), '"offsety" must be a number'],
  ['an unknown type of layer', tmj({ type: 'voxels' }), 'type "voxels" is unknown'],
  ['two files at one path', { ...tmx(''), './a.tmx': '<map/>' }, 'Another of the files is "a.tmx" too'],
  ['a broken Tiled project', { ...tmx(''), 'g.tiled-project': '{' }, 'In "g.tiled-project": This is not JSON'],
  ['an isometric map', { 'a.tmx': '<map orientation="isometric"/>' }, 'orthogonal'],
  ['a tileset', { 'a.tsx': tileset() }, 'neither a Tiled map nor'],
  ['an object out of range', tmx(objects('<object id="1" x="2e9"/>')), 'The object 1 reaches beyond ±1e9'],
  ['an object too wide', tmx(objects('<object id="1" x="-9e8" width="18e8"/>')), 'beyond ±1e9'],
  ['a layer out of range', tmx(`<group offsetx="999999995">${layer(csv(1))}</group>`), 'The object "/Walls" reaches'],
  ['an empty layer out of range', tmx(`<group offsety="-2e9">${layer(csv(0))}</group>`), 'beyond ±1e9'],
  [
    'a shape on a tile without size',
    tmx(layer(csv(1)), tileset(shaped, '', 'tilewidth="0" tileheight="0"')),
    'no valid size',
  ],
  ['a tag that is not closed', tmx('\n<group>'), 'line 3: unexpected close tag'],
])('%s is refused', async (_, files, words) => {
  expect(await fault(files)).toContain(words);
});

test.each([
  ['cells', tmx(layer(csv(1), 100_000, 100_000))],
  ['depth', tmx('<group>'.repeat(64) + '</group>'.repeat(64))],
  ['depth', tmx('<group>'.repeat(100_000) + '</group>'.repeat(100_000))],
])('a map past the limit on %s is refused by name', async (limit, files) => {
  expect((await send(files)).json).toMatchObject({ code: 'limit_exceeded', limit });
});

test.each([
  ['colliders', 'fewer collision shapes'],
  ['objects', 'Import fewer layers'],
  ['cells', 'Import fewer layers'],
  ['results', 'Import fewer layers'],
  ['values', 'Compress the tile layers'],
])('past the limit on %s, an import gets advice that it can follow', (limit, advice) => {
  const files = tmx(layer(csv(1, 1, 1, 2, 2, 2), 6).repeat(7), tileset(shaped));
  expect(() => importLevels({ file: 'a.tmx', files }, { limits: { [limit]: 6 } })).toThrow(
    new RegExp(`limit "${limit}".*${advice}`),
  );
});

test.each([
  ['XML', map(''), 'wrap its text'],
  ['JSON', JSON.stringify(tmj()['a.tmj']), 'wrap its text'],
  ['a file that is not text', JSON.stringify({ file: 'a.tmj', files: tmj() }), 'as one string'],
])('a map that is sent as it is, as %s, is told how to send it', async (_, body, words) => {
  const answer = await fetch(`${service.origin}/v1/levels/import`, { method: 'POST', body });
  expect([answer.status, (await answer.json()).detail]).toEqual([400, expect.stringContaining(words)]);
});

test('the text of a map in place of its path is told where it belongs', () => {
  expect(() => importLevels({ file: map(''), files: {} })).toThrow('Put it in "files" under a name');
});

test('each rect of a shape counts against the limit on colliders', () => {
  const files = tmx(layer(csv(1, 1), 2), tileset(tileWith('<object><polyline points="0,0 5,0 5,5"/></object>')));
  const importWith = (colliders) => () => importLevels({ file: 'a.tmx', files }, { limits: { colliders } });
  expect(importWith(4)).not.toThrow();
  expect(importWith(3)).toThrow('limit "colliders"');
});
