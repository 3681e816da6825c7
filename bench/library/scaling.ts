// Work that must cost about the same in a world with ten times as much that lies idle.
import type { World } from '../../src/api/engine.ts';
import { interleaved, progress } from '../support/measure.ts';
import { atMost, figure, table } from '../support/report.ts';
import { type Arena, SLIDES, sensorsOf } from './arena.ts';
import { inWorld, openWorld, sceneOf } from './contestants.ts';

const PLAYERS = 50;
const [FEW, MANY] = [10_000, 100_000];

/** Prepares a world with so many idle things, and returns one round, which gives the microseconds of one repetition. */
type Work = (idle: number) => () => number;

function timed(repetitions: number, once: (index: number) => void): () => number {
  let index = 0;
  return () => {
    const startedAt = performance.now();
    for (let done = 0; done < repetitions; done++) once(index++);
    return (1000 * (performance.now() - startedAt)) / repetitions;
  };
}

/** A world of players among sensors, and a function that makes the slide with some number. */
function game(sensors: number, arePut = false): { world: World; slide: (index: number) => void } {
  const arena: Arena = { tiles: 'bitmap', players: PLAYERS, sensors };
  const world = openWorld(sceneOf(arePut ? { ...arena, sensors: 0 } : arena));
  if (arePut) for (const sensor of sensorsOf(sensors)) world.put({ ...sensor, type: 'sensor' });
  const turn = inWorld(arena, world);
  const slide = (index: number): void => {
    const { dx, dy } = SLIDES[index % SLIDES.length];
    turn(index % PLAYERS, dx, dy);
  };
  return { world, slide };
}

const move: Work = (idle) => timed(5000, game(idle).slide);
const moveAmongPut: Work = (idle) => timed(5000, game(idle, true).slide);

/** Each repetition takes a snapshot and goes back over six ticks, and then forward again. */
const rewind: Work = (idle) => {
  const { world, slide } = game(idle);
  const past = world.snapshot();
  for (let index = 0; index < 6 * PLAYERS; index++) slide(index);
  return timed(1000, () => {
    const now = world.snapshot();
    world.restore(past);
    world.query({ kind: 'point', x: 0, y: 0 });
    world.restore(now);
  });
};

/** Each repetition switches one collider of a large object, and asks what lies there. */
const switchCollider: Work = (idle) => {
  const colliders = sensorsOf(idle).map(({ id: _, ...rect }) => rect);
  const world = openWorld({ objects: [{ id: 'forest', x: 0, y: 0, colliders }] });
  return timed(2000, (index) => {
    const collider = (index >> 1) % FEW;
    world.set('forest', { collider, active: index % 2 === 1 });
    world.query({ kind: 'point', x: colliders[collider].x, y: colliders[collider].y });
  });
};

const WORKS: Record<string, Work> = {
  'A move': move,
  'A move, where the idle objects came by `put`': moveAmongPut,
  'A snapshot, six ticks back, a query, and forward again': rewind,
  'Switching one collider of an object that has them all, and a query': switchCollider,
};

export async function scalingTable(): Promise<string> {
  const rows: string[][] = [];
  for (const [what, work] of Object.entries(WORKS)) {
    progress(what);
    const { few, many } = await interleaved({ few: work(FEW), many: work(MANY) }, 21, 8);
    rows.push([what, figure(few), figure(many), ...atMost(many / few, 1.5)]);
  }
  return table(['Microseconds for', `${figure(FEW)} idle`, figure(MANY), 'Ratio', 'Target'], rows);
}
