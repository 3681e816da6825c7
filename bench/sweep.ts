import assert from 'node:assert/strict';
import bump from 'bump-ts';
import { DEFAULT_LIMITS } from '../schemas/limits.ts';
import type { Sweep } from '../schemas/moves.ts';
import type { SceneObject } from '../schemas/scene.ts';
import { built } from './support/built.ts';
import { interleaved, progress } from './support/measure.ts';
import { seeded } from './support/random.ts';
import { atLeast, figure, publish, table } from './support/report.ts';
import { TILE, tileMap, walledRows } from './support/worlds.ts';

const { Budget } = await built<typeof import('../src/engine/budget.ts')>('src/engine/budget.js');
const { loadScene } = await built<typeof import('../src/engine/scene/load-scene.ts')>('src/engine/scene/load-scene.js');
const { makeMoves } = await built<typeof import('../src/engine/movement/moves.ts')>('src/engine/movement/moves.js');

const SLIDES = 100_000;
const BATCH = 1000;
const TILES = 10_000;
const SIDE = 200;
const HERO = { id: 'hero', x: (SIDE / 2) * TILE + 1, y: (SIDE / 2) * TILE + 1, width: 12, height: 12 };

const random = seeded(4);
const inner = new Set<number>();
const within = (): number => 1 + Math.floor(random() * (SIDE - 2));
while (inner.size < TILES - 4 * (SIDE - 1)) {
  const [column, row] = [within(), within()];
  if (column !== SIDE / 2 && row !== SIDE / 2) inner.add(row * SIDE + column);
}
const rows = walledRows(SIDE, (column, row) => inner.has(row * SIDE + column));
const tiles = rows.flatMap((cells, row) =>
  [...cells].flatMap((cell, column) =>
    cell === '#' ? [{ id: `${column},${row}`, x: column * TILE, y: row * TILE, width: TILE, height: TILE }] : [],
  ),
);
const upToTile = (): number => Math.round((2 * random() - 1) * TILE * 1000) / 1000;
const moves = Array.from(
  { length: SLIDES },
  (): Sweep => ({ action: 'sweep', object: HERO.id, dx: upToTile(), dy: upToTile(), response: 'slide' }),
);

/** How many slides were blocked, by contestant: a check that they do like work. */
const blocked = new Map<string, number>();

function slidesPerSecond(name: string, slide: () => number): number {
  const startedAt = performance.now();
  blocked.set(name, slide());
  return SLIDES / ((performance.now() - startedAt) / 1000);
}

/** Each batch's results are dropped once they are counted, as each of bump-ts's is. */
function hitbox(name: string, walls: SceneObject[], batchSize: number): number {
  const scene = loadScene({ objects: [HERO, ...walls] }, new Budget(DEFAULT_LIMITS), new Map());
  return slidesPerSecond(name, () => {
    let count = 0;
    for (let start = 0; start < SLIDES; start += batchSize) {
      for (const result of makeMoves(scene, moves.slice(start, start + batchSize), false))
        count += Number(result.blocked);
    }
    return count;
  });
}

function bumpTs(): number {
  const world = bump.default.newWorld(4 * TILE);
  for (const { id, x, y, width, height } of [HERO, ...tiles]) world.add(id, x, y, width, height);
  return slidesPerSecond('bump-ts', () => {
    let { x, y } = HERO;
    let count = 0;
    for (const { dx = 0, dy = 0 } of moves) {
      const result = world.move(HERO.id, x + dx, y + dy);
      ({ x, y } = result);
      count += Number(result.collisions.length > 0);
    }
    return count;
  });
}

progress(`${SLIDES} slides among ${tiles.length} tiles`);
const race = (batchSize: number) =>
  interleaved(
    {
      bump: bumpTs,
      bitmap: () => hitbox('bitmap', [tileMap(rows)], batchSize),
      objects: () => hitbox('objects', tiles, batchSize),
    },
    11,
    2,
  );
const rates = await race(BATCH);
// Afterwards, because V8 learns from kept results to put all later ones into its old generation.
const kept = await race(SLIDES);
assert.equal(blocked.get('bitmap'), blocked.get('objects'));
const row = (name: string, key: string, rate: number): string[] => [
  name,
  figure(rate),
  `${Math.round((100 * (blocked.get(key) ?? 0)) / SLIDES)}%`,
];
publish(
  'sweep',
  table(
    ['Contestant', 'Slides a second', 'Blocked', 'Ratio', 'Target'],
    [
      [...row('bump-ts', 'bump-ts', rates.bump), '1', ''],
      [...row('Hitbox, tiles as a bitmap', 'bitmap', rates.bitmap), ...atLeast(rates.bitmap / rates.bump, 6)],
      [...row('Hitbox, tiles as objects', 'objects', rates.objects), ...atLeast(rates.objects / rates.bump, 3)],
      [...row('Bitmap, all results kept', 'bitmap', kept.bitmap), figure(kept.bitmap / kept.bump), ''],
      [...row('Objects, all results kept', 'objects', kept.objects), figure(kept.objects / kept.bump), ''],
    ],
  ),
);
