import { type Static, Type } from 'typebox';
import {
  component,
  coordinate,
  described,
  flag,
  index,
  list,
  object,
  size,
  strictObject,
  stringEnum,
  tagged,
  text,
} from './building-blocks.ts';
import { RANGE } from './constants/geometry.ts';
import { Carry, Rotate, Separate, Step, Sweep } from './moves.ts';
import { Hit, Query } from './queries.ts';
import { MEETING_TYPES, moveResultFields, Stopped } from './results.ts';
import { ColliderType, Data, Id, Layer, Scene, SceneObject, Side } from './scene.ts';

const action = <const Name extends string>(name: Name) =>
  Type.Literal(name, { description: 'Which kind of command this is.' });

export const PutCommand = component(
  'PutCommand',
  strictObject(
    'Adds objects after the others, or replaces those with their ids in place. It checks for no collision.',
    {
      action: action('put'),
      objects: list('The objects.', SceneObject),
    },
  ),
);

export const SetCommand = component(
  'SetCommand',
  strictObject(
    'Gives fields to an object as it would now stand in `changed`, or to one of its colliders. It checks for no collision. To take a field away, use `put`.',
    {
      action: action('set'),
      object: described(Id, 'The object.'),
      collider: Type.Optional(index('An index in its `colliders`. The whole object, if left out.')),
      x: Type.Optional(coordinate("The object's position, or the collider's offset.")),
      y: Type.Optional(coordinate("The object's position, or the collider's offset.")),
      width: Type.Optional(size('Of a rect.')),
      height: Type.Optional(size('Of a rect.')),
      type: Type.Optional(described(ColliderType, "For a whole object, it replaces its colliders' own.")),
      sides: Type.Optional(list("For a whole object, they replace its colliders' own.", Side)),
      active: Type.Optional(flag("For a whole object, it replaces its colliders' own.")),
      layer: Type.Optional(described(Layer, 'Only for a whole object.')),
      data: Type.Optional(described(Data, 'Only for a whole object: any JSON of yours.')),
    },
  ),
);
export type SetCommand = Static<typeof SetCommand>;

const cell = (description: string) => Type.Optional(Type.Integer({ description, minimum: -RANGE, maximum: RANGE }));

export const PaintCommand = component(
  'PaintCommand',
  strictObject("Writes characters over a bitmap's. What is written must lie within its frame.", {
    action: action('paint'),
    object: described(Id, 'The object.'),
    collider: Type.Optional(index('The index of a bitmap in its `colliders`. 0 if left out.')),
    column: cell('Where each row starts. 0 if left out.'),
    row: cell('Where the first row goes. 0 if left out.'),
    rows: list('The characters to write, top row first.', text('One cell for each code point.')),
    transparent: Type.Optional(text('Characters of `rows` that leave their cells as they are.')),
  }),
);
export type PaintCommand = Static<typeof PaintCommand>;

export const RemoveCommand = component(
  'RemoveCommand',
  strictObject('Takes an object out of the scene.', { action: action('remove'), object: described(Id, 'The object.') }),
);

const QueryExpectation = component(
  'QueryExpectation',
  strictObject('What a query should find.', { hits: Type.Optional(list('The objects that should be hit.', Id)) }),
);

export const QueryCommand = component(
  'QueryCommand',
  strictObject('Asks about the scene as it now stands.', {
    action: action('query'),
    query: described(Query, 'The question.'),
    expect: Type.Optional(described(QueryExpectation, 'If another set of objects is hit, the run stops here.')),
  }),
);
export type QueryCommand = Static<typeof QueryCommand>;

export const Command = component(
  'Command',
  tagged('A move, an edit or a query.', 'action', [
    Step,
    Sweep,
    Rotate,
    Separate,
    Carry,
    PutCommand,
    SetCommand,
    PaintCommand,
    RemoveCommand,
    QueryCommand,
  ]),
);
export type Command = Static<typeof Command>;

