const MEBIBYTE = 2 ** 20;

/** Every limit on a request: its default, what it counts, and how a caller gets under it. */
export const LIMITS = {
  bodyBytes: { default: 128 * MEBIBYTE, counts: 'bytes in a body, after decompression', hint: 'Split the request' },
  // Parsed, a tiny value such as {} takes twenty times the bytes that it was sent in.
  values: { default: 8_000_000, counts: 'values in a JSON body', hint: 'Split the request' },
  // Writing `data` back recurses.
  depth: { default: 64, counts: 'levels of JSON or XML nesting', hint: 'Flatten it' },
  rects: { default: 1_000_000, counts: 'rects in a request', hint: 'Split the request' },
  objects: {
    default: 250_000,
    counts: 'objects in a scene',
    hint: 'Send tiles as a bitmap, or only the nearby objects',
  },
  colliders: { default: 1_000_000, counts: 'colliders in a scene', hint: 'Send tiles as a bitmap' },
  // 8,192 by 4,096. Ragged rows make a frame far larger than its text.
  cells: {
    default: 33_554_432,
    counts: 'cells in the frames of all bitmaps',
    hint: 'Use larger cells or smaller frames',
  },
  // Each is searched for on its own at every move.
  movingRects: { default: 4096, counts: 'rects and filled cells in a moving object', hint: 'Give it a simpler shape' },
  moves: { default: 1_000_000, counts: 'moves in a request', hint: 'Send them in several batches' },
  queries: { default: 100_000, counts: 'queries in a request', hint: 'Send them in several batches' },
  kicks: { default: 64, counts: 'kicks in a move', hint: 'Try fewer' },
  // A long move in a narrow gap would reverse without end.
  bounces: { default: 1000, counts: 'bounces in a move', hint: 'Make the move shorter' },
  // An answer can grow with the square of its request.
  pairs: { default: 5_000_000, counts: 'index pairs in an answer', hint: 'Split the rects by region' },
  results: {
    default: 1_000_000,
    counts: 'list items in an answer',
    hint: 'Ask for less',
  },
  responseBytes: { default: 256 * MEBIBYTE, counts: 'bytes in an answer', hint: 'Ask for less, or use shorter ids' },
  milliseconds: { default: 10_000, counts: 'milliseconds of work on a request', hint: 'Split the request' },
} as const;

export type LimitName = keyof typeof LIMITS;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

export function forEachLimit<Value>(valueFor: (name: LimitName) => Value): Record<LimitName, Value> {
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, valueFor(name)])) as Record<LimitName, Value>;
}

export const DEFAULT_LIMITS: Readonly<Record<LimitName, number>> = forEachLimit((name) => LIMITS[name].default);
