// One race, given as the first argument. It has a process of its own, as a game has: V8 tunes itself to the first work
// that it sees, and stays so.
import assert from 'node:assert/strict';
import { interleaved } from '../support/measure.ts';
import { type Arena, SLIDES } from './arena.ts';
import { inBump, inRapier, inStatelessCalls, inWorld, openWorld, sceneOf, type Turn } from './contestants.ts';

export interface Race extends Arena {
  readonly by?: 'a world without events' | 'stateless calls';
}

const race: Race = JSON.parse(process.argv[2]);

/** Plays the first `count` slides at each call, and returns the turns a second. */
function contestant(turn: Turn, count: number): (() => number) & { blockedShare: () => number } {
  let [played, blocked] = [0, 0];
  const round = (): number => {
    const startedAt = performance.now();
    for (let at = 0; at < count; at++, played++) {
      const { dx, dy } = SLIDES[played % SLIDES.length];
      if (turn(at % race.players, dx, dy)) blocked++;
    }
    return (1000 * count) / (performance.now() - startedAt);
  };
  return Object.assign(round, { blockedShare: () => blocked / played });
}

const inHitbox =
  race.by === 'stateless calls'
    ? inStatelessCalls(race)
    : inWorld(race, openWorld(sceneOf(race), { events: !race.by }));
const contestants = {
  hitbox: contestant(inHitbox, 10_000),
  bump: contestant(inBump(race), race.shoots ? 1000 : 10_000),
  rapier: contestant(await inRapier(race), 1000),
};
const rates = await interleaved(contestants, 31, 8);
// They settle corners differently, so their ways part. Their work is alike if about as many slides meet a wall.
const shares = Object.values(contestants).map(({ blockedShare }) => blockedShare());
assert(Math.max(...shares) < 1.25 * Math.min(...shares), `The shares of blocked slides differ: ${shares}`);
console.log(JSON.stringify(rates));
