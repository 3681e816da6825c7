import { type Static, Type } from 'typebox';
import { component, described, either, list, number, object, strictObject } from '../building-blocks.ts';
import { Area, areaFields } from '../rects.ts';
import { Layer } from '../scene.ts';
import { formatField, Item } from './items.ts';

export const RegionRequest = component(
  'RegionRequest',
  strictObject(
    'Rects whose area is wanted. Each layer of `rects` has its own region, to which only the items of `intersect` and ' +
      '`subtract` on that layer apply. If no item of such a list gives a `layer`, the list applies to every layer.',
    {
      rects: list('The region is what these cover.', Item),
      intersect: Type.Optional(list('Only what these cover too counts.', Item)),
      subtract: Type.Optional(list('What these cover does not count.', Item)),
      format: formatField,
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

const RegionRect = component(
  'RegionRect',
  object('One rect of a region, from its top-left corner.', {
    ...areaFields,
    layer: Type.Optional(described(Layer, 'Its layer, if any item of the request gives one.')),
  }),
);

const extentFields = {
  area: number('The area that the region covers.'),
  bounds: either('The box around the region, or null if it is empty.', [Area, Type.Null()]),
};

const LayerRegion = component(
  'LayerRegion',
  object('The region of one layer.', {
    layer: described(Layer, 'The layer, as `rects` first spelled it.'),
    ...extentFields,
  }),
);

export const RegionAnswer = component(
  'RegionAnswer',
  object('The region, exactly. With several layers, `area` is their sum and `bounds` is around all.', {
    rects: list(
      'Disjoint rects: the longest horizontal runs, joined where they have the same ends and lie flush. By layer, then y, then x.',
      RegionRect,
    ),
    ...extentFields,
    layers: Type.Optional(
      list(
        'If any item gives a `layer`: every layer of `rects`, empty ones too, in the order of first appearance.',
        LayerRegion,
      ),
    ),
  }),
);
export type RegionAnswer = Static<typeof RegionAnswer>;
