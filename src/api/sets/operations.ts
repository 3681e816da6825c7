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
import type { AnyOperation, Operation } from '../operation.ts';

export const match: Operation<MatchRequest, MatchAnswer> = {
  name: 'match',
  url: '/v1/rects/match',
  summary: 'Pair up rects by overlap, containment or distance',
  description:
    'Detections against ground truth, words into blocks, labels to their nearest field. In the example a dog and a ' +
    'bicycle are found, a second guess at the dog is a false positive, and the truck is missed.',
  request: validators.MatchRequest,
  answer: names.MatchAnswer,
  refusals: ['duplicate_id'],
  compute: matchItems,
};

export const suppress: Operation<SuppressRequest, SuppressAnswer> = {
  name: 'suppress',
  url: '/v1/rects/suppress',
  summary: 'Keep the best of rects that overlap',
  description:
    'Non-maximum suppression, and label culling. Items take turns by falling score. In the example the weaker of two ' +
    'boxes on one dog is dropped; the cat stays, since it is on another layer.',
  request: validators.SuppressRequest,
  answer: names.SuppressAnswer,
  refusals: ['duplicate_id'],
  compute: suppressItems,
};

export const region: Operation<RegionRequest, RegionAnswer> = {
  name: 'region',
  url: '/v1/rects/region',
  summary: 'The exact area that rects cover',
  description:
    'Union, intersection and difference of any number of rects. The example asks how much of an advertisement can ' +
    'be seen in the window, behind a banner and a chat bubble.',
  request: validators.RegionRequest,
  answer: names.RegionAnswer,
  compute: regionOfRects,
};

export const ALL: readonly AnyOperation[] = [match, suppress, region];
