import { type Static, Type } from 'typebox';
import {
  closed,
  component,
  coordinate,
  described,
  flag,
  index,
  list,
  number,
  open,
  size,
  tagged,
  word,
} from './building-blocks.ts';
import { corridor } from './examples.ts';
import { Id, Scene, SceneObject, Side } from './scene.ts';

const action = <const Name extends string>(name: Name) => ({
  action: Type.Literal(name, { description: 'Which kind of move this is.' }),
  object: described(Id, 'The object to move.'),
  dryRun: Type.Optional(flag('Answer, then put everything back.', false)),
});

const shift = {
  dx: Type.Optional(coordinate('How far to the right.', 0)),
  dy: Type.Optional(coordinate('How far downward.', 0)),
};

export const Step = component(
  'Step',
  closed('All or nothing, judged at the destination only. Pushes chains of objects. For grid games.', {
    ...action('step'),
    ...shift,
  }),
);
export type Step = Static<typeof Step>;

export const Sweep = component(
  'Sweep',
  closed('Continuous, as far as it gets. Pushes chains of objects, and never jumps a wall.', {
    ...action('sweep'),
    ...shift,
    response: Type.Optional(
      word(
        'When blocked on an axis, `stop` ends the move, `slide` drops what remains on that axis and `bounce` reverses it.',
        ['stop', 'slide', 'bounce'],
        'stop',
      ),
    ),
  }),
);
export type Sweep = Static<typeof Sweep>;

export const Rotate = component(
  'Rotate',
  closed('Turns all colliders about a pivot and takes the first free pose. Pushes nothing.', {
    ...action('rotate'),
    turn: word('A quarter turn clockwise, one counter-clockwise, or a half turn.', ['cw', 'ccw', 'half']),
    pivot: Type.Optional(
      closed('The point to turn about. Required with several colliders; with one, its centre if left out.', {
        x: coordinate("From the object's position, to the right."),
        y: coordinate("From the object's position, downward."),
      }),
    ),
    kicks: Type.Optional(
      list('Shifts to try, in order, if the turn does not fit in place.', closed('A shift.', shift)),
    ),
  }),
);
export type Rotate = Static<typeof Rotate>;

export const Separate = component(
  'Separate',
  closed('Shifts the object to the nearest free position. Ties go to the smallest dy, then the smallest dx.', {
    ...action('separate'),
    maxDistance: Type.Optional(size('Go no further than this. 0 asks "is it stuck, and in what?".')),
  }),
);
export type Separate = Static<typeof Separate>;

export const Move = component('Move', tagged('One move.', 'action', [Step, Sweep, Rotate, Separate]));
export type Move = Static<typeof Move>;

export const MoveRequest = component(
  'MoveRequest',
  closed(
    'A scene, and moves to make in it.',
    {
      scene: described(Scene, 'The scene before the first move.'),
      moves: list('They run in order, each on the scene that the last one left.', Move),
      events: Type.Optional(flag('Whether results list their `events`.', true)),
    },
    [
      {
        scene: corridor,
        moves: [
          { action: 'step', object: 'player', dx: 16 },
          { action: 'step', object: 'player', dx: 16 },
          { action: 'rotate', object: 'tee', turn: 'cw' },
          { action: 'sweep', object: 'tee', dy: 1000 },
          { action: 'separate', object: 'tee', maxDistance: 0 },
        ],
      },
    ],
  ),
);
export type MoveRequest = Static<typeof MoveRequest>;

export const Normal = component(
  'Normal',
  open('A direction along one axis.', { x: number('-1, 0 or 1.'), y: number('-1, 0 or 1.') }),
);
export type Normal = Static<typeof Normal>;

const addressee = described(Id, 'The object to which the event is addressed.');
const collider = index("The index of that object's collider.");

export const MeetingEvent = component(
  'MeetingEvent',
  open("Two objects met or parted. These come in pairs: the moving side's view, then the other's.", {
    type: word('What happened to `object`.', [
      'push',
      'pushed',
      'blocked',
      'block',
      'overlap',
      'overlapped',
      'overlapExit',
      'overlappedExit',
    ]),
    object: addressee,
    collider,
    other: described(Id, 'The other object.'),
    otherCollider: index("The index of the other object's collider."),
    normal: Type.Optional(
      described(Normal, 'On the pushes and blocks of a sweep: it points from `other` to `object`.'),
    ),
  }),
);
export type MeetingEvent = Static<typeof MeetingEvent>;

const WallEvent = component(
  'WallEvent',
  open('A wall of the bounds stopped an object.', {
    type: Type.Literal('blocked', { description: 'What happened to `object`.' }),
    object: addressee,
    collider,
    side: described(Side, 'Which wall.'),
    normal: Type.Optional(described(Normal, 'In a sweep: it points from the wall to `object`.')),
  }),
);

const travelled = { dx: number('How far it went to the right.'), dy: number('How far it went downward.') };

const MoveEvent = component(
  'MoveEvent',
  open('An object moved.', {
    type: Type.Literal('move', { description: 'What happened to `object`.' }),
    object: addressee,
    ...travelled,
  }),
);

export const SceneEvent = component(
  'SceneEvent',
  Type.Union([MeetingEvent, WallEvent, MoveEvent], { description: 'Something that happened during a move.' }),
);
export type SceneEvent = Static<typeof SceneEvent>;

export const MoveResult = component(
  'MoveResult',
  open('What one move did.', {
    object: described(Id, 'The mover.'),
    moved: flag('Whether the mover ended elsewhere, or was rotated.'),
    blocked: flag('Whether something stopped the move, or a part of it.'),
    x: number('Where the mover is now.'),
    y: number('Where the mover is now.'),
    ...travelled,
    pushed: list('What it moved, directly or not.', Id),
    jammed: list('What it was pushing when it was blocked.', Id),
    blockedBy: list('The objects that did the blocking, in the order of their events.', Id),
    blockedSides: Type.Optional(
      list("Of a sweep: the mover's sides that were stopped. `bottom` means it landed.", Side),
    ),
    events: Type.Optional(list('What happened, in order. Left out with `events: false`.', SceneEvent)),
  }),
);
export type MoveResult = Static<typeof MoveResult>;

export const MoveAnswer = component(
  'MoveAnswer',
  open('What the moves did. A blocked move is an ordinary result.', {
    results: list('One for each move, in order.', MoveResult),
    changed: list(
      'Every object that ended elsewhere or was rotated, in scene order. Replace them by id to get the next scene.',
      SceneObject,
    ),
  }),
);
export type MoveAnswer = Static<typeof MoveAnswer>;
