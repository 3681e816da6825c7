import { type Static, Type } from 'typebox';
import {
  component,
  described,
  flag,
  index,
  list,
  number,
  object,
  type Reference,
  stringEnum,
  tagged,
} from './building-blocks.ts';
import { Cell, Id, SceneObject, Side } from './scene.ts';

export const Normal = component(
  'Normal',
  object('A direction along one axis.', { x: number('-1, 0 or 1.'), y: number('-1, 0 or 1.') }),
);
export type Normal = Static<typeof Normal>;

const addressee = described(Id, 'The object to which the event is addressed.');
const collider = index("The index of that object's collider.");

export const MEETING_TYPES = [
  'push',
  'pushed',
  'blocked',
  'block',
  'overlap',
  'overlapped',
  'overlapExit',
  'overlappedExit',
] as const;

const MeetingEvent = component(
  'MeetingEvent',
  object('Two objects met or parted. Each side gets an event: first the moving one, then the other.', {
    type: stringEnum(
      'What happened to `object`.',
      MEETING_TYPES.filter((type) => type !== 'blocked'),
    ),
    object: addressee,
    collider,
    other: described(Id, 'The other object.'),
    otherCollider: index("The index of the other object's collider."),
    normal: Type.Optional(
      described(Normal, 'On the pushes and blocks of a sweep: it points from `other` to `object`.'),
    ),
  }),
);

const BlockedEvent = component(
  'BlockedEvent',
  object('An object was stopped, either by an `other` object or by the wall of the bounds on one `side`.', {
    type: Type.Literal('blocked', { description: 'What happened to `object`.' }),
    object: addressee,
    collider,
    other: Type.Optional(described(Id, 'The object that stopped it. Left out for a wall.')),
    otherCollider: Type.Optional(index("The index of the other object's collider.")),
    side: Type.Optional(described(Side, 'The wall that stopped it. Left out for an object.')),
    normal: Type.Optional(described(Normal, 'In a sweep: it points from what stopped it to `object`.')),
    cells: Type.Optional(list('With `cells: true`, against a bitmap: those that did the blocking.', Cell)),
  }),
);

const travelled = { dx: number('How far it went to the right.'), dy: number('How far it went downward.') };

const MoveEvent = component(
  'MoveEvent',
  object('An object moved.', {
    type: Type.Literal('move', { description: 'What happened to `object`.' }),
    object: addressee,
    ...travelled,
  }),
);

// A discriminator leads from `blocked` to one schema. TypeScript can tell its two cases apart, by `'other' in event`.
export interface MeetingEvent extends Omit<Static<typeof MeetingEvent>, 'type'> {
  type: (typeof MEETING_TYPES)[number];
  cells?: Cell[];
}
interface WallEvent extends Pick<Static<typeof BlockedEvent>, 'type' | 'object' | 'collider' | 'normal'> {
  side: Side;
}
export type SceneEvent = MeetingEvent | WallEvent | Static<typeof MoveEvent>;

export const SceneEvent = component(
  'SceneEvent',
  tagged('Something that happened during a move.', 'type', [MeetingEvent, BlockedEvent, MoveEvent]),
) as Reference<SceneEvent>;

const ownCollider = index("The index of the mover's collider.");

export const MoveContact = component(
  'MoveContact',
  object('Something that the mover lies flush against, or is sunk in.', {
    collider: ownCollider,
    other: Type.Optional(described(Id, 'The other object. Left out for a wall of the bounds.')),
    otherCollider: Type.Optional(index("The index of the other object's collider.")),
    side: described(Side, "The mover's side. `bottom` means that it stands on something."),
    cells: Type.Optional(list('Of a bitmap: the cells, row by row.', Cell)),
  }),
);
export type MoveContact = Static<typeof MoveContact>;

export const MoveOverlap = component(
  'MoveOverlap',
  object("Two colliders that overlapped before the move, after it, or on the mover's way, under any rule.", {
    collider: ownCollider,
    other: described(Id, 'The other object.'),
    otherCollider: index("The index of the other object's collider."),
    cells: Type.Optional(list('Of a bitmap: all the cells that were overlapped, row by row.', Cell)),
  }),
);
export type MoveOverlap = Static<typeof MoveOverlap>;

const Heading = component(
  'Heading',
  object('The signs of `dx` and `dy`, reversed at each bounce, and 0 once that axis was dropped.', {
    x: number('-1, 0 or 1.'),
    y: number('-1, 0 or 1.'),
  }),
);

export const moveResultFields = {
  object: described(Id, 'The mover.'),
  moved: flag('Whether the mover ended elsewhere, or was rotated.'),
  blocked: flag('Whether something stopped the move, or a part of it.'),
  x: number('Where the mover is now.'),
  y: number('Where the mover is now.'),
  ...travelled,
  pushed: list(
    'What it pushed, directly or not. A step of 0, 0 moves nothing, and lists the pushables that it overlaps.',
    Id,
  ),
  jammed: list('What it was pushing when it was blocked.', Id),
  blockedBy: list('The objects that did the blocking, in the order of their events.', Id),
  blockedSides: Type.Optional(
    list(
      "Of a sweep or carry: the mover's sides that were stopped at some moment. A slide can end in mid-air with `bottom`, and an exact landing has none: ask for `contacts` to learn whether it stands.",
      Side,
    ),
  ),
  kick: Type.Optional(index('Of a rotation that was shifted: the index in `kicks`.')),
  heading: Type.Optional(described(Heading, 'Of a sweep that bounces: which way it was going at the end.')),
  carried: Type.Optional(list('Of a carry: the riders that ended elsewhere, in scene order.', Id)),
  contacts: Type.Optional(list('With `contacts: true`: what it lies against now. Walls come last.', MoveContact)),
  overlaps: Type.Optional(list('With `overlaps: true`: all that it overlapped, in scene order.', MoveOverlap)),
  events: Type.Optional(list('What happened, in order. Left out with `events: false`.', SceneEvent)),
};

export const MoveResult = component('MoveResult', object('What one move did.', moveResultFields));
export type MoveResult = Static<typeof MoveResult>;

export const Stopped = component(
  'Stopped',
  object('A result was not as its `expect` said, so nothing after it was done.', {
    index: index('The index of that move or command.'),
    differs: list(
      'The fields that differ.',
      stringEnum('A field of `expect`.', [
        'x',
        'y',
        'moved',
        'blocked',
        'blockedSides',
        'blockedBy',
        'jammed',
        'overlaps',
        'hits',
      ]),
    ),
  }),
);
export type Stopped = Static<typeof Stopped>;

export const MoveAnswer = component(
  'MoveAnswer',
  object('What the moves did. A blocked move is an ordinary result.', {
    results: list('One for each move, in order.', MoveResult),
    changed: list(
      'Every object that ended elsewhere or was rotated, in scene order. Replace them by id to get the next scene.',
      SceneObject,
    ),
    stopped: Type.Optional(described(Stopped, 'Only if a move was not as expected. Its result is then the last.')),
  }),
);
export type MoveAnswer = Static<typeof MoveAnswer>;
