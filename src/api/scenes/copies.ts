// The engine keeps the `sides`, `colliders` and `data` that it is given, and writes them into answers as they are. Over
// HTTP nobody else has them. A caller of the library could change them, so they are copied on the way in or out.
import type { Collider, SceneObject } from '../../../schemas/scene.ts';
import type { SetFields } from '../../../schemas/world.ts';

/** By way of JSON, so that `data` comes back as it would from the service. */
export const copyJson = <Value>(value: Value): Value =>
  typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;

/** Gives a new object its own `sides`, `colliders` and `data`. */
export function unshare<Fields extends SetFields & Pick<SceneObject, 'colliders'>>(fields: Fields): Fields {
  const { sides, colliders, data } = fields;
  if (sides) fields.sides = sides.slice();
  if (colliders) fields.colliders = colliders.map(copyCollider);
  if (data !== undefined) fields.data = copyJson(data);
  return fields;
}

export const copyObject = (object: SceneObject): SceneObject => unshare({ ...object });

export function withOwnChanged<Answer extends { changed?: SceneObject[] }>(answer: Answer): Answer {
  answer.changed?.forEach(unshare);
  return answer;
}

function copyCollider(collider: Collider): Collider {
  const copy = { ...collider };
  if (copy.sides) copy.sides = copy.sides.slice();
  if (copy.rows) copy.rows = copy.rows.slice();
  return copy;
}
