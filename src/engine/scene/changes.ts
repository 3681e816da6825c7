import type { Id, SceneObject } from '../../../schemas/scene.ts';
import { appended } from '../appended.ts';
import type { Body } from './body.ts';
import type { Scene } from './scene.ts';
import { writeBody } from './write-body.ts';

/** A rotation, a `put`, a `set` and a `paint` each give a body a new source or a new list of colliders. */
const isUnchanged = (before: Body, after: Body): boolean =>
  after.source === before.source && after.shape === before.shape && after.isAt(before);

/** What ended elsewhere or was rotated, put, set or painted, in scene order. */
export function changedObjects(scene: Scene): SceneObject[] {
  let changed: SceneObject[] | undefined;
  scene.forEachChange((before, after) => {
    if (after && !(before && isUnchanged(before, after))) changed = appended(changed, writeBody(after, scene.budget));
  });
  return changed ?? [];
}

/** Of the objects that the scene began with, in its order. One that was put again is another object. */
export function removedIds(scene: Scene): Id[] {
  const ids: Id[] = [];
  scene.forEachChange((before, after) => {
    if (before && !after) ids.push(before.id);
  });
  scene.budget.addResults(ids.length);
  return ids;
}
