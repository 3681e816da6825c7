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
import type { Operation } from '../operation.ts';
import { pairsEndpoint } from './pairs/endpoint.ts';

export const intersects: Operation<IntersectRequest, IntersectsAnswer> = {
  name: 'intersects',
  request: validators.IntersectRequest,
  answer: names.IntersectsAnswer,
  compute: rectsIntersect,
};

export const intersection: Operation<IntersectRequest, IntersectionAnswer> = {
  name: 'intersection',
  request: validators.IntersectRequest,
  answer: names.IntersectionAnswer,
  compute: rectIntersection,
};

export const union: Operation<RectPair, UnionAnswer> = {
  name: 'union',
  request: validators.RectPair,
  answer: names.UnionAnswer,
  compute: rectUnion,
};

export const contains: Operation<RectPair, ContainsAnswer> = {
  name: 'contains',
  request: validators.RectPair,
  answer: names.ContainsAnswer,
  compute: rectContains,
};

export const compare: Operation<CompareRequest, CompareAnswer> = {
  name: 'compare',
  request: validators.CompareRequest,
  answer: names.CompareAnswer,
  compute: compareRects,
};

export const pairs: Operation<PairsRequest, PairsAnswer> = {
  name: 'pairs',
  request: validators.PairsRequest,
  answer: names.PairsAnswer,
  compute: rectPairs,
  binary: {
    request: 'Little-endian float64 x, y, width and height for each rect.',
    answer: 'Little-endian uint32 i and j for each pair.',
  },
  endpoint: pairsEndpoint,
};
