import { type Static, Type } from 'typebox';
import {
  closed,
  component,
  coordinate,
  described,
  index,
  list,
  number,
  open,
  size,
  tagged,
} from './building-blocks.ts';
import { corridor, layout } from './examples.ts';
import { Normal } from './moves.ts';
import { Area, Relation, rectFields, touchingField } from './rects.ts';
import { ColliderType, Id, Layer, Scene } from './scene.ts';

const scene = described(Scene, 'The scene to look at.');
const touching = touchingField(false);
const types = Type.Optional(list('Only colliders of these types count. All, if left out.', ColliderType));

export const OverlapsRequest = component(
  'OverlapsRequest',
  closed('A scene in which to find the objects that intersect.', { scene, touching, types }, [{ scene: layout }]),
);
export type OverlapsRequest = Static<typeof OverlapsRequest>;

export const Overlap = component(
  'Overlap',
  open('Two objects on one layer whose colliders intersect, whatever the matrix says.', {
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
  open('The objects that intersect.', { pairs: list('In scene order of a, then of b.', Overlap) }),
);
export type OverlapsAnswer = Static<typeof OverlapsAnswer>;

const kind = <const Name extends string>(name: Name, defaultLimit = 'All') => ({
  kind: Type.Literal(name, { description: 'Which kind of query this is.' }),
  layer: Type.Optional(described(Layer, 'Only objects on this layer count. All, if left out.')),
  types,
  exclude: Type.Optional(list('Objects of the scene that do not count.', Id)),
  limit: Type.Optional(index(`The most hits to give. ${defaultLimit}, if left out.`)),
});

const point = { x: coordinate('The x of the point.'), y: coordinate('The y of the point.') };

export const RectQuery = component(
  'RectQuery',
  closed('What intersects a rect, in scene order.', { ...kind('rect'), ...rectFields, touching }),
);
export type RectQuery = Static<typeof RectQuery>;

export const PointQuery = component(
  'PointQuery',
  closed('What lies under a point, in scene order. Left and top edges are inside, right and bottom edges outside.', {
    ...kind('point'),
    ...point,
  }),
);
export type PointQuery = Static<typeof PointQuery>;

export const RayQuery = component(
  'RayQuery',
  closed('What shares a point other than its start with a segment, edges included, nearest first.', {
    ...kind('ray'),
    x: coordinate('The x of the start.'),
    y: coordinate('The y of the start.'),
    dx: Type.Optional(coordinate('How far it reaches to the right.', 0)),
    dy: Type.Optional(coordinate('How far it reaches downward.', 0)),
  }),
);
export type RayQuery = Static<typeof RayQuery>;

export const NearestQuery = component(
  'NearestQuery',
  closed('What lies nearest to a point, nearest first.', {
    ...kind('nearest', 'One'),
    ...point,
    maxDistance: Type.Optional(size('Nothing further away than this counts.')),
  }),
);
export type NearestQuery = Static<typeof NearestQuery>;

export const Query = component(
  'Query',
  tagged('One question about a scene.', 'kind', [RectQuery, PointQuery, RayQuery, NearestQuery]),
);
export type Query = Static<typeof Query>;

export const QueryRequest = component(
  'QueryRequest',
  closed('A scene, and questions about it.', { scene, queries: list('The questions.', Query) }, [
    {
      scene: corridor,
      queries: [
        { kind: 'rect', x: 70, y: 10, width: 20, height: 10 },
        { kind: 'point', x: 40, y: 24 },
        { kind: 'ray', x: 24, y: 24, dx: 100, exclude: ['player'], limit: 1 },
        { kind: 'nearest', x: 24, y: 24, types: ['sensor'] },
      ],
    },
  ]),
);
export type QueryRequest = Static<typeof QueryRequest>;

export const Hit = component(
  'Hit',
  open('A collider that a query found. Ties go in scene order.', {
    object: described(Id, 'Its object.'),
    collider: index('Its index in that object.'),
    cells: Type.Optional(
      list(
        'Of a rect or point on a bitmap: the filled cells that were met, row by row.',
        open('A cell.', { column: index('From the left.'), row: index('From the top.') }),
      ),
    ),
    x: Type.Optional(number('Of a ray: the x of the first shared point.')),
    y: Type.Optional(number('Of a ray: the y of the first shared point.')),
    distance: Type.Optional(number('Of a ray or nearest query: how far away it is, to within a millionth.')),
    normal: Type.Optional(described(Normal, 'Of a ray: out of the face that it met; 0, 0 if it started inside.')),
  }),
);
export type Hit = Static<typeof Hit>;

export const QueryAnswer = component(
  'QueryAnswer',
  open('What the queries found.', {
    results: list(
      'One for each query, in order.',
      open('What one query found.', { hits: list('One for each collider.', Hit) }),
    ),
  }),
);
export type QueryAnswer = Static<typeof QueryAnswer>;
