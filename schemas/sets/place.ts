import { type Static, Type } from 'typebox';
import { component, described, either, list, object, size, strictObject } from '../building-blocks.ts';
import { areaFields, orDomRect, Rect, rectFields } from '../rects.ts';
import { Id } from '../scene.ts';
import { Bbox, formatField, Item, itemFields } from './items.ts';

export const Candidate = component(
  'Candidate',
  strictObject('A position for the top-left corner of an item, whatever the `format`.', {
    x: rectFields.x,
    y: rectFields.y,
  }),
);
export type Candidate = Static<typeof Candidate>;

const PlaceItemObject = component(
  'PlaceItemObject',
  orDomRect(
    strictObject('Either a rect (`x`, `y`, `width` and `height`) or a `bbox`, where it would like to be.', {
      ...itemFields,
      candidates: Type.Optional(
        Type.Array(Candidate, {
          description: 'With these, it takes the first that is free, however far, and no other position.',
          minItems: 1,
        }),
      ),
    }),
  ),
);

export const PlaceItem = component(
  'PlaceItem',
  either('One rect to place: an object, or just four numbers.', [PlaceItemObject, Bbox]),
);
export type PlaceItem = Static<typeof PlaceItem>;

export const PlaceRequest = component(
  'PlaceRequest',
  strictObject(
    'Rects to place. By falling score, each goes to the nearest position where it overlaps nothing on its layer. ' +
      'Of equally near ones it takes the topmost, then the leftmost.',
    {
      rects: list('The items to place.', PlaceItem),
      others: Type.Optional(list('What is there already, and stays.', Item)),
      within: Type.Optional(
        described(Rect, 'Every item must lie in this rect. It may touch the edges, whatever the `gap`.'),
      ),
      gap: Type.Optional(size('The space to keep between items, and to `others`, on every side. 0 if left out.')),
      maxDistance: Type.Optional(size('How far an item without `candidates` may move. Any distance if left out.')),
      format: formatField,
    },
    [
      {
        within: { x: 0, y: 0, width: 600, height: 400 },
        gap: 20,
        maxDistance: 250,
        others: [
          { id: 'pillar', x: 280, y: 180, width: 40, height: 40 },
          { id: 'door', x: 0, y: 300, width: 90, height: 100 },
        ],
        rects: [
          { id: 'desk', x: 220, y: 140, width: 160, height: 80, score: 1 },
          {
            id: 'shelf',
            x: 0,
            y: 0,
            width: 40,
            height: 120,
            candidates: [
              { x: 0, y: 280 },
              { x: 560, y: 280 },
            ],
          },
          { id: 'meeting table', x: 150, y: 100, width: 300, height: 200 },
        ],
      },
    ],
  ),
);
export type PlaceRequest = Static<typeof PlaceRequest>;

export const Placement = component(
  'Placement',
  object('Where an item went: its top-left corner, whatever the `format`.', {
    id: described(Id, 'The item.'),
    x: areaFields.x,
    y: areaFields.y,
  }),
);
export type Placement = Static<typeof Placement>;

export const PlaceAnswer = component(
  'PlaceAnswer',
  object('What found a place, and what did not. Both lists go by falling score.', {
    placed: list('The items that found a place, moved or not.', Placement),
    unplaced: list('The other items. They were in the way of none.', Id),
  }),
);
export type PlaceAnswer = Static<typeof PlaceAnswer>;
