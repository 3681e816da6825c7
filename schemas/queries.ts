import { type Static, Type } from 'typebox';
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
  tagged,
} from './building-blocks.ts';
import { corridor, layout } from './examples.ts';
import { Area, Relation, rectFields, touchingField } from './rects.ts';
import { Normal } from './results.ts';
import { Cell, ColliderType, Id, Layer, Scene } from './scene.ts';

const scene = described(Scene, 'The scene to look at.');
const touching = touchingField(false);
const types = Type.Optional(list('Only colliders of these types count. All, if left out.', ColliderType));

export const OverlapsRequest = component(
  'OverlapsRequest',
  strictObject('A scene in which to find the objects that intersect.', { scene, touching, types }, [{ scene: layout }]),
);
export type OverlapsRequest = Static<typeof OverlapsRequest>;

export const Overlap = component(
  'Overlap',
  object('Two objects on one layer whose colliders intersect, whatever the matrix says.', {
    a: described(Id, 'The earlier in the scene.'),
    b: described(Id, 'The later in the scene.'),
    relation: described(Relation, 'Only `overlapping` or `touching`, unless each object is a single rect.'),
    intersection: described(Area, 'The box around all that they share.'),
    union: described(Area, 'The box around both. Of a bitmap, the filled cells count.'),
  }),
);
export type Overlap = Static<typeof Overlap>;

export const OverlapsAnswer = component(
  'OverlapsAnswer',
  object('The objects that intersect.', { pairs: list('In scene order of a, then of b.', Overlap) }),
);
export type OverlapsAnswer = Static<typeof OverlapsAnswer>;

const kind = <const Name extends string>(name: Name, defaultLimit = 'All') => ({
  kind: Type.Literal(name, { description: 'Which kind of query this is.' }),
  layer: Type.Optional(described(Layer, 'Only objects on this layer count. That of `from`, or else all, if left out.')),
  from: Type.Optional(
    described(
      Id,
      "Measures `x` and `y` from this object's position, and leaves it out. Hits stay in the scene's coordinates.",
    ),
  ),
  types,
  exclude: Type.Optional(list('Objects that do not count. An id that names nothing is passed over.', Id)),
  limit: Type.Optional(index(`The most hits to give. ${defaultLimit}, if left out.`)),
});

const point = { x: coordinate('The x of the point.'), y: coordinate('The y of the point.') };

export const RectQuery = component(
  'RectQuery',
  strictObject('What intersects a rect, in scene order.', { ...kind('rect'), ...rectFields, touching }),
);
export type RectQuery = Static<typeof RectQuery>;

export const PointQuery = component(
  'PointQuery',
  strictObject(
    'What lies under a point, in scene order. Left and top edges are inside, right and bottom edges outside.',
    {
      ...kind('point'),
      ...point,
    },
  ),
);
export type PointQuery = Static<typeof PointQuery>;

const way = {
  dx: Type.Optional(coordinate('How far it reaches to the right.', 0)),
  dy: Type.Optional(coordinate('How far it reaches downward.', 0)),
  to: Type.Optional(
    described(Id, "In place of `dx` and `dy`: it goes to the centre of this object's active colliders."),
  ),
  cells: Type.Optional(flag('Whether a hit on a bitmap names the cells that are met first.', false)),
  oneWay: Type.Optional(
    flag('Whether a collider with `sides` is only hit on those sides, and never from inside, as in a sweep.', false),
  ),
};

export const RayQuery = component(
  'RayQuery',
  strictObject('What shares a point other than its start with a segment, edges included, nearest first.', {
    ...kind('ray'),
    x: coordinate('The x of the start.'),
    y: coordinate('The y of the start.'),
    ...way,
  }),
);
export type RayQuery = Static<typeof RayQuery>;

export const CastQuery = component(
  'CastQuery',
  strictObject(
    'What a rect overlaps at some moment of a straight way, nearest first. To end flush or to graze is no hit.',
    {
      ...kind('cast'),
      ...rectFields,
      ...way,
    },
  ),
);
export type CastQuery = Static<typeof CastQuery>;

export const NearestQuery = component(
  'NearestQuery',
  strictObject('What lies nearest to a point or a rect, nearest first.', {
    ...kind('nearest', 'One'),
    ...point,
    width: Type.Optional(size('Distances are from a rect of this width at x, y. 0 if left out.')),
    height: Type.Optional(size('Distances are from a rect of this height at x, y. 0 if left out.')),
    maxDistance: Type.Optional(size('Nothing further away than this counts.')),
  }),
);
export type NearestQuery = Static<typeof NearestQuery>;

export const Query = component(
  'Query',
  tagged('One question about a scene.', 'kind', [RectQuery, PointQuery, RayQuery, CastQuery, NearestQuery]),
);
export type Query = Static<typeof Query>;

export const QueryRequest = component(
  'QueryRequest',
  strictObject('A scene, and questions about it.', { scene, queries: list('The questions.', Query) }, [
    {
      scene: corridor,
      queries: [
        { kind: 'rect', x: 70, y: 10, width: 20, height: 10 },
        { kind: 'point', x: 40, y: 24 },
        { kind: 'ray', x: 24, y: 24, dx: 100, exclude: ['player'], limit: 1, oneWay: true },
        { kind: 'cast', from: 'tee', x: 0, y: 16, width: 48, height: 16, dx: -100, limit: 1, cells: true },
        { kind: 'nearest', x: 24, y: 24, types: ['sensor'] },
      ],
    },
  ]),
);
export type QueryRequest = Static<typeof QueryRequest>;

export const Hit = component(
  'Hit',
  object('A collider that a query found. Ties go in scene order.', {
    object: described(Id, 'Its object.'),
    collider: index('Its index in that object.'),
    cells: Type.Optional(
      list('On a bitmap: the filled cells that were met, row by row. Of a ray or cast, only with `cells: true`.', Cell),
    ),
    x: Type.Optional(number('Of a ray: the x of the first shared point. Of a cast: where the rect then is.')),
    y: Type.Optional(number('Of a ray: the y of the first shared point. Of a cast: where the rect then is.')),
    distance: Type.Optional(number('Of a ray, cast or nearest query: how far away it is, to within a millionth.')),
    normal: Type.Optional(
      described(Normal, 'Of a ray or cast: out of the face that it met; 0, 0 if it started inside.'),
    ),
  }),
);
export type Hit = Static<typeof Hit>;

const QueryResult = component(
  'QueryResult',
  object('What one query found.', { hits: list('One for each collider.', Hit) }),
);

export const QueryAnswer = component(
  'QueryAnswer',
  object('What the queries found.', {
    results: list('One for each query, in order.', QueryResult),
  }),
);
export type QueryAnswer = Static<typeof QueryAnswer>;
