import type { Static } from 'typebox';
import { component, described, list, object, strictObject } from '../building-blocks.ts';
import { Id } from '../scene.ts';
import { formatField, Item, testFields } from './items.ts';

export const SuppressRequest = component(
  'SuppressRequest',
  strictObject(
    'Rects to thin out, and a test with a threshold. By falling score, each item is tested as a against those kept so far as b.',
    { rects: list('The items.', Item), format: formatField, ...testFields },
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

const DroppedItem = component(
  'DroppedItem',
  object('An item that was dropped.', {
    id: described(Id, 'The item.'),
    by: described(Id, 'The first kept item with which it passed the test.'),
  }),
);

export const SuppressAnswer = component(
  'SuppressAnswer',
  object('What is left, and what is not. Both lists go by falling score.', {
    kept: list('The items that passed the test with no item kept before them.', Id),
    dropped: list('The other items.', DroppedItem),
  }),
);
export type SuppressAnswer = Static<typeof SuppressAnswer>;
