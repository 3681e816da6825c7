import type {
  MatchAnswer,
  MatchRequest,
  RegionAnswer,
  RegionRequest,
  SuppressAnswer,
  SuppressRequest,
} from '../../../schemas/sets.ts';
import { call, type Route } from '../call.ts';
import * as operations from './operations.ts';

export type {
  Item,
  Match,
  MatchAnswer,
  MatchRequest,
  RegionAnswer,
  RegionRequest,
  SuppressAnswer,
  SuppressRequest,
} from '../../../schemas/sets.ts';

export const match: Route<MatchRequest, MatchAnswer> = (request, options) => call(operations.match, request, options);
export const suppress: Route<SuppressRequest, SuppressAnswer> = (request, options) =>
  call(operations.suppress, request, options);
export const region: Route<RegionRequest, RegionAnswer> = (request, options) =>
  call(operations.region, request, options);
