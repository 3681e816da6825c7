import type { Id, SceneObject } from '../../schemas/scene.ts';
import type { World } from '../api/engine.ts';
import { objectsCalled } from './player.ts';

/** Each is a name, a class or an id. */
export interface Opens {
  readonly key: string;
  readonly door: string;
}

/** The doors that one rule opens, once any of its keys is reached. */
export interface Lock {
  readonly keys: ReadonlySet<Id>;
  readonly doors: readonly Id[];
}

export function locksIn(objects: readonly SceneObject[], rules: readonly Opens[]): Lock[] {
  const idsOf = (name: string): Id[] => objectsCalled(objects, name).map(({ id }) => id);
  return rules.map(({ key, door }) => ({ keys: new Set(idsOf(key)), doors: idsOf(door) }));
}

/** The doors that the player can open, one after another. */
export function doorsOpened(world: World, player: Id, locks: readonly Lock[], margin: number): Id[] {
  const opened = new Set<Id>();
  for (let shut = locks.filter(({ doors }) => doors.length > 0); shut.length > 0; ) {
    const { reached } = world.reach({ object: player, margin, exclude: [...opened] });
    const opening = shut.filter(({ keys }) => reached.some((id) => keys.has(id)));
    if (opening.length === 0) break;
    for (const door of opening.flatMap(({ doors }) => doors)) opened.add(door);
    shut = shut.filter((lock) => !opening.includes(lock));
  }
  return [...opened];
}

export function doorsLeftShut(locks: readonly Lock[], opened: readonly Id[]): Id[] {
  const shut = new Set(locks.flatMap(({ doors }) => doors));
  for (const door of opened) shut.delete(door);
  return [...shut];
}
