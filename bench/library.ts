import assert from 'node:assert/strict';
import bump from 'bump-ts';
import type { MoveResult, NamedLevel } from '../src/api/engine.ts';
import { bundleSizeTable } from './library/bundle-size.ts';
import { HERO, ROWS, SLIDES, TILES } from './library/tile-world.ts';
import { built } from './support/built.ts';
import { interleaved, progress } from './support/measure.ts';
import { atLeast, figure, publish, table } from './support/report.ts';
import { TILE, tileMap } from './support/worlds.ts';

const { move } = await built<typeof import('../src/api/engine.ts')>('src/api/engine.js');

const levels: NamedLevel[] = [
  { name: 'bitmap', hash: '', scene: { objects: [tileMap(ROWS)] } },
  { name: 'objects', hash: '', scene: { objects: TILES } },
];
const world = bump.default.newWorld(4 * TILE);
for (const { id, x, y, width, height } of [HERO, ...TILES]) world.add(id, x, y, width, height);

// Each of these makes all slides, and returns how many were blocked.

function withBump(): number {
  let { x, y } = HERO;
  let blocked = 0;
  world.update(HERO.id, x, y);
  for (const { dx = 0, dy = 0 } of SLIDES) {
    const result = world.move(HERO.id, x + dx, y + dy);
    ({ x, y } = result);
    blocked += Number(result.collisions.length > 0);
  }
  return blocked;
}

/** As a game's loop does: the hero that one call returns goes into the next. */
function callForEach(level: string): number {
  let hero = HERO;
  let blocked = 0;
  for (const slide of SLIDES) {
    const [result] = move({ scene: { level, objects: [hero] }, moves: [slide] }, { levels }).results;
    hero = { ...HERO, x: result.x, y: result.y };
    blocked += Number(result.blocked);
  }
  return blocked;
}

function oneCall(level: string, options?: { events: boolean }): number {
  const { results } = move({ scene: { level, objects: [HERO] }, moves: SLIDES, ...options }, { levels });
  return results.reduce((count: number, { blocked }: MoveResult) => count + Number(blocked), 0);
}

async function race(what: string, slide: () => number, least?: number): Promise<string[]> {
  progress(what);
  const rateOf = (contestant: () => number) => (): number => {
    const startedAt = performance.now();
    contestant();
    return (1000 * SLIDES.length) / (performance.now() - startedAt);
  };
  const { hitbox, peer } = await interleaved({ hitbox: rateOf(slide), peer: rateOf(withBump) }, 21, 5);
  // The two settle corners differently, so their ways part. Their work is alike if as many slides meet a wall.
  assert(Math.abs(slide() / withBump() - 1) < 0.1);
  return [what, figure(hitbox), figure(peer), ...(least ? atLeast(hitbox / peer, least) : [figure(hitbox / peer), ''])];
}

const rows = [
  await race('One slide a call', () => callForEach('bitmap'), 1.5),
  await race('20,000 slides in one call', () => oneCall('bitmap'), 2.5),
  await race('The same with `events: false`', () => oneCall('bitmap', { events: false }), 5),
  await race('One slide a call, each tile an object', () => callForEach('objects')),
  await race('20,000 in one call, each tile an object', () => oneCall('objects')),
];
publish('library', table(['Work', 'Slides a second', 'bump-ts', 'Ratio', 'Target'], rows), await bundleSizeTable());
