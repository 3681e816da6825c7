import type { Id, SceneObject } from '../../../schemas/scene.ts';
import { appended } from '../appended.ts';
import type { Edit, Scene } from './scene.ts';
import { writeBody } from './write-body.ts';

/** A rotation, a `set` and a `paint` each give a body a new list of colliders, and a `put` a new source. */
function hasChanged({ original, body, isRemoved }: Edit): boolean {
  if (isRemoved) return false;
  return body.source !== original?.source || body.colliders !== original.colliders || !body.isAt(original);
}

/** What ended elsewhere or was rotated, put, set or painted, in scene order. */
export function changedObjects(scene: Scene): SceneObject[] {
  let changed: SceneObject[] | undefined;
  for (const edit of scene.history())
    if (hasChanged(edit)) changed = appended(changed, writeBody(edit.body, scene.budget));
  return changed ?? [];
}

/** Of the objects that the scene began with, in its order. One that was put again is another object. */
export function removedIds(scene: Scene): Id[] {
  const ids = scene.history().flatMap(({ original, isRemoved }) => (original && isRemoved ? [original.id] : []));
  scene.budget.addResults(ids.length);
  return ids;
}
