import { type Static, Type } from 'typebox';
import {
  component,
  coordinate,
  described,
  either,
  flag,
  list,
  number,
  object,
  strictObject,
} from './building-blocks.ts';
import { Id, NamedRules, Scene } from './scene.ts';

const example = {
  scene: {
    objects: [
      {
        id: 'walls',
        x: 0,
        y: 0,
        colliders: [{ rows: ['#######', '#..#..#', '#..#..#', '#.....#', '#######'], cellWidth: 16, cellHeight: 16 }],
      },
      { id: 'door', x: 48, y: 48, width: 16, height: 16 },
      { id: 'guard', x: 18, y: 18, width: 12, height: 12 },
      { id: 'key', x: 84, y: 20, width: 8, height: 8, type: 'sensor' },
    ],
  },
  object: 'guard',
  to: 'key',
  exclude: ['door'],
};

export const PathRequest = component(
  'PathRequest',
  strictObject(
    'A scene, an object in it, and where that should go: either `to`, or `x` and `y`.',
    {
      scene: described(Scene, 'The scene.'),
      object: described(Id, 'The object that moves.'),
      to: Type.Optional(
        described(Id, 'The object to go to. The path ends touching it if it is in the way, and else just inside it.'),
      ),
      x: Type.Optional(coordinate("In place of `to`: the object's `x` at the end.")),
      y: Type.Optional(coordinate("In place of `to`: the object's `y` at the end.")),
      exclude: Type.Optional(list('Objects that are not in the way, such as a door that will open.', Id)),
      rules: Type.Optional(described(NamedRules, "Rules laid over the scene's.")),
    },
    [example],
  ),
);
export type PathRequest = Static<typeof PathRequest>;

export const Waypoint = component(
  'Waypoint',
  object("The object's position at the end of one straight leg.", { x: number('Its `x`.'), y: number('Its `y`.') }),
);
export type Waypoint = Static<typeof Waypoint>;

export const PathAnswer = component(
  'PathAnswer',
  object('The shortest path.', {
    found: flag('There is a path.'),
    stuck: flag('It overlaps something that is in its way and not one-way, and so has no path.'),
    length: either('The length of the path; null if there is none.', [number('The sum of its legs.'), Type.Null()]),
    waypoints: list('Where it turns, and last where it ends. Empty if it is there already, or has no path.', Waypoint),
  }),
);
export type PathAnswer = Static<typeof PathAnswer>;
