import { type Static, type TObject, Type } from 'typebox';
import {
  component,
  coordinate,
  described,
  flag,
  index,
  list,
  number,
  object,
  size,
  strictObject,
  stringEnum,
} from './building-blocks.ts';

export const rectFields = {
  x: coordinate('The left edge. x grows to the right.'),
  y: coordinate('The top edge. y grows downward.'),
  width: size('The width; 0 makes a line or a point.'),
  height: size('The height; 0 makes a line or a point.'),
};

/** Lets an object have `left`, `top`, `right` and `bottom`. They are normalized away, so a clean request does not pay for them. */
export function orDomRect<Schema extends TObject>(schema: Schema): Schema {
  const description =
    `${(schema as { description?: string }).description} \`left\` and \`top\` may stand for \`x\` and \`y\`. ` +
    "A DOMRect's `left`, `top`, `right` and `bottom` are accepted beside the rect if they agree with it.";
  return { ...schema, description, 'x-dom-rect': true };
}

export const Rect = component(
  'Rect',
  orDomRect(
    strictObject(
      'A rectangle, from its top-left corner. Its edges are rounded to a millionth and lie within ±1e9.',
      rectFields,
    ),
  ),
);
export type Rect = Static<typeof Rect>;

/** Unlike a `Rect`, one that we computed can span the whole range, from -1e9 to 1e9. */
export const areaFields = {
  x: number('The left edge.'),
  y: number('The top edge.'),
  width: Type.Number({ description: 'The width.', minimum: 0 }),
  height: Type.Number({ description: 'The height.', minimum: 0 }),
};

export const Area = component('Area', object('A rectangle in an answer, from its top-left corner.', areaFields));

export const Relation = component(
  'Relation',
  stringEnum(
    'How a lies to b, whatever `touching` says. The first that holds: `disjoint` (not even touching), `equal`, ' +
      '`touching` (no overlap), `contains`, `within`, `overlapping`.',
    ['disjoint', 'equal', 'touching', 'contains', 'within', 'overlapping'],
  ),
);
export type Relation = Static<typeof Relation>;

export const touchingField = (byDefault: boolean) =>
  Type.Optional(flag('Whether a shared edge or corner counts as intersecting.', byDefault));

const pairFields = { a: described(Rect, 'The first rect.'), b: described(Rect, 'The second rect.') };
const touching = touchingField(true);

const intersects = flag('Whether a and b intersect.');
const intersection = Type.Union([Area, Type.Null()], { description: 'The rect that a and b share, or null.' });
const union = described(Area, 'The smallest rect around both. A rect without size counts.');
const contains = flag('Whether b lies in a, edges included.');

const big = { x: 0, y: 0, width: 10, height: 10 };
const crossing = { x: 6, y: 4, width: 8, height: 8 };
const inner = { x: 2, y: 2, width: 3, height: 3 };
const flush = { x: 10, y: 0, width: 2, height: 2 };

export const RectPair = component('RectPair', strictObject('Two rects.', pairFields, [{ a: big, b: inner }]));
export type RectPair = Static<typeof RectPair>;

export const IntersectRequest = component(
  'IntersectRequest',
  strictObject('Two rects, and whether touching counts.', { ...pairFields, touching }, [{ a: big, b: crossing }]),
);
export type IntersectRequest = Static<typeof IntersectRequest>;

export const IntersectsAnswer = component('IntersectsAnswer', object('Whether two rects meet.', { intersects }));
export type IntersectsAnswer = Static<typeof IntersectsAnswer>;

export const IntersectionAnswer = component(
  'IntersectionAnswer',
  object('What two rects share.', { intersects, intersection }),
);
export type IntersectionAnswer = Static<typeof IntersectionAnswer>;

export const UnionAnswer = component('UnionAnswer', object('The rect around two rects.', { union }));
export type UnionAnswer = Static<typeof UnionAnswer>;

export const ContainsAnswer = component('ContainsAnswer', object('Whether one rect holds another.', { contains }));
export type ContainsAnswer = Static<typeof ContainsAnswer>;

const Separation = component(
  'Separation',
  object('A shift that ends an overlap.', { dx: number('The shift to the right.'), dy: number('The shift downward.') }),
);

export const Comparison = component(
  'Comparison',
  object('Everything about two rects.', {
    intersects,
    intersection,
    union,
    contains,
    within: flag('Whether a lies in b, edges included.'),
    relation: described(Relation, 'How a lies to b, in one word.'),
    iou: number('The shared area over the area that either covers; 0 where none is shared.'),
    coverage: number("The shared area over the smaller rect's; 0 where none is shared."),
    distance: number('The distance between the nearest points, to within a millionth.'),
    separation: described(
      Separation,
      'The smallest shift of a along one axis that ends the overlap. Ties go up, down, left, right. 0, 0 without overlap.',
    ),
  }),
);
export type Comparison = Static<typeof Comparison>;

export const CompareRequest = component(
  'CompareRequest',
  strictObject('Pairs of rects to compare.', { pairs: list('The pairs.', RectPair), touching }, [
    {
      pairs: [
        { a: big, b: crossing },
        { a: big, b: inner },
        { a: big, b: flush },
      ],
    },
  ]),
);
export type CompareRequest = Static<typeof CompareRequest>;

export const CompareAnswer = component(
  'CompareAnswer',
  object('The comparisons.', { results: list('One for each pair, in order.', Comparison) }),
);
export type CompareAnswer = Static<typeof CompareAnswer>;

export const PairsRequest = component(
  'PairsRequest',
  strictObject(
    'Rects among which to find every intersecting pair.',
    {
      rects: list('The rects.', Rect),
      others: Type.Optional(list('A second set. With it, a pair is one of `rects` and one of `others`.', Rect)),
      touching,
    },
    [{ rects: [big, crossing, inner, flush] }],
  ),
);
export type PairsRequest = Static<typeof PairsRequest>;

export const PairsQuery = strictObject('The options of a binary body, which has no room for them.', {
  touching: Type.Optional(flag('For a binary body only: whether a shared edge or corner counts. True if left out.')),
  othersFrom: Type.Optional(index('For a binary body only: the rects from this index on are `others`.')),
});
export type PairsQuery = Static<typeof PairsQuery>;

export const PairsAnswer = component(
  'PairsAnswer',
  object('The intersecting pairs.', {
    pairs: list(
      'Sorted by i, then j.',
      Type.Array(index('An index.'), {
        description: '[i, j]: `rects[i]` and `rects[j]` with i < j, or `rects[i]` and `others[j]`.',
        minItems: 2,
        maxItems: 2,
      }),
    ),
  }),
);
export type PairsAnswer = Static<typeof PairsAnswer>;
