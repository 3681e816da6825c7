import type { SceneObject } from '../../../schemas/scene.ts';
import { mapWithPointer } from '../../errors/refusal.ts';
import { tableOfIds } from './id-table.ts';
import { BodyLoader } from './load-body.ts';
import type { Scene } from './scene.ts';
import { sizeWithout } from './scene-size.ts';

/** Adds each after the others, or replaces the one with its id in place. */
export function putObjects(scene: Scene, objects: readonly SceneObject[], pointer: string): void {
  const { rules, budget } = scene;
  budget.require('objects', objects.length, pointer);
  if (objects.length > 1) tableOfIds(objects, pointer, budget);
  let { size } = scene;
  const replaced = objects.map(({ id }) => {
    budget.charge(8);
    const body = scene.find(id);
    if (body) size = sizeWithout(size, body);
    return body;
  });
  const loader = new BodyLoader(rules, budget, size);
  loader.admit(objects, pointer);
  mapWithPointer(pointer, objects, (object, index) =>
    scene.put(loader.load(object, replaced[index]?.sceneIndex ?? scene.nextSceneIndex)),
  );
  scene.size = loader.size;
}