const EventType = component('EventType', stringEnum('A type of event.', [...MEETING_TYPES, 'move']));

const EventFilter = component(
  'EventFilter',
  strictObject('Which events to keep.', {
    events: Type.Optional(list('The types of event to keep. All, if left out.', EventType)),
    objects: Type.Optional(list('The objects whose events to keep. All, if left out.', Id)),
  }),
);

export const RunRequest = component(
  'RunRequest',
  strictObject(
    'A scene, and commands to run in it.',
    {
      scene: described(
        Scene,
        'The scene before the first command. A named level never changes: edits are seen by this request only.',
      ),
      commands: list(
        'They run in order, each on the scene that the last one left. A refusal of one refuses all.',
        Command,
      ),
      events: Type.Optional(flag('Whether results list their `events`.', true)),
      only: Type.Optional(
        described(
          EventFilter,
          'Makes the answer small. `results` then holds only the queries, the command that stopped the run, the moves that ask for `contacts` or `overlaps`, and those that had a kept event.',
        ),
      ),
      changed: Type.Optional(flag('Whether the answer has `changed`.', true)),
    },
    [
      {
        scene: {
          objects: [
            {
              id: 'map',
              x: 0,
              y: 0,
              colliders: [{ rows: ['...?.#', '.....#', '.....#', '######'], cellWidth: 16, cellHeight: 16 }],
            },
            { id: 'player', x: 2, y: 34, width: 12, height: 14 },
            { id: 'coin', x: 28, y: 36, width: 8, height: 8, type: 'sensor' },
          ],
        },
        commands: [
          { action: 'sweep', object: 'player', dx: 48, expect: { x: 50, overlaps: ['coin'] } },
          { action: 'remove', object: 'coin' },
          { action: 'sweep', object: 'player', dy: -30, expect: { y: 16, blockedSides: ['top'] } },
          { action: 'paint', object: 'map', column: 3, row: 0, rows: ['.'] },
          { action: 'sweep', object: 'player', dx: 60, expect: { x: 110 } },
          { action: 'remove', object: 'player' },
        ],
        only: { events: ['overlap'] },
      },
    ],
  ),
);
export type RunRequest = Static<typeof RunRequest>;

const commandIndex = index('The index of the command.');

export const MoveCommandResult = component(
  'MoveCommandResult',
  object('What a move did.', {
    index: commandIndex,
    action: stringEnum('Its action.', ['step', 'sweep', 'rotate', 'separate', 'carry']),
    ...moveResultFields,
  }),
);

export const EditResult = component(
  'EditResult',
  object('An edit was made.', {
    index: commandIndex,
    action: stringEnum('Its action.', ['put', 'set', 'paint', 'remove']),
  }),
);

export const QueryCommandResult = component(
  'QueryCommandResult',
  object('What a query found.', {
    index: commandIndex,
    action: stringEnum('Its action.', ['query']),
    hits: list('One for each collider.', Hit),
  }),
);

export const CommandResult = component(
  'CommandResult',
  tagged('What one command did.', 'action', [MoveCommandResult, EditResult, QueryCommandResult]),
);
export type CommandResult = Static<typeof CommandResult>;

export const RunAnswer = component(
  'RunAnswer',
  object('What the commands did. To get the next scene, drop `removed`, and then replace or append `changed`.', {
    results: list('One for each command, in order, unless `only` or `stopped` makes them fewer.', CommandResult),
    changed: Type.Optional(
      list(
        'Every object that ended elsewhere or was rotated, put, set or painted, in scene order. Left out with `changed: false`.',
        SceneObject,
      ),
    ),
    removed: list("The scene's own objects that were removed, in its order, even if they were put again.", Id),
    stopped: Type.Optional(described(Stopped, 'Only if a command was not as expected. Its result is then the last.')),
  }),
);
export type RunAnswer = Static<typeof RunAnswer>;
