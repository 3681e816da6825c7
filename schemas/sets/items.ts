import { type Static, Type } from 'typebox';
import {
  component,
  coordinate,
  described,
  either,
  number,
  size,
  strictObject,
  stringEnum,
} from '../building-blocks.ts';
import { orDomRect, rectFields } from '../rects.ts';
import { Data, Id, Layer } from '../scene.ts';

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

export const itemFields = {
  x: Type.Optional(rectFields.x),
  y: Type.Optional(rectFields.y),
  width: Type.Optional(rectFields.width),
  height: Type.Optional(rectFields.height),
  bbox: Type.Optional(described(Bbox, 'The rect as four numbers.')),
  id: Type.Optional(
    described(Id, 'In one list, every item has an id of its own, or none has and its index is its id.'),
  ),
  layer: Type.Optional(described(Layer, 'Items on different layers never affect each other. "default" if left out.')),
  score: Type.Optional(
    number('Where order matters, the highest score goes first, then the earlier item. 0 if left out.'),
  ),
  data: Type.Optional(described(Data, 'Any JSON of yours. It is ignored.')),
};

export const ItemObject = component(
  'ItemObject',
  orDomRect(
    strictObject('Either a rect (`x`, `y`, `width` and `height`) or a `bbox`, with optional details.', itemFields),
  ),
);

export const Item = component(
  'Item',
  either('One rect of a set: an object, or just four numbers.', [ItemObject, Bbox]),
);
export type Item = Static<typeof Item>;

export const formatField = Type.Optional(
  described(Format, 'Required if any rect is given as four numbers. It is never guessed.'),
);

/** The fields that say when a pair of items passes. */
export const testFields = {
  measure: Type.Optional(
    stringEnum(
      'What is measured between two items a and b. `iou`: the shared area over the area that either covers. ' +
        "`shareOfA`, `shareOfB`: the shared area over that rect's; for a rect without area, 1 if it lies in the other. " +
        '`coverage`: the greater of these two. `distance`: between the nearest points.',
      ['iou', 'shareOfA', 'shareOfB', 'coverage', 'distance'],
      'iou',
    ),
  ),
  above: Type.Optional(
    Type.Number({
      description: 'For all but `distance`: a pair passes if its value is more than this.',
      minimum: 0,
      maximum: 1,
    }),
  ),
  atLeast: Type.Optional(
    Type.Number({ description: 'In place of `above`: it passes at this value too.', exclusiveMinimum: 0, maximum: 1 }),
  ),
  atMost: Type.Optional(size('For `distance`: a pair passes if it is no further apart than this.')),
};
