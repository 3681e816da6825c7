import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type {
  CompareAnswer,
  CompareRequest,
  ContainsAnswer,
  IntersectionAnswer,
  IntersectRequest,
  IntersectsAnswer,
  PairsAnswer,
  PairsRequest,
  RectPair,
  UnionAnswer,
} from '../../../schemas/rects.ts';
import {
  compareRects,
  rectContains,
  rectIntersection,
  rectPairs,
  rectsIntersect,
  rectUnion,
} from '../../engine/rects.ts';
import type { AnyOperation, Operation } from '../operation.ts';
import { pairsEndpoint } from './pairs/endpoint.ts';

export const intersects: Operation<IntersectRequest, IntersectsAnswer> = {
  name: 'intersects',
  url: '/v1/rects/intersects',
  summary: 'Do two rects intersect?',
  description: 'A shared edge or corner counts, unless `touching` is false.',
  request: validators.IntersectRequest,
  answer: names.IntersectsAnswer,
  compute: rectsIntersect,
};

export const intersection: Operation<IntersectRequest, IntersectionAnswer> = {
  name: 'intersection',
  url: '/v1/rects/intersection',
  summary: 'The rect that two rects share',
  description: 'It is `null` if they do not intersect, and a line or a point if they only touch.',
  request: validators.IntersectRequest,
  answer: names.IntersectionAnswer,
  compute: rectIntersection,
};

export const union: Operation<RectPair, UnionAnswer> = {
  name: 'union',
  url: '/v1/rects/union',
  summary: 'The smallest rect around two rects',
  description: 'A rect without size counts.',
  request: validators.RectPair,
  answer: names.UnionAnswer,
  compute: rectUnion,
};

export const contains: Operation<RectPair, ContainsAnswer> = {
  name: 'contains',
  url: '/v1/rects/contains',
  summary: 'Does a contain b?',
  description: 'Edges are included, so a rect contains itself.',
  request: validators.RectPair,
  answer: names.ContainsAnswer,
  compute: rectContains,
};

export const compare: Operation<CompareRequest, CompareAnswer> = {
  name: 'compare',
  url: '/v1/rects/compare',
  summary: 'Everything about many pairs of rects',
  description: 'Intersection, union, containment, relation, shared area, distance and the shortest way out.',
  request: validators.CompareRequest,
  answer: names.CompareAnswer,
  advice: { results: 'Send fewer "pairs" at a time' },
  compute: compareRects,
};

export const pairs: Operation<PairsRequest, PairsAnswer> = {
  name: 'pairs',
  url: '/v1/rects/pairs',
  summary: 'Every intersecting pair among many rects',
  description:
    'Within one set, or between two. The request is binary if `Content-Type` is `application/octet-stream`, ' +
    'and the answer if `Accept` ranks that above JSON; the two are independent.',
  request: validators.PairsRequest,
  answer: names.PairsAnswer,
  advice: {
    pairs: 'Send a part of the rects at a time as "rects", with all of them as "others"',
    responseBytes: 'Send fewer "rects" at a time, or ask for a binary answer',
  },
  compute: rectPairs,
  binary: {
    request: 'Little-endian float64 x, y, width and height for each rect.',
    answer: 'Little-endian uint32 i and j for each pair.',
  },
  endpoint: pairsEndpoint,
};

export const ALL: readonly AnyOperation[] = [intersects, intersection, union, contains, compare, pairs];
