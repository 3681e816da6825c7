import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { ask, bytesOf } from '../harness/client.ts';
import { pick, seeded } from '../harness/random.ts';
import { startHitbox } from '../harness/service.ts';
import type { ImportRequest } from '../schemas/levels.ts';
import type { ReachAnswer, ReachRequest } from '../schemas/reach.ts';
import { GROWTH_HEAD, growth } from './support/growth.ts';
import { publish, table } from './support/report.ts';
import { TILE, tileMap } from './support/worlds.ts';

const MAP_SIDE = 2000;
const WHOLE_CELL = `<objectgroup><object width="${TILE}" height="${TILE}"/></objectgroup>`;

/** A maze without loops, dug depth first. Its corridors and walls are one tile wide. */
function mazeRows(side: number): string[] {
  const random = seeded(side);
  const cells = Array.from({ length: side }, () => Array<string>(side).fill('#'));
  const isUndug = (column: number, row: number): boolean =>
    Math.min(column, row) > 0 && Math.max(column, row) < side - 1 && cells[row][column] === '#';
  cells[1][1] = '.';
  for (const path = [[1, 1]]; path.length > 0; ) {
    const [column, row] = path[path.length - 1];
    const ways = [
      [column + 2, row],
      [column - 2, row],
      [column, row + 2],
      [column, row - 2],
    ].filter(([x, y]) => isUndug(x, y));
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    const [x, y] = pick(random, ways);
    cells[y][x] = '.';
    cells[(y + row) / 2][(x + column) / 2] = '.';
    path.push([x, y]);
  }
  return cells.map((row) => row.join(''));
}

/** A player exactly as wide as the corridors, and a key in the far corner. */
function maze(side: number): ReachRequest {
  const far = (side - 3) * TILE;
  const player = { id: 'player', x: TILE, y: TILE, width: TILE, height: TILE };
  const key = { id: 'key', x: far, y: far, width: TILE, height: TILE, type: 'sensor' };
  return { scene: { objects: [tileMap(mazeRows(side)), player, key] }, object: player.id };
}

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
const [REACH, IMPORT] = ['/v1/scenes/reach', '/v1/levels/import'].map((route) => service.origin + route);
const mazes = [maze(316), maze(1000)];
for (const request of mazes) {
  const answer: ReachAnswer = JSON.parse(String((await ask(REACH, bytesOf(request))).body));
  assert.deepEqual([answer.enclosed, answer.reached], [true, ['key']]);
}
const rows = [
  await growth(REACH, ['`reach` in a maze of 1,000 by 1,000 tiles', mazes[1]], ['316 by 316', mazes[0]], 15),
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
