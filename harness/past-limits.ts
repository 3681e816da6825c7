import { gzipSync } from 'node:zlib';
import type { LimitName, Limits } from '../schemas/limits.ts';

export interface Excess {
  readonly limit: LimitName;
  readonly what: string;
  readonly path: string;
  readonly headers?: Record<string, string>;
  body(): Buffer;
}

const MOVE = '/v1/scenes/move';
const PAIRS = '/v1/rects/pairs';
const RECT = '{"x":0,"y":0,"width":1,"height":1}';
const ONE = '{"id":0,"x":0,"y":0,"width":1,"height":1}';

const repeated = (item: string, count: number): string => `${`${item},`.repeat(count - 1)}${item}`;
const moveBody = (objects: string, moves = '', rest = ''): string =>
  `{"scene":{"objects":[${objects}]${rest}},"moves":[${moves}]}`;
const withColliders = (colliders: string): string => `{"id":0,"x":0,"y":0,"colliders":[${colliders}]}`;

/** A request that is just past each of the limits on input, and within the others. */
export function pastLimits(limits: Limits): Excess[] {
  const excess = (limit: LimitName, what: string, path: string, text: (count: number) => string): Excess => ({
    limit,
    what,
    path,
    body: () => Buffer.from(text(limits[limit] + 1)),
  });
  const side = Math.ceil(Math.sqrt(limits.cells + 1));
  return [
    excess('bodyBytes', 'one byte too many', MOVE, (count) => '{}'.padEnd(count)),
    {
      limit: 'bodyBytes',
      what: 'a gzip bomb',
      path: MOVE,
      headers: { 'content-encoding': 'gzip' },
      body: () => gzipSync(Buffer.alloc(16 * limits.bodyBytes, ' ')),
    },
    excess('values', 'one value too many', MOVE, (count) => `[${repeated('0', count - 1)}]`),
    excess(
      'values',
      '`[{},{},...]`, nine tenths of the largest body',
      MOVE,
      () => `[${repeated('{}', Math.floor(0.3 * limits.bodyBytes))}]`,
    ),
    excess('depth', 'one level too many', MOVE, (count) => '['.repeat(count) + ']'.repeat(count)),
    excess('depth', 'nested 100,000 deep', MOVE, () => '['.repeat(100_000) + ']'.repeat(100_000)),
    excess('rects', 'one too many, JSON', PAIRS, (count) => `{"rects":[${repeated(RECT, count)}]}`),
    {
      limit: 'rects',
      what: 'one too many, binary',
      path: PAIRS,
      headers: { 'content-type': 'application/octet-stream' },
      body: () => Buffer.alloc(32 * (limits.rects + 1)),
    },
    excess('objects', 'one too many', MOVE, (count) =>
      moveBody(Array.from({ length: count }, (_, id) => ONE.replace('0', String(id))).join()),
    ),
    excess('colliders', 'one too many', MOVE, (count) =>
      moveBody(withColliders(repeated('{"width":1,"height":1}', count))),
    ),
    excess('cells', 'one row and column too many', MOVE, () =>
      moveBody(withColliders(`{"rows":[${repeated(`"${'#'.repeat(side)}"`, side)}]}`)),
    ),
    excess('movingRects', 'one too many', MOVE, (count) =>
      moveBody(withColliders(`{"rows":["${'#'.repeat(count)}"]}`), '{"action":"step","object":0}'),
    ),
    excess('moves', 'one too many', MOVE, (count) => moveBody(ONE, repeated('{"action":"step","object":0}', count))),
    excess(
      'queries',
      'one too many',
      '/v1/scenes/query',
      (count) => `{"scene":{"objects":[]},"queries":[${repeated('{"kind":"point","x":0,"y":0}', count)}]}`,
    ),
    excess('kicks', 'one too many', MOVE, (count) =>
      moveBody(ONE, `{"action":"rotate","object":0,"turn":"cw","kicks":[${repeated('{}', count)}]}`),
    ),
    excess('bounces', 'one too many', MOVE, (count) =>
      moveBody(
        ONE,
        `{"action":"sweep","object":0,"dx":${count + 0.5},"response":"bounce"}`,
        ',"bounds":{"left":0,"right":2}',
      ),
    ),
    excess(
      'pairs',
      'identical rects, one too many',
      PAIRS,
      (count) => `{"rects":[${repeated(RECT, Math.ceil(0.5 + Math.sqrt(0.25 + 2 * count)))}]}`,
    ),
  ];
}
