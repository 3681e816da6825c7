import { seeded } from '../../harness/random.ts';
import type { MoveRequest, Sweep } from '../../schemas/moves.ts';
import type { Scene, SceneObject } from '../../schemas/scene.ts';
import { crateField, randomSteps, TILE, tileMap, walledRows } from '../support/worlds.ts';

const ROOM = 10;

/** Every level has the same room in its corner, in which the hero slides along the floor. */
export function levelOf(side: number, crates: number): Scene {
  const random = seeded(side);
  const isFilled = (column: number, row: number): boolean =>
    column < ROOM && row < ROOM ? column === ROOM - 1 || row === ROOM - 1 : random() < 0.2;
  const scattered = crateField(crates).map((crate) => ({ ...crate, x: ROOM * TILE + 4 * crate.x, y: 4 * crate.y }));
  return {
    objects: [tileMap(walledRows(side, isFilled)), { id: 'hero', x: 40, y: 124, width: 14, height: 14 }, ...scattered],
  };
}

export const slideIn = (level: string): MoveRequest => ({
  scene: { level },
  moves: [{ action: 'sweep', object: 'hero', dx: 12, dy: 10, response: 'slide' }],
});

export const stepsAmong = (objects: number, steps: number): MoveRequest => ({
  scene: { objects: crateField(objects) },
  moves: randomSteps(steps, objects, seeded(1)),
  events: false,
});

export function pushRow(crates: number): MoveRequest {
  const crate = (_: unknown, id: number): SceneObject => ({ id, x: id, y: 0, width: 1, height: 1, type: 'pushable' });
  const objects = Array.from({ length: crates + 1 }, crate);
  return { scene: { objects }, moves: [{ action: 'step', object: 0, dx: 1 }], events: false };
}

/** One frame of a shooter: players and bullets all move, among crates, in an arena of 1,280 × 720 px. */
export function tick(): MoveRequest {
  const random = seeded(2);
  const between = (low: number, high: number): number => Math.round((low + random() * (high - low)) * 100) / 100;
  const scattered = (count: number, name: string, size: number, type: string): SceneObject[] =>
    Array.from({ length: count }, (_, index) => {
      return { id: `${name}${index}`, x: between(0, 1280), y: between(0, 720), width: size, height: size, type };
    });
  const movers = [...scattered(50, 'player', TILE, 'solid'), ...scattered(200, 'bullet', 4, 'sensor')];
  const slide = ({ id }: SceneObject): Sweep => {
    return { action: 'sweep', object: id, dx: between(-8, 8), dy: between(-8, 8), response: 'slide' };
  };
  return { scene: { objects: [...movers, ...scattered(30, 'crate', TILE, 'pushable')] }, moves: movers.map(slide) };
}
