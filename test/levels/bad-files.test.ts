import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useImporter } from './support.ts';
import { BYTES, base64, csv, layer, map, objects, shaped, tileset, tmx, ZSTD_BOMB, zstd } from './tiled-files.ts';

const { send, level, fault } = useImporter();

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
  ['a zlib bomb', tmx(layer(base64(deflateSync(Buffer.alloc(50e6)), 'zlib'))), 'inflates to more than'],
  ['a zstd bomb', tmx(layer(base64(ZSTD_BOMB, 'zstd'))), 'inflates to more than'],
  ['short zstd', tmx(layer(base64(zstd(BYTES), 'zstd'), 7, 1)), 'too short'],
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
