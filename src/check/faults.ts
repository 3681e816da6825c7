// The wording of each fault.
import { quote } from '../errors/refusal.ts';
import type { Point } from '../levels/context.ts';
import { listOf, oneOf } from '../levels/phrases.ts';
import { SPAWN_NAMES } from './player.ts';
import type { Fault, Located } from './verdict.ts';

const MAX_TURNS = 3;

const placeOf = ({ x, y }: Point): string => `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;

const nameOf = ({ id, name }: Located): string => (name === undefined ? quote(id) : `${quote(name)} (id ${id})`);

export const describe = (object: Located): string =>
  `${nameOf(object)} at ${placeOf(object)}${object.level === undefined ? '' : ` in ${quote(object.level)}`}`;

const JOIN_LEVELS = 'If the player walks from level to level, give --world.';

/** A scene that was not imported has no layers to choose from. */
export const nothingSolid = (layers: readonly string[]): Fault => ({
  code: 'nothing_solid',
  message: 'Nothing is solid.',
  hint:
    layers.length > 0
      ? `Pick the walls with --layer NAME=solid, and the spawn and pickups with --layer NAME=sensor. The layers are ${listOf(layers.map(quote))}.`
      : undefined,
});

export function noSpawn(wanted: string | undefined, known: readonly string[], isPartOfWorld: boolean): Fault {
  const called = oneOf((wanted === undefined ? SPAWN_NAMES : [wanted]).map(quote));
  const choices = known.length > 0 ? ` The level has ${listOf(known.map(quote))}.` : '';
  return {
    code: 'no_spawn',
    message: `There is no spawn: no object is called ${called}.`,
    hint: `Name it with --player NAME.${choices}${isPartOfWorld ? ` ${JOIN_LEVELS}` : ''}`,
  };
}

export const spawnWithoutSize = (object: Located): Fault => ({
  code: 'no_size',
  message: `The spawn ${describe(object)} has no size.`,
  hint: "Give the player's with --size WxH.",
  object,
});

export const doorWithoutSize = (object: Located): Fault => ({
  code: 'no_size',
  message: `The door ${describe(object)} has no size, so it cannot block.`,
  hint: 'Draw it as a rect, or leave it out of --opens.',
  object,
});

export const stuck = (object: Located, walls: readonly Located[]): Fault => ({
  code: 'stuck',
  message: `The player ${describe(object)} starts ${walls.length > 0 ? `inside ${listOf(walls.map(nameOf))}` : 'outside the bounds'}.`,
  hint: 'If the player is smaller than its spawn, give --size WxH. If that layer is no wall, choose the walls with --layer.',
  object,
});

/** The last turns of the way out are at the hole, also where that is far from the level's edge. */
export function leak(way: readonly Point[], isPartOfWorld: boolean): Fault {
  const turns = way.slice(1, -1).slice(-MAX_TURNS);
  const route = turns.length > 0 ? `, by way of ${turns.map(placeOf).join(', ')}` : '';
  return {
    code: 'leak',
    message: `The level leaks: the player can leave it at ${placeOf(way[way.length - 1])}${route}.`,
    hint: `If the game keeps the player inside the map, give --bounds.${isPartOfWorld ? ` ${JOIN_LEVELS}` : ''}`,
    way,
  };
}

export function outOfReach(
  sensors: readonly Located[],
  isInWall: (sensor: Located) => boolean,
  shutDoors: readonly Located[],
): Fault[] {
  const doorHint =
    shutDoors.length > 0
      ? `No key is reached for ${listOf(shutDoors.map(describe))}. Check --opens, and --margin for a key that is solid.`
      : 'If a door or a wall opens, say what opens it with --opens KEY=DOOR. To leave scenery out, pick the rest with --layer.';
  return sensors.map((object) => {
    const [where, hint] = isInWall(object)
      ? [', inside a wall', 'If the player uses it from a distance, give --margin N.']
      : ['', doorHint];
    return { code: 'out_of_reach', message: `${describe(object)} is out of reach${where}.`, hint, object };
  });
}
