import { type Static, Type } from 'typebox';
import { component, described, either, flag, list, object, size, strictObject } from './building-blocks.ts';
import { Area } from './rects.ts';
import { ColliderType, Id, NamedRules, Scene } from './scene.ts';

const example = {
  scene: {
    objects: [
      {
        id: 'walls',
        x: 0,
        y: 0,
        colliders: [{ rows: ['#######', '#.#.#.#', '#...###', '#######'], cellWidth: 16, cellHeight: 16 }],
      },
      { id: 'player', x: 16, y: 16, width: 16, height: 16 },
      { id: 'key', x: 52, y: 20, width: 8, height: 8, type: 'sensor' },
      { id: 'gem', x: 84, y: 20, width: 8, height: 8, type: 'sensor' },
    ],
  },
  object: 'player',
  types: ['sensor'],
};

export const ReachRequest = component(
  'ReachRequest',
  strictObject(
    'A scene, and the object to explore it with.',
    {
      scene: described(Scene, 'The scene.'),
      object: described(Id, 'The object that moves.'),
      margin: Type.Optional(
        size('Its rects grow by this on every side when they touch things, but not when they move. 0 if left out.'),
      ),
      types: Type.Optional(list('Only colliders of these types count for `reached` and `unreached`.', ColliderType)),
      exclude: Type.Optional(list('Objects that take no part, such as a door that is open.', Id)),
      rules: Type.Optional(described(NamedRules, "Rules laid over the scene's.")),
    },
    [example],
  ),
);
export type ReachRequest = Static<typeof ReachRequest>;

export const ReachAnswer = component(
  'ReachAnswer',
  object('Where the object can get to.', {
    stuck: flag('It overlaps something that blocks it and is not one-way, and so gets nowhere else.'),
    enclosed: flag('It is not stuck, and cannot get away without end: the level has no leak.'),
    extent: either('If it is enclosed, the box around all that it can cover; otherwise null.', [Area, Type.Null()]),
    reached: list('The objects of its layer that it can come to overlap, under any rule, in scene order.', Id),
    unreached: list('The others of its layer that have a collider that counts, in scene order.', Id),
  }),
);
export type ReachAnswer = Static<typeof ReachAnswer>;
