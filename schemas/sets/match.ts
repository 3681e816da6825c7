import { type Static, Type } from 'typebox';
import { component, described, list, number, object, strictObject, stringEnum } from '../building-blocks.ts';
import { Id } from '../scene.ts';
import { formatField, Item, testFields } from './items.ts';

export const MatchRequest = component(
  'MatchRequest',
  strictObject(
    'Rects to pair up, and the test that a pair must pass. Without a threshold, that is `above: 0` or `atMost: 0`.',
    {
      rects: list('The items that play the part of a.', Item),
      others: Type.Optional(
        list('The items that play the part of b. If left out, b is any other item of `rects`.', Item),
      ),
      format: formatField,
      ...testFields,
      pick: Type.Optional(
        stringEnum(
          '`all`: every pair that passes; within one list only with the earlier as a, unless the measure is a share. ' +
            "`best`: each a's best b; of equally good ones the smallest, then the first. `unique`, which needs `others`: " +
            'by falling score, each a takes its best b that is still free; of equally good ones the last.',
          ['all', 'best', 'unique'],
          'all',
        ),
      ),
    },
    [
      {
        format: 'xywh',
        pick: 'unique',
        atLeast: 0.5,
        rects: [
          { id: 'dog?', bbox: [48, 240, 150, 130], score: 0.92, layer: 'dog' },
          { id: 'dog again?', bbox: [60, 250, 150, 130], score: 0.55, layer: 'dog' },
          { id: 'bicycle?', bbox: [120, 110, 400, 310], score: 0.81, layer: 'bicycle' },
        ],
        others: [
          { id: 'dog', bbox: [50, 235, 145, 140], layer: 'dog' },
          { id: 'bicycle', bbox: [115, 120, 420, 300], layer: 'bicycle' },
          { id: 'truck', bbox: [470, 75, 220, 95], layer: 'truck' },
        ],
      },
    ],
  ),
);
export type MatchRequest = Static<typeof MatchRequest>;

export const Match = component(
  'Match',
  object('Two items that pass the test.', {
    a: described(Id, 'An item of `rects`.'),
    b: described(Id, 'An item of `others` or, without these, of `rects`.'),
    value: number('Their measure.'),
  }),
);
export type Match = Static<typeof Match>;

export const MatchAnswer = component(
  'MatchAnswer',
  object('The matches, and the items that have none. All are in the order of the request.', {
    matches: list('By a, then by b.', Match),
    unmatched: list("The items of `rects` that are no match's a; nor its b, with `all` and no `others`.", Id),
    unmatchedOthers: list("The items of `others` that are no match's b.", Id),
  }),
);
export type MatchAnswer = Static<typeof MatchAnswer>;
