import { type Static, Type } from 'typebox';
import { component, coordinate, described, list, object, strictObject } from '../building-blocks.ts';
import { Area } from '../rects.ts';
import { Id } from '../scene.ts';
import { formatField, Item, testFields } from './items.ts';

const Gap = component(
  'Gap',
  strictObject(
    'The most space that may lie between two rects, on each axis. A negative gap asks for that much overlap.',
    {
      x: Type.Optional(coordinate('From left to right.', 0)),
      y: Type.Optional(coordinate('From top to bottom.', 0)),
    },
  ),
);

export const GroupRequest = component(
  'GroupRequest',
  strictObject(
    'Rects to group. Two are linked if they pass the test, either way round, or else by `gap`. By default, those that share any area are linked.',
    {
      rects: list('The items.', Item),
      format: formatField,
      ...testFields,
      gap: Type.Optional(
        described(Gap, 'In place of a `measure` and a threshold: links the items that are this close.'),
      ),
    },
    [
      {
        format: 'xywh',
        gap: { x: 20, y: -4 },
        rects: [
          { id: 'Invoice', bbox: [36, 92, 84, 24] },
          { id: 'no.', bbox: [131, 98, 33, 18] },
          { id: '1042', bbox: [175, 93, 56, 23] },
          { id: 'Due', bbox: [36, 126, 45, 23] },
          { id: 'today', bbox: [92, 125, 64, 29] },
          { id: '$120.00', bbox: [480, 125, 92, 26] },
        ],
      },
    ],
  ),
);
export type GroupRequest = Static<typeof GroupRequest>;

export const Group = component(
  'Group',
  object('Items that are linked, directly or through others. An item without links is a group of one.', {
    ids: list('Its items, in the order of the request.', Id),
    bounds: described(Area, 'The box around them. A rect without size counts.'),
  }),
);
export type Group = Static<typeof Group>;

export const GroupAnswer = component(
  'GroupAnswer',
  object('The groups.', { groups: list('In the order of their first items.', Group) }),
);
export type GroupAnswer = Static<typeof GroupAnswer>;
