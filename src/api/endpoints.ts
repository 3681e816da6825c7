import { jsonEndpoint, svgEndpoint } from './exchange.ts';
import { OPERATIONS } from './operations.ts';
import { pairsEndpoint } from './pairs/endpoint.ts';

export const GEOMETRY_ENDPOINTS = {
  intersects: jsonEndpoint(OPERATIONS.intersects),
  intersection: jsonEndpoint(OPERATIONS.intersection),
  union: jsonEndpoint(OPERATIONS.union),
  contains: jsonEndpoint(OPERATIONS.contains),
  compare: jsonEndpoint(OPERATIONS.compare),
  pairs: pairsEndpoint,
  move: jsonEndpoint(OPERATIONS.move),
  overlaps: jsonEndpoint(OPERATIONS.overlaps),
  query: jsonEndpoint(OPERATIONS.query),
  render: svgEndpoint(OPERATIONS.render),
};

/** Importing levels needs zlib, so the server adds that endpoint itself. */
export type EndpointName = keyof typeof GEOMETRY_ENDPOINTS | 'importLevels';
