import type { QueryAnswer, QueryRequest } from '../../../schemas/queries.ts';
import { hitsOf } from '../queries/hits.ts';
import type { Scene } from '../scene/scene.ts';
import { inOrder } from './in-order.ts';

export function queryScene(scene: Scene, { queries }: QueryRequest): QueryAnswer {
  const results: QueryAnswer['results'] = [];
  inOrder('queries', queries, scene.budget, (query) => void results.push({ hits: hitsOf(scene, query) }));
  return { results };
}
