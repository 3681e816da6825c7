// The playground uses this file too, so it needs nothing from Node.
import type { Rect } from '../../schemas/rects.ts';
import type { SceneObject } from '../../schemas/scene.ts';
import { isObject } from '../api/input/shape.ts';

export const SPAWN_NAMES = ['player', 'hero', 'spawn'];

export type Size = Pick<Rect, 'width' | 'height'>;

/** The name and the class that an object has from its editor, where it has them. */
export function namesOf({ data }: SceneObject): string[] {
  const names = isObject(data) ? [data.name, data.class] : [];
  return names.filter((name): name is string => typeof name === 'string' && name !== '');
}

/** By name, class or id, in any letter case. */
export function objectsCalled(objects: readonly SceneObject[], name: string): SceneObject[] {
  const plain = (text: string): string => text.normalize().toLowerCase();
  const wanted = plain(name);
  return objects.filter((object) => [...namesOf(object), String(object.id)].some((own) => plain(own) === wanted));
}

/** The first object that is called `name` or, without one, by the first of the usual names that any has. */
export function findSpawn(objects: readonly SceneObject[], name?: string): SceneObject | undefined {
  return (name === undefined ? SPAWN_NAMES : [name]).flatMap((candidate) => objectsCalled(objects, candidate))[0];
}

/**
 * Where a player of this size may be meant to start, the likeliest first. Games put its middle, its feet or its top-left
 * corner on the spawn.
 */
export function startsOn({ x, y, width, height }: Rect, size: Size): Rect[] {
  const centred = x + (width - size.width) / 2;
  return [
    { x: centred, y: y + (height - size.height) / 2, ...size },
    { x: centred, y: y + height - size.height, ...size },
    { x, y, ...size },
  ];
}
