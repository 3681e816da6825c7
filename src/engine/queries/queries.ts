import type { Hit, Query, QueryAnswer } from '../../../schemas/queries.ts';
import { mapUnder } from '../refusal.ts';
import type { Scene } from '../scene/scene.ts';
import { filterOf } from './filter.ts';
import { queryNearest } from './nearest.ts';
import { queryRay } from './ray.ts';
import { queryPoint, queryRect } from './region.ts';

export function queryScene(scene: Scene, queries: readonly Query[]): QueryAnswer {
  scene.budget.require('queries', queries.length, '/queries');
  scene.expect(queries.length);
  const results = mapUnder('/queries', queries, (query) => {
    const hits = hitsOf(scene, query);
    scene.budget.addResults(1 + hits.length);
    return { hits };
  });
  return { results };
}

function hitsOf(scene: Scene, query: Query): Hit[] {
  const filter = filterOf(scene, query);
  const limit = query.limit ?? (query.kind === 'nearest' ? 1 : Infinity);
  if (limit === 0) return [];
  switch (query.kind) {
    case 'rect':
      return queryRect(scene, query, filter, limit);
    case 'point':
      return queryPoint(scene, query, filter, limit);
    case 'ray':
      return queryRay(scene, query, filter, limit);
    case 'nearest':
      return queryNearest(scene, query, filter, limit);
  }
}
