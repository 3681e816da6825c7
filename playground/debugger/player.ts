// Picks the player among a level's objects.
import type { SceneObject } from '../../schemas/scene.ts';

const SPAWN_NAMES = ['player', 'hero', 'spawn'];

function namesOf({ id, data }: SceneObject): string[] {
  const { name, class: className } = (data ?? {}) as Record<string, unknown>;
  return [id, name, className].flatMap((text) => (text === undefined ? [] : String(text).toLowerCase()));
}

/** By name, class or id, in any letter case. */
export const objectsCalled = (objects: readonly SceneObject[], name: string): SceneObject[] =>
  objects.filter((object) => namesOf(object).includes(name.toLowerCase()));

export const defaultSpawn = (objects: readonly SceneObject[]): SceneObject | undefined =>
  SPAWN_NAMES.flatMap((name) => objectsCalled(objects, name))[0];

export function withSize({ colliders: _, ...object }: SceneObject, width: number, height: number): SceneObject {
  const [x, y] = [object.x + ((object.width ?? 0) - width) / 2, object.y + ((object.height ?? 0) - height) / 2];
  return { ...object, x, y, width, height };
}
