import type { Collider, SceneObject } from '../../../schemas/scene.ts';

/**
 * The objects in `changed` are new, but their `sides`, `colliders` and `data` may be those of the request or of a level.
 * Over HTTP they are only written out. A caller of the library could change them, and so gets copies.
 */
export function withOwnChanged<Answer extends { changed?: SceneObject[] }>(answer: Answer): Answer {
  for (const object of answer.changed ?? []) {
    const { sides, colliders, data } = object;
    if (sides) object.sides = sides.slice();
    if (colliders) object.colliders = colliders.map(copyCollider);
    // By way of JSON, so that `data` comes back as it would from the service.
    if (typeof data === 'object') object.data = JSON.parse(JSON.stringify(data));
  }
  return answer;
}

function copyCollider(collider: Collider): Collider {
  const copy = { ...collider };
  if (copy.sides) copy.sides = copy.sides.slice();
  if (copy.rows) copy.rows = copy.rows.slice();
  return copy;
}
