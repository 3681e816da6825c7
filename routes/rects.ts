import { PairsQuery } from '../schemas/rects.ts';
import * as operations from '../src/api/rects/operations.ts';
import { computations } from './route.ts';

export const rectRoutes = computations('Rectangles', [
  {
    url: '/v1/rects/intersects',
    operation: operations.intersects,
    refusals: ['out_of_range'],
    summary: 'Do two rects intersect?',
    description: 'A shared edge or corner counts, unless `touching` is false.',
  },
  {
    url: '/v1/rects/intersection',
    operation: operations.intersection,
    refusals: ['out_of_range'],
    summary: 'The rect that two rects share',
    description: 'It is `null` if they do not intersect, and a line or a point if they only touch.',
  },
  {
    url: '/v1/rects/union',
    operation: operations.union,
    refusals: ['out_of_range'],
    summary: 'The smallest rect around two rects',
    description: 'A rect without size counts.',
  },
  {
    url: '/v1/rects/contains',
    operation: operations.contains,
    refusals: ['out_of_range'],
    summary: 'Does a contain b?',
    description: 'Edges are included, so a rect contains itself.',
  },
  {
    url: '/v1/rects/compare',
    operation: operations.compare,
    refusals: ['out_of_range'],
    summary: 'Everything about many pairs of rects',
    description: 'Intersection, union, containment, relation, shared area, distance and the shortest way out.',
  },
  {
    url: '/v1/rects/pairs',
    operation: operations.pairs,
    refusals: ['out_of_range'],
    summary: 'Every intersecting pair among many rects',
    description:
      'Within one set, or between two. The request is binary if `Content-Type` is `application/octet-stream`, ' +
      'and the answer if `Accept` ranks that above JSON; the two are independent.',
    querystring: PairsQuery,
  },
]);
