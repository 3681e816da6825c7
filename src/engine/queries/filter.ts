import type { Query } from '../../../schemas/queries.ts';
import type { ColliderType } from '../../../schemas/scene.ts';
import { mapUnder } from '../refusal.ts';
import { type Body, type Collider, keyOf } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';

export type Filter = (body: Body, part: Collider) => boolean;

/** A collider that a query found. */
export interface Find {
  readonly body: Body;
  readonly part: Collider;
}

export const inSceneOrder = (a: Find, b: Find): number => a.body.order - b.body.order || a.part.index - b.part.index;

export function typeSet(scene: Scene, types: ColliderType[] | undefined): Set<number> | undefined {
  if (!types) return undefined;
  scene.budget.charge(20 * types.length);
  return new Set(mapUnder('/types', types, (type) => scene.rules.typeOf(type, '')));
}

export function filterOf(scene: Scene, query: Query): Filter {
  const layer = query.layer === undefined ? undefined : keyOf(query.layer);
  const types = typeSet(scene, query.types);
  scene.budget.charge(10 * (query.exclude?.length ?? 0));
  const excluded = query.exclude && new Set(mapUnder('/exclude', query.exclude, (id) => scene.get(id, '')));
  return (body, part) =>
    (layer === undefined || body.layer === layer) && (types?.has(part.type) ?? true) && !excluded?.has(body);
}
