import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type {
  GroupAnswer,
  GroupRequest,
  MatchAnswer,
  MatchRequest,
  PlaceAnswer,
  PlaceRequest,
  RegionAnswer,
  RegionRequest,
  SuppressAnswer,
  SuppressRequest,
} from '../../../schemas/sets.ts';
import { groupItems } from '../../engine/sets/group.ts';
import { matchItems } from '../../engine/sets/match.ts';
import { placeItems } from '../../engine/sets/place.ts';
import { regionOfRects } from '../../engine/sets/region.ts';
import { suppressItems } from '../../engine/sets/suppress.ts';
import type { AnyOperation, Operation } from '../operation.ts';

/** Layers never affect each other, so a request can always be split between them without changing an answer. */
const SPLIT = 'Split the request by layer, or by area';
const SPLIT_ADVICE = { rects: SPLIT, results: SPLIT, milliseconds: SPLIT };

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
  advice: { ...SPLIT_ADVICE, results: 'Use a stricter threshold or "pick": "best", or send fewer "rects" at a time' },
  compute: matchItems,
};

export const suppress: Operation<SuppressRequest, SuppressAnswer> = {
  name: 'suppress',
  url: '/v1/rects/suppress',
  summary: 'Keep the best of rects that overlap',
  description:
    'Non-maximum suppression, and label culling. Items are taken by falling score. In the example the weaker of two ' +
    'boxes on one dog is dropped; the cat stays, since it is on another layer.',
  request: validators.SuppressRequest,
  answer: names.SuppressAnswer,
  refusals: ['duplicate_id'],
  advice: SPLIT_ADVICE,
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
  refusals: ['duplicate_id'],
  advice: { ...SPLIT_ADVICE, results: 'Ask for one layer at a time, or for one part of the plane with "intersect"' },
  compute: regionOfRects,
};

export const group: Operation<GroupRequest, GroupAnswer> = {
  name: 'group',
  url: '/v1/rects/group',
  summary: 'Group rects that overlap or lie close together',
  description:
    'Merges detections from tiles, and makes words into lines or lines into blocks. The example makes six words of an ' +
    'invoice into three lines: words may be 20 apart, and must share 4 of their height.',
  request: validators.GroupRequest,
  answer: names.GroupAnswer,
  refusals: ['duplicate_id'],
  advice: SPLIT_ADVICE,
  compute: groupItems,
};

export const place: Operation<PlaceRequest, PlaceAnswer> = {
  name: 'place',
  url: '/v1/rects/place',
  summary: 'Find the nearest free position for each rect',
  description:
    'Labels on a map, furniture in a room, windows on a screen. In the example a desk moves clear of a pillar, a shelf ' +
    'takes its second candidate since the first blocks the door, and the meeting table does not fit.',
  request: validators.PlaceRequest,
  answer: names.PlaceAnswer,
  refusals: ['duplicate_id'],
  advice: {
    ...SPLIT_ADVICE,
    milliseconds: 'Give a smaller "maxDistance", or place some of the items first and send those as "others"',
  },
  compute: placeItems,
};

export const ALL: readonly AnyOperation[] = [match, suppress, region, group, place];
