import { type Static, type TInteger, Type } from 'typebox';
import { component, open } from './building-blocks.ts';

const MEBIBYTE = 2 ** 20;

/** Every limit on a request: its default, what it counts, and how a caller gets under it. */
export const LIMITS = {
  bodyBytes: { usual: 64 * MEBIBYTE, counts: 'bytes in a body, after decompression', mend: 'Split the request' },
  // Parsed, a tiny value such as {} takes twenty times the bytes that it was sent in.
  values: { usual: 6_000_000, counts: 'values in a JSON body', mend: 'Split the request' },
  // Writing `data` back recurses.
  depth: { usual: 64, counts: 'levels of JSON or XML nesting', mend: 'Flatten it' },
  rects: { usual: 1_000_000, counts: 'rects in a request', mend: 'Split the request' },
  objects: { usual: 250_000, counts: 'objects in a scene', mend: 'Send tiles as a bitmap, or only the nearby objects' },
  colliders: { usual: 1_000_000, counts: 'colliders in a scene', mend: 'Send tiles as a bitmap' },
  // 4096 by 4096. Ragged rows make a frame far larger than its text.
  cells: {
    usual: 16_777_216,
    counts: 'cells in the frames of all bitmaps',
    mend: 'Use larger cells or smaller frames',
  },
  // Each is searched for on its own at every move.
  movingRects: { usual: 4096, counts: 'rects and filled cells in a moving object', mend: 'Give it a simpler shape' },
  moves: { usual: 100_000, counts: 'moves in a request', mend: 'Send them in several batches' },
  queries: { usual: 100_000, counts: 'queries in a request', mend: 'Send them in several batches' },
  kicks: { usual: 64, counts: 'kicks in a move', mend: 'Try fewer' },
  // A long move in a narrow gap would reverse without end.
  bounces: { usual: 1000, counts: 'bounces in a move', mend: 'Make the move shorter' },
  // An answer can grow with the square of its request.
  pairs: { usual: 5_000_000, counts: 'index pairs in an answer', mend: 'Split the rects by region' },
  results: {
    usual: 1_000_000,
    counts: 'list items in an answer',
    mend: 'Ask for less, with `events: false` or a `limit`',
  },
  responseBytes: { usual: 256 * MEBIBYTE, counts: 'bytes in an answer', mend: 'Ask for less, or use shorter ids' },
  milliseconds: { usual: 10_000, counts: 'milliseconds of work on a request', mend: 'Split the request' },
} as const;

export type LimitName = keyof typeof LIMITS;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

export function forEachLimit<Value>(valueFor: (name: LimitName) => Value): Record<LimitName, Value> {
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, valueFor(name)])) as Record<LimitName, Value>;
}

export const Limits = component(
  'Limits',
  open(
    'The limits in force. A request past one is refused by name; no answer is ever cut short.',
    forEachLimit<TInteger>((name) => Type.Integer({ description: `The most ${LIMITS[name].counts}.` })),
  ),
);
export type Limits = Static<typeof Limits>;

export const DEFAULT_LIMITS: Readonly<Limits> = forEachLimit((name) => LIMITS[name].usual);
