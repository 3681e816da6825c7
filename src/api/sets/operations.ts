import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type {
  MatchAnswer,
  MatchRequest,
  RegionAnswer,
  RegionRequest,
  SuppressAnswer,
  SuppressRequest,
} from '../../../schemas/sets.ts';
import { matchItems } from '../../engine/sets/match.ts';
import { regionOfRects } from '../../engine/sets/region.ts';
import { suppressItems } from '../../engine/sets/suppress.ts';
import type { Operation } from '../operation.ts';

export const match: Operation<MatchRequest, MatchAnswer> = {
  name: 'match',
  request: validators.MatchRequest,
  answer: names.MatchAnswer,
  compute: matchItems,
};

export const suppress: Operation<SuppressRequest, SuppressAnswer> = {
  name: 'suppress',
  request: validators.SuppressRequest,
  answer: names.SuppressAnswer,
  compute: suppressItems,
};

export const region: Operation<RegionRequest, RegionAnswer> = {
  name: 'region',
  request: validators.RegionRequest,
  answer: names.RegionAnswer,
  compute: regionOfRects,
};
