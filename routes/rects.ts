import {
  CompareAnswer,
  CompareRequest,
  ContainsAnswer,
  IntersectionAnswer,
  IntersectRequest,
  IntersectsAnswer,
  PairsAnswer,
  PairsQuery,
  PairsRequest,
  RectPair,
  UnionAnswer,
} from '../schemas/rects.ts';
import { computations, content } from './route.ts';

const binary = (description: string) => ({ description, type: 'string', format: 'binary' });

export const rectRoutes = computations('Rectangles', [
  {
    url: '/v1/rects/intersects',
    endpoint: 'intersects',
    summary: 'Do two rects intersect?',
    description: 'A shared edge or corner counts, unless `touching` is false.',
    body: IntersectRequest,
    answer: IntersectsAnswer,
  },
  {
    url: '/v1/rects/intersection',
    endpoint: 'intersection',
    summary: 'The rect that two rects share',
    description: 'It is `null` if they do not intersect, and a line or a point if they only touch.',
    body: IntersectRequest,
    answer: IntersectionAnswer,
  },
  {
    url: '/v1/rects/union',
    endpoint: 'union',
    summary: 'The smallest rect around two rects',
    description: 'A rect without size counts.',
    body: RectPair,
    answer: UnionAnswer,
  },
  {
    url: '/v1/rects/contains',
    endpoint: 'contains',
    summary: 'Does a contain b?',
    description: 'Edges are included, so a rect contains itself.',
    body: RectPair,
    answer: ContainsAnswer,
  },
  {
    url: '/v1/rects/compare',
    endpoint: 'compare',
    summary: 'Everything about many pairs of rects',
    description: 'Intersection, union, containment, relation, shared area, distance and the shortest way out.',
    body: CompareRequest,
    answer: CompareAnswer,
  },
  {
    url: '/v1/rects/pairs',
    endpoint: 'pairs',
    summary: 'Every intersecting pair among many rects',
    description:
      'Within one set, or between two. Request and answer are JSON, unless `Content-Type` or `Accept` names ' +
      '`application/octet-stream`; the two are independent.',
    querystring: PairsQuery,
    body: content({
      'application/json': PairsRequest,
      'application/octet-stream': binary('Little-endian float64 x, y, width and height for each rect.'),
    }),
    answer: content({
      'application/json': PairsAnswer,
      'application/octet-stream': binary('Little-endian uint32 i and j for each pair.'),
    }),
  },
]);
