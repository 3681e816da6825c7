// One race against bump-ts, named by the first argument. It has a process of its own, as a game has: V8 tunes itself to
// whether results are dropped at once or kept by the thousand, and stays so.
import assert from 'node:assert/strict';
import bump from 'bump-ts';
import type { MoveResult, NamedLevel, SceneObject } from '../../src/api/engine.ts';
import { built } from '../support/built.ts';
import { interleaved } from '../support/measure.ts';
import { TILE, tileMap } from '../support/worlds.ts';
import { HERO, ROWS, SLIDES, TILES } from './tile-world.ts';

export interface Race {
  readonly tiles: 'bitmap' | 'objects';
  readonly calls: 'one for each slide' | 'one';
  readonly events?: false;
}

const { tiles, calls, ...options }: Race = JSON.parse(process.argv[2]);
const { move } = await built<typeof import('../../src/api/engine.ts')>('src/api/engine.js');

const level = 'level';
const levels: NamedLevel[] = [
  { name: level, hash: '', scene: { objects: tiles === 'bitmap' ? [tileMap(ROWS)] : TILES } },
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
function callForEach(): number {
  let hero: SceneObject = HERO;
  let blocked = 0;
  for (const slide of SLIDES) {
    const { results, changed } = move({ scene: { level, objects: [hero] }, moves: [slide] }, { levels });
    hero = changed[0] ?? hero;
    blocked += Number(results[0].blocked);
  }
  return blocked;
}

function oneCall(): number {
  const { results } = move({ scene: { level, objects: [HERO] }, moves: SLIDES, ...options }, { levels });
  return results.reduce((count: number, { blocked }: MoveResult) => count + Number(blocked), 0);
}

const rateOf = (contestant: () => number) => (): number => {
  const startedAt = performance.now();
  contestant();
  return (1000 * SLIDES.length) / (performance.now() - startedAt);
};

const withHitbox = calls === 'one' ? oneCall : callForEach;
const rates = await interleaved({ hitbox: rateOf(withHitbox), peer: rateOf(withBump) }, 41, 8);
// The two settle corners differently, so their ways part. Their work is alike if as many slides meet a wall.
assert(Math.abs(withHitbox() / withBump() - 1) < 0.1);
console.log(JSON.stringify(rates));
