import type { Hit, Query } from '../../../schemas/queries.ts';
import type { Scene } from '../scene/scene.ts';
import { queryPoint, queryRect } from './area.ts';
import { queryCast } from './cast.ts';
import { queryNearest } from './nearest.ts';
import { Search } from './search.ts';

export function hitsOf(scene: Scene, query: Query): Hit[] {
  const search = new Search(scene, query);
  const limit = query.limit ?? (query.kind === 'nearest' ? 1 : Infinity);
  const hits = limit === 0 ? [] : find(search, query, limit);
  scene.budget.addResults(1 + hits.length);
  return hits;
}

function find(search: Search, query: Query, limit: number): Hit[] {
  switch (query.kind) {
    case 'rect':
      return queryRect(search, query, limit);
    case 'point':
      return queryPoint(search, query, limit);
    case 'ray':
    case 'cast':
      return queryCast(search, query, limit);
    case 'nearest':
      return queryNearest(search, query, limit);
  }
}
