import { type Static, Type } from 'typebox';
import {
  component,
  coordinate,
  described,
  either,
  list,
  number,
  object,
  size,
  strictObject,
  stringEnum,
} from './building-blocks.ts';
import { Area, orDomRect, Rect, rectFields } from './rects.ts';
import { Id, Layer } from './scene.ts';

export const Format = component(
  'Format',
  stringEnum(
    'What four numbers mean: `xywh` is the top-left corner and the size, as in COCO; `xyxy` is two corners, as in ' +
      'torchvision; `cxcywh` is the centre and the size, as in YOLO.',
    ['xywh', 'xyxy', 'cxcywh'],
  ),
);
export type Format = Static<typeof Format>;

export const Bbox = component(
  'Bbox',
  Type.Array(coordinate('A coordinate or a size.'), {
    description: "A rect as four numbers, in the request's `format`.",
    minItems: 4,
    maxItems: 4,
  }),
);
export type Bbox = Static<typeof Bbox>;

export const ItemObject = component(
  'ItemObject',
  orDomRect(
    strictObject('Either a rect (`x`, `y`, `width` and `height`) or a `bbox`, with what else is known of it.', {
      x: Type.Optional(rectFields.x),
      y: Type.Optional(rectFields.y),
      width: Type.Optional(rectFields.width),
      height: Type.Optional(rectFields.height),
      bbox: Type.Optional(described(Bbox, 'The rect as four numbers.')),
      id: Type.Optional(
        described(Id, 'In one list, every item has an id of its own, or none has and its index is its id.'),
      ),
      layer: Type.Optional(described(Layer, 'Only items on one layer meet. "default" if left out.')),
      score: Type.Optional(number('Items take their turns by falling score, and then in order. 0 if left out.')),
      data: Type.Optional(Type.Unknown({ description: 'Any JSON of yours. It is ignored.' })),
    }),
  ),
);

export const Item = component(
  'Item',
  either('One rect of a set: an object, or just four numbers.', [ItemObject, Bbox]),
);
export type Item = Static<typeof Item>;

const format = Type.Optional(described(Format, 'Required if any rect is given as four numbers. It is never guessed.'));

const test = {
  measure: Type.Optional(
    stringEnum(
      'What is measured between two items a and b. `iou`: the shared area over the area that either covers. ' +
        "`shareOfA`, `shareOfB`: the shared area over that rect's; for a rect without area, 1 if it lies in the other. " +
        '`distance`: between the nearest points. The threshold is rounded to a millionth, and then compared exactly.',
      ['iou', 'shareOfA', 'shareOfB', 'distance'],
      'iou',
    ),
  ),
  above: Type.Optional(
    Type.Number({ description: 'A pair passes if its iou or share is more than this.', minimum: 0, maximum: 1 }),
  ),
  atLeast: Type.Optional(
    Type.Number({ description: 'In place of `above`: it passes at this value too.', exclusiveMinimum: 0, maximum: 1 }),
  ),
  atMost: Type.Optional(size('For `distance`: a pair passes if it is no further apart than this.')),
};

export const MatchRequest = component(
  'MatchRequest',
  strictObject(
    'Rects to pair up, and the test that a pair must pass. Without a threshold, that is `above: 0` or `atMost: 0`.',
    {
      rects: list('The items that play the part of a.', Item),
      others: Type.Optional(
        list('The items that play the part of b. If left out, b is any other item of `rects`.', Item),
      ),
      format,
      ...test,
      pick: Type.Optional(
        stringEnum(
          '`all`: every pair that passes; within one list only with the earlier as a, unless the measure is a share. ' +
            "`best`: each a's best b; of equally good ones the smallest, then the first. `unique`, which needs `others`: " +
            "the a's take turns, and each takes its best b that is still free; of equally good ones the last.",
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

export const SuppressRequest = component(
  'SuppressRequest',
  strictObject(
    'Rects to thin out, and a test with a threshold. In its turn an item is a, and each item kept so far is b.',
    { rects: list('The items.', Item), format, ...test },
    [
      {
        format: 'xyxy',
        above: 0.5,
        rects: [
          { bbox: [60, 250, 210, 380], score: 0.55, layer: 'dog' },
          { bbox: [48, 240, 198, 370], score: 0.92, layer: 'dog' },
          { bbox: [300, 260, 420, 375], score: 0.74, layer: 'dog' },
          { bbox: [50, 238, 200, 372], score: 0.31, layer: 'cat' },
        ],
      },
    ],
  ),
);
export type SuppressRequest = Static<typeof SuppressRequest>;

export const SuppressAnswer = component(
  'SuppressAnswer',
  object('What is left, and what is not. Both are in the order of turns.', {
    kept: list('The items that passed the test with no item kept before them.', Id),
    dropped: list(
      'The other items.',
      object('An item that was dropped.', {
        id: described(Id, 'The item.'),
        by: described(Id, 'The first kept item with which it passed the test.'),
      }),
    ),
  }),
);
export type SuppressAnswer = Static<typeof SuppressAnswer>;

const RectOrBbox = component('RectOrBbox', either('A rect, or just four numbers.', [Rect, Bbox]));

export const RegionRequest = component(
  'RegionRequest',
  strictObject(
    'Rects whose area is wanted.',
    {
      rects: list('The region is what these cover.', RectOrBbox),
      intersect: Type.Optional(list('Only what these cover too counts.', RectOrBbox)),
      subtract: Type.Optional(list('What these cover does not count.', RectOrBbox)),
      format,
    },
    [
      {
        rects: [{ x: 900, y: 500, width: 300, height: 250 }],
        intersect: [{ x: 0, y: 0, width: 1280, height: 720 }],
        subtract: [
          { x: 0, y: 660, width: 1280, height: 60 },
          { x: 1160, y: 580, width: 64, height: 64 },
        ],
      },
    ],
  ),
);
export type RegionRequest = Static<typeof RegionRequest>;

export const RegionAnswer = component(
  'RegionAnswer',
  object('The region, exactly.', {
    rects: list(
      'Disjoint rects: the longest horizontal runs, joined where they have the same ends and lie flush. By y, then x.',
      Area,
    ),
    area: number('The sum of their areas.'),
    bounds: Type.Union([Area, Type.Null()], { description: 'The box around the region, or null if it is empty.' }),
  }),
);
export type RegionAnswer = Static<typeof RegionAnswer>;
