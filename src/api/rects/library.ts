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
import { call, type Route } from '../call.ts';
import * as operations from './operations.ts';

export type {
  CompareAnswer,
  CompareRequest,
  Comparison,
  ContainsAnswer,
  IntersectionAnswer,
  IntersectRequest,
  IntersectsAnswer,
  PairsAnswer,
  PairsRequest,
  Rect,
  RectPair,
  UnionAnswer,
} from '../../../schemas/rects.ts';

export const intersects: Route<IntersectRequest, IntersectsAnswer> = (request, options) =>
  call(operations.intersects, request, options);
export const intersection: Route<IntersectRequest, IntersectionAnswer> = (request, options) =>
  call(operations.intersection, request, options);
export const union: Route<RectPair, UnionAnswer> = (request, options) => call(operations.union, request, options);
export const contains: Route<RectPair, ContainsAnswer> = (request, options) =>
  call(operations.contains, request, options);
export const compare: Route<CompareRequest, CompareAnswer> = (request, options) =>
  call(operations.compare, request, options);
export const pairs: Route<PairsRequest, PairsAnswer> = (request, options) => call(operations.pairs, request, options);
