import { type Static, Type } from 'typebox';
import {
  component,
  coordinate,
  described,
  dictionary,
  flag,
  index,
  list,
  object,
  size,
  strictObject,
  stringEnum,
  text,
} from './building-blocks.ts';
import { MAX_ID_LENGTH, RANGE, SIDES, TYPE_COUNT } from './constants/geometry.ts';

const name = (description: string) =>
  Type.Unsafe<string | number>({
    description,
    type: ['string', 'integer'],
    maxLength: MAX_ID_LENGTH,
    minimum: Number.MIN_SAFE_INTEGER,
    maximum: Number.MAX_SAFE_INTEGER,
  });

export const Id = component(
  'Id',
  name('The name of an object: a string or a safe integer. 7 and "7" are one id; answers spell it as the scene did.'),
);
export type Id = Static<typeof Id>;

export const Layer = component('Layer', name('The name of a layer: a string or an integer. 7 and "7" are one layer.'));

export const ColliderType = component(
  'ColliderType',
  Type.Unsafe<string | number>({
    description: "A collider type: an index from 0 to 255, or a name from the scene's `typeNames` or `extraTypes`.",
    type: ['string', 'integer'],
    maxLength: MAX_ID_LENGTH,
    minimum: 0,
    maximum: TYPE_COUNT - 1,
  }),
);
export type ColliderType = Static<typeof ColliderType>;

export const Data = component('Data', Type.Unknown({ description: 'Any JSON of yours.' }));

export const Side = component('Side', stringEnum('A side of a rect.', SIDES));
export type Side = Static<typeof Side>;

export const Rule = component(
  'Rule',
  stringEnum('What happens when a moving collider meets another: `block`, `push` or `overlap`.', [
    'block',
    'push',
    'overlap',
  ]),
);
export type Rule = Static<typeof Rule>;

export const NamedRules = component(
  'NamedRules',
  dictionary(
    'Rules as `{moving: {passive: rule}}`. A key is the name of a type, or `*` for any. The first that is given counts: ' +
      '`[moving][passive]`, `[moving]["*"]`, `["*"][passive]`, `["*"]["*"]`.',
    dictionary('What one moving type does to the passive ones.', Rule),
  ),
);
export type NamedRules = Static<typeof NamedRules>;

export const Cell = component(
  'Cell',
  object('A filled cell of a bitmap.', {
    column: index('From the left.'),
    row: index('From the top.'),
    value: Type.Optional(text('Its character.')),
  }),
);
export type Cell = Static<typeof Cell>;

const typeName = (description: string) => Type.String({ description, maxLength: MAX_ID_LENGTH });

const cellSize = (description: string) => Type.Number({ description, exclusiveMinimum: 0, maximum: RANGE });

export const Collider = component(
  'Collider',
  strictObject(
    'A part of an object: either a rect (`width` and `height`) or a bitmap (`rows`). A rect without area, such as a line, blocks nothing; only queries find it.',
    {
      x: Type.Optional(coordinate("The left edge, from the object's position.", 0)),
      y: Type.Optional(coordinate("The top edge, from the object's position.", 0)),
      type: Type.Optional(described(ColliderType, "Its type; the object's if left out.")),
      sides: Type.Optional(
        list(
          "Makes it one-way: only these sides stop what moves against it. When it moves itself they play no part, but in a `carry`. The object's if left out.",
          Side,
        ),
      ),
      active: Type.Optional(flag("An inactive collider meets nothing. The object's if left out.")),
      width: Type.Optional(size('A rect: its width.')),
      height: Type.Optional(size('A rect: its height.')),
      rows: Type.Optional(
        list('A bitmap or tile map, top row first. Rows may differ in length.', text('One cell for each code point.')),
      ),
      cellWidth: Type.Optional(
        cellSize('A bitmap: the width of a cell, 1 if left out. Rounded to at least a millionth.'),
      ),
      cellHeight: Type.Optional(
        cellSize('A bitmap: the height of a cell, 1 if left out. Rounded to at least a millionth.'),
      ),
      empty: Type.Optional(
        Type.String({ description: 'A bitmap: the characters of empty cells, " .0" if left out.', minLength: 1 }),
      ),
    },
  ),
);
export type Collider = Static<typeof Collider>;

export const SceneObject = component(
  'SceneObject',
  strictObject('A thing that moves as one: either one rect (`width` and `height`) or a list of `colliders`.', {
    id: described(Id, 'Its id, unique in the scene.'),
    x: coordinate('Its position; for one rect, the left edge.'),
    y: coordinate('Its position; for one rect, the top edge.'),
    width: Type.Optional(size('One rect: its width.')),
    height: Type.Optional(size('One rect: its height.')),
    colliders: Type.Optional(list('Its parts. They never meet each other.', Collider)),
    type: Type.Optional(described(ColliderType, 'The type of its colliders unless they say otherwise; 0 if left out.')),
    sides: Type.Optional(list('The one-way `sides` of its colliders unless they say otherwise.', Side)),
    active: Type.Optional(flag('Whether its colliders are active unless they say otherwise.', true)),
    layer: Type.Optional(described(Layer, 'Only objects on one layer meet. "default" if left out.')),
    data: Type.Optional(described(Data, 'Any JSON of yours. It comes back with the object.')),
  }),
);
export type SceneObject = Static<typeof SceneObject>;

export const Bounds = component(
  'Bounds',
  strictObject('Walls without end, on every layer. Only movement sees them.', {
    left: Type.Optional(coordinate('The x of the left wall.')),
    top: Type.Optional(coordinate('The y of the ceiling.')),
    right: Type.Optional(coordinate('The x of the right wall.')),
    bottom: Type.Optional(coordinate('The y of the floor.')),
    type: Type.Optional(
      described(
        ColliderType,
        'The walls stop the colliders for which this type says `block` or `push`. 0 if left out.',
      ),
    ),
  }),
);
export type Bounds = Static<typeof Bounds>;

export const Scene = component(
  'Scene',
  strictObject('Objects, and the rules by which they meet.', {
    objects: Type.Optional(
      list(
        "The objects. Required unless `level` is given; then each replaces the level's of its id, or is added.",
        SceneObject,
      ),
    ),
    level: Type.Optional(text('A named level to start from: `name`, or `name@hash` to insist on one version.')),
    without: Type.Optional(list("Ids of the level's objects to leave out.", Id)),
    bounds: Type.Optional(described(Bounds, 'Walls around the scene.')),
    typeNames: Type.Optional(
      Type.Array(typeName('The name of the type with this index.'), {
        description:
          'Names for the types: solid, pushable and sensor if left out. With it, `colliderTypes` needs a row and a column for each.',
        maxItems: TYPE_COUNT,
        uniqueItems: true,
      }),
    ),
    extraTypes: Type.Optional(
      Type.Array(typeName('The name of a further type.'), {
        description:
          'More types, with the next indexes after `typeNames`. They overlap everything until `rules` say otherwise. A name that is a type already is passed over.',
        maxItems: TYPE_COUNT,
      }),
    ),
    rules: Type.Optional(described(NamedRules, 'Rules by name, laid over `colliderTypes`.')),
    colliderTypes: Type.Optional(
      Type.Array(Type.Array(Rule, { description: 'The rules for one moving type.', maxItems: TYPE_COUNT }), {
        description:
          '`colliderTypes[moving][passive]`; a missing row or column means `overlap`. If left out, solids and ' +
          'pushables are blocked by solids and push pushables, and sensors overlap everything.',
        maxItems: TYPE_COUNT,
      }),
    ),
  }),
);
export type Scene = Static<typeof Scene>;
