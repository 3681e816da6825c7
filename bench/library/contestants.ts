// The same game in each library, written as its documentation suggests.
import RAPIER from '@dimforge/rapier2d-compat';
import bump from 'bump-ts';
import type { Scene, World, WorldOptions } from '../../src/api/engine.ts';
import { built } from '../support/built.ts';
import { TILE, tileMap } from '../support/worlds.ts';
import { type Arena, BULLET, playersOf, ROWS, sensorsOf, type Thing, TILES } from './arena.ts';

const engine = await built<typeof import('../../src/api/engine.ts')>('src/api/engine.js');

/** Slides a player, fires its bullet if the arena has any, and tells whether the slide was blocked. */
export type Turn = (player: number, dx: number, dy: number) => boolean;

export function sceneOf({ tiles, players, sensors }: Arena): Scene {
  return {
    extraTypes: ['bullet'],
    rules: { bullet: { solid: 'block' } },
    objects: [
      ...(tiles === 'bitmap' ? [tileMap(ROWS)] : TILES),
      ...sensorsOf(sensors).map((sensor) => ({ ...sensor, type: 'sensor' })),
      ...playersOf(players),
    ],
  };
}

export const openWorld = (scene: Scene, options?: WorldOptions): World => new engine.World(scene, options);

export function inWorld(arena: Arena, world = openWorld(sceneOf(arena))): Turn {
  const ids = playersOf(arena.players).map(({ id }) => id);
  const { id, size, offset, range } = BULLET;
  return (player, dx, dy) => {
    const { x, y, blocked } = world.move({ action: 'sweep', object: ids[player], dx, dy, response: 'slide' });
    if (arena.shoots) {
      world.put({ id, x: x + offset, y: y + offset, width: size, height: size, type: 'bullet' });
      world.move({ action: 'sweep', object: id, dx: range * dx, dy: range * dy, exclude: [ids[player]] });
      world.remove(id);
    }
    return blocked;
  };
}

/** One player on a named level: the object that one call returns goes into the next. */
export function inStatelessCalls(arena: Arena): Turn {
  const options = { levels: [{ name: 'level', scene: sceneOf({ ...arena, players: 0 }) }] };
  let objects: Scene['objects'] = playersOf(1);
  return (_, dx, dy) => {
    const moves = [{ action: 'sweep', object: 'player0', dx, dy, response: 'slide' } as const];
    const { results, changed } = engine.move({ scene: { level: 'level', objects }, moves }, options);
    if (changed.length > 0) objects = changed;
    return results[0].blocked;
  };
}

export function inBump(arena: Arena): Turn {
  const world = bump.default.newWorld(4 * TILE);
  const players = playersOf(arena.players).map((player) => ({ ...player }));
  for (const { id, x, y, width, height } of [...TILES, ...sensorsOf(arena.sensors), ...players])
    world.add(id, x, y, width, height);
  const isSensor = (id: string): boolean => id[0] === 's';
  const ofPlayer = (_: string, other: string) => (isSensor(other) ? 'cross' : 'slide');
  const { id, size, offset, range } = BULLET;
  return (index, dx, dy) => {
    const player = players[index];
    const { x, y, collisions } = world.move(player.id, player.x + dx, player.y + dy, ofPlayer);
    player.x = x;
    player.y = y;
    if (arena.shoots) {
      world.add(id, x + offset, y + offset, size, size);
      world.move(id, x + offset + range * dx, y + offset + range * dy, (_, other) =>
        isSensor(other) || other === player.id ? 'cross' : 'touch',
      );
      world.remove(id);
    }
    return collisions.some(({ type }) => type === 'slide');
  };
}

/** Rapier's character controller. It passes through sensors without reporting them, and a bullet is a shape cast. */
export async function inRapier(arena: Arena): Promise<Turn> {
  await RAPIER.init();
  const still = { x: 0, y: 0 };
  const world = new RAPIER.World(still);
  world.lengthUnit = TILE;
  const add = ({ x, y, width, height }: Thing, isSensor: boolean): RAPIER.Collider => {
    const shape = RAPIER.ColliderDesc.cuboid(width / 2, height / 2);
    return world.createCollider(shape.setTranslation(x + width / 2, y + height / 2).setSensor(isSensor));
  };
  for (const tile of TILES) add(tile, false);
  for (const sensor of sensorsOf(arena.sensors)) add(sensor, true);
  const players = playersOf(arena.players).map((player) => add(player, false));
  world.step();
  const controller = world.createCharacterController(0.01);
  const bullet = new RAPIER.Cuboid(BULLET.size / 2, BULLET.size / 2);
  const solids = RAPIER.QueryFilterFlags.EXCLUDE_SENSORS;
  return (index, dx, dy) => {
    const player = players[index];
    controller.computeColliderMovement(player, { x: dx, y: dy }, solids);
    const [from, moved] = [player.translation(), controller.computedMovement()];
    const to = { x: from.x + moved.x, y: from.y + moved.y };
    player.setTranslation(to);
    if (arena.shoots)
      world.castShape(to, 0, { x: dx, y: dy }, bullet, 0, BULLET.range, true, solids, undefined, player);
    // Only a step tells the other players where this one is. A lone player needs none.
    if (index > 0 && index === players.length - 1) world.step();
    return controller.numComputedCollisions() > 0;
  };
}
