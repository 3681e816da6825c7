import { type Static, type TObject, type TProperties, Type } from 'typebox';
import {
  component,
  coordinate,
  described,
  flag,
  list,
  size,
  strictObject,
  stringEnum,
  tagged,
} from './building-blocks.ts';
import { corridor } from './examples.ts';
import { Id, NamedRules, Scene, Side } from './scene.ts';

export const Expectation = component(
  'Expectation',
  strictObject('What a result should be. Numbers are rounded to a millionth, and lists are compared as sets.', {
    x: Type.Optional(coordinate('Where the mover should end.')),
    y: Type.Optional(coordinate('Where the mover should end.')),
    moved: Type.Optional(flag('Whether it should have moved.')),
    blocked: Type.Optional(flag('Whether it should have been blocked.')),
    blockedSides: Type.Optional(list('The sides on which it should have been stopped.', Side)),
    blockedBy: Type.Optional(list('What should have blocked it.', Id)),
    jammed: Type.Optional(list('What should have been jammed.', Id)),
    overlaps: Type.Optional(list('All that it should have overlapped. The result then lists its `overlaps`.', Id)),
  }),
);
export type Expectation = Static<typeof Expectation>;

const options = {
  dryRun: Type.Optional(flag('Answer, then put everything back.', false)),
  exclude: Type.Optional(list('Objects that take no part in this move.', Id)),
  rules: Type.Optional(described(NamedRules, "Rules for this move only, laid over the scene's.")),
  expect: Type.Optional(
    described(
      Expectation,
      'If the result differs, this move stands, no later one is made, and the answer has `stopped`.',
    ),
  ),
  contacts: Type.Optional(flag('Whether the result lists what the mover lies against when the move is over.', false)),
  overlaps: Type.Optional(flag('Whether the result lists all that the mover overlapped at some moment.', false)),
  cells: Type.Optional(flag('Whether `blocked` events against bitmaps name their cells.', false)),
};

/** What any move may ask for. */
export type MoveOptions = Static<TObject<typeof options>>;

const move = <const Name extends string, Fields extends TProperties>(name: Name, description: string, fields: Fields) =>
  strictObject(description, {
    action: Type.Literal(name, { description: 'Which kind of move this is.' }),
    object: described(Id, 'The object to move.'),
    ...fields,
    ...options,
  });

const shift = {
  dx: Type.Optional(coordinate('How far to the right.', 0)),
  dy: Type.Optional(coordinate('How far downward.', 0)),
};

export const Step = component(
  'Step',
  move('step', 'All or nothing, judged at the destination only. Pushes chains of objects. For grid games.', shift),
);
export type Step = Static<typeof Step>;

export const Sweep = component(
  'Sweep',
  move('sweep', 'Continuous, as far as it gets. Pushes chains of objects, and never jumps a wall.', {
    ...shift,
    response: Type.Optional(
      stringEnum(
        'When blocked on an axis, `stop` ends the move, `slide` drops what remains on that axis and `bounce` reverses it.',
        ['stop', 'slide', 'bounce'],
        'stop',
      ),
    ),
  }),
);
export type Sweep = Static<typeof Sweep>;

const Pivot = component(
  'Pivot',
  strictObject('The point to turn about.', {
    x: coordinate("From the object's position, to the right."),
    y: coordinate("From the object's position, downward."),
  }),
);

const Kick = component('Kick', strictObject('A shift that may make room for a turn.', shift));

export const Rotate = component(
  'Rotate',
  move('rotate', 'Turns all colliders about a pivot and takes the first free pose. Pushes nothing.', {
    turn: stringEnum('A quarter turn clockwise, one counter-clockwise, or a half turn.', ['cw', 'ccw', 'half']),
    pivot: Type.Optional(described(Pivot, 'Required with several colliders; with one, its centre if left out.')),
    kicks: Type.Optional(list('Shifts to try, in order, if the turn does not fit in place.', Kick)),
  }),
);
export type Rotate = Static<typeof Rotate>;

export const Separate = component(
  'Separate',
  move(
    'separate',
    'Shifts the object to the nearest free position. Ties go to the smallest dy, then the smallest dx.',
    {
      maxDistance: Type.Optional(size('Go no further than this. 0 asks "is it stuck, and in what?".')),
      toward: Type.Optional(
        list(
          'The sides to which it may shift; all four if left out. With a single side, one-way colliders that list it are in the way too.',
          Side,
        ),
      ),
    },
  ),
);
export type Separate = Static<typeof Separate>;

export const Carry = component(
  'Carry',
  move(
    'carry',
    'A moving platform: it sweeps along x and then along y, and takes along what stands on it, if it could push that.',
    shift,
  ),
);
export type Carry = Static<typeof Carry>;

export const Move = component('Move', tagged('One move.', 'action', [Step, Sweep, Rotate, Separate, Carry]));
export type Move = Static<typeof Move>;

export const MoveRequest = component(
  'MoveRequest',
  strictObject(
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
