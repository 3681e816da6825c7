import { MAX_ID_LENGTH } from '../../schemas/constants/geometry.ts';
import type { SceneObject } from '../../schemas/scene.ts';
import { quote } from '../errors/refusal.ts';

const ROOM_FOR_SUFFIX = 10;

/** Renames each object whose id an earlier one has, or is too long. */
export function makeIdsUnique(objects: Iterable<SceneObject>, warn: (message: string) => void): void {
  const taken = new Set<string>();
  const suffixes = new Map<string, number>();
  for (const object of objects) {
    const wanted = String(object.id);
    if (taken.has(wanted) || wanted.length > MAX_ID_LENGTH) {
      const stem = wanted.slice(0, MAX_ID_LENGTH - ROOM_FOR_SUFFIX);
      let suffix = (suffixes.get(stem) ?? 1) + 1;
      while (taken.has(`${stem}#${suffix}`)) suffix++;
      suffixes.set(stem, suffix);
      object.id = `${stem}#${suffix}`;
      warn(`The id ${quote(wanted)} is taken or too long, so an object is called ${quote(object.id)}.`);
    }
    taken.add(String(object.id));
  }
}
