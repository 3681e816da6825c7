import { deflateSync } from 'node:zlib';
import { seeded } from '../harness/random.ts';
import { startHitbox } from '../harness/service.ts';
import type { ImportRequest } from '../schemas/levels.ts';
import { GROWTH_HEAD, growth } from './support/growth.ts';
import { publish, table } from './support/report.ts';
import { TILE } from './support/worlds.ts';

const MAP_SIDE = 2000;
const WHOLE_CELL = `<objectgroup><object width="${TILE}" height="${TILE}"/></objectgroup>`;

function tmx(inner: string): ImportRequest {
  const sizes = `width="${MAP_SIDE}" height="${MAP_SIDE}" tilewidth="${TILE}" tileheight="${TILE}"`;
  return { file: 'map.tmx', files: { 'map.tmx': `<map orientation="orthogonal" ${sizes}>${inner}</map>` } };
}

function tiles(shapes: string): ImportRequest {
  const random = seeded(1);
  const data = deflateSync(Uint32Array.from({ length: MAP_SIDE ** 2 }, () => Number(random() < 1 / 3)));
  return tmx(`<tileset firstgid="1" tilewidth="${TILE}" tileheight="${TILE}"><tile id="0">${shapes}</tile></tileset>
    <layer name="Walls" width="${MAP_SIDE}" height="${MAP_SIDE}">
      <data encoding="base64" compression="zlib">${data.toString('base64')}</data>
    </layer>`);
}

function pickups(count: number): ImportRequest {
  const properties = '<property name="item" value="gem"/><property name="worth" type="int" value="5"/>';
  const objects = Array.from(
    { length: count },
    (_, id) =>
      `<object id="${id}" x="${id % 1000}" y="${Math.floor(id / 1000)}" width="8" height="8"><properties>${properties}</properties></object>`,
  );
  return tmx(`<objectgroup name="Pickups">${objects.join('\n')}</objectgroup>`);
}

const service = await startHitbox();
const IMPORT = `${service.origin}/v1/levels/import`;
const rows = [
  await growth(
    IMPORT,
    ['Import 2,000 by 2,000 tiles with whole-cell shapes', tiles(WHOLE_CELL)],
    ['without shapes', tiles('')],
    2,
  ),
  await growth(IMPORT, ['Import 100,000 objects', pickups(100_000)], ['10,000', pickups(10_000)], 15),
];
await service.stop();
publish('levels', table(GROWTH_HEAD, rows));
