// The valid requests from which mutations start.
import type { Command, Move, Scene } from '../../src/api/engine.ts';
import type { OpenApi } from '../answer-checker.ts';
import { LDTK, TILED_JSON, TILED_XML } from './level-files.ts';

export interface Seed {
  readonly path: string;
  readonly request: unknown;
}

const scene: Scene = {
  objects: [
    { id: 1, x: 0.5, y: 0.5, width: 1, height: 1, data: { hp: [3] } },
    {
      id: 'crate',
      x: 2,
      y: 0,
      type: 'b',
      layer: 'default',
      colliders: [{ x: 0, y: 1, width: 1, height: 2, active: true }, { rows: ['#.', '##'] }],
    },
    { id: 'ledge', x: 0, y: 4, width: 9, height: 1, sides: ['top'] },
    {
      id: 'mist',
      x: 3,
      y: -2,
      type: 2,
      colliders: [{ rows: ['xx_x', 'x'], empty: '_', cellWidth: 0.5, cellHeight: 2 }],
    },
  ],
  bounds: { left: -3, right: 9, top: -5, type: 'a' },
  typeNames: ['a', 'b'],
  extraTypes: ['c'],
  rules: { '*': { c: 'block' } },
  colliderTypes: [
    ['block', 'push'],
    ['block', 'push'],
  ],
};

const moves: Move[] = [
  { action: 'sweep', object: 1, dx: 30, dy: 7, response: 'bounce' },
  { action: 'rotate', object: 'crate', turn: 'ccw', pivot: { x: 1, y: 1 }, kicks: [{ dx: 1, dy: -1 }] },
  { action: 'step', object: 1, dx: -1, dy: 1, dryRun: true },
  { action: 'sweep', object: 1, dx: 2, dy: 1, response: 'slide' },
  { action: 'separate', object: 1, maxDistance: 3 },
];

const filters = { layer: 'default', types: [0, 'b'], exclude: [1], limit: 2 };
const asked = { contacts: true, overlaps: true, cells: true };

const commands: Command[] = [
  { action: 'put', objects: [{ id: 'lift', x: 0, y: 1.5, width: 2, height: 1, type: 'c', sides: ['top'] }] },
  { action: 'carry', object: 'lift', dx: 1, dy: -1, rules: { c: { '*': 'push' } }, ...asked },
  { action: 'paint', object: 'crate', collider: 1, column: 1, row: 0, rows: ['#', '?'], transparent: '?' },
  { action: 'set', object: 'crate', collider: 0, x: 1, width: 2, type: 'a', active: true },
  { action: 'set', object: 1, y: 0, layer: 'default', sides: ['left'], data: [1] },
  { action: 'remove', object: 'ledge' },
  { action: 'separate', object: 1, toward: ['top'], exclude: ['ledge'] },
  { action: 'query', query: { kind: 'cast', from: 1, x: 0, y: 0, width: 1, height: 1, to: 'mist', cells: true } },
  { action: 'sweep', object: 1, dx: 9, dy: 2, response: 'slide', ...asked, expect: { x: 3, overlaps: ['mist'] } },
];

const line = { x: 1.5, y: 1, width: 9, height: 0 };
const domRect = { x: 1, y: 2, width: 3, height: 4, top: 2, right: 4, bottom: 6, left: 1 };
const items = [
  { id: 'a', ...domRect, score: 0.5, layer: 1, data: [1] },
  { id: 'b', bbox: [1, 1, 4, 4], score: -2, layer: 1 },
  { id: 3, ...line },
  { id: 'word', left: 2, top: 1, width: 3, height: 2 },
];

/** Requests with the fields that the examples leave out. */
const RICH_SEEDS: readonly Seed[] = (
  [
    ['rects/intersection', { a: line, b: { x: 0, y: 0, width: 2, height: 2 }, touching: false }],
    ['rects/pairs', { rects: [line, { x: 0, y: 0, width: 2, height: 2 }], others: [line], touching: false }],
    ['rects/match', { format: 'cxcywh', rects: items, measure: 'distance', atMost: 2, pick: 'best' }],
    ['rects/match', { format: 'xywh', rects: items, others: [[0, 0, 3, 3], line], measure: 'shareOfB', atLeast: 1 }],
    ['rects/suppress', { format: 'xyxy', rects: items, measure: 'shareOfA', above: 0.1 }],
    ['rects/group', { format: 'xywh', rects: items, measure: 'coverage', atLeast: 0.5 }],
    [
      'rects/place',
      { format: 'xyxy', rects: [...items, { id: 4, ...line, candidates: [{ x: 1, y: 1 }] }], others: [[0, 0, 3, 3]] },
    ],
    ['rects/region', { format: 'xywh', rects: items, subtract: [{ ...line, layer: 1 }] }],
    ['rects/region', { format: 'xyxy', rects: [[0, 0, 4, 4], domRect], intersect: [[1, 1, 9, 9]], subtract: [line] }],
    ['scenes/move', { scene, moves }],
    ['scenes/move', { scene, moves, events: false }],
    [
      'scenes/move',
      { scene: { level: 'cave', without: [2], objects: scene.objects?.slice(0, 1) }, moves: moves.slice(2) },
    ],
    ['scenes/run', { scene, commands }],
    ['scenes/run', { scene, commands, only: { events: ['blocked'], objects: [1] }, changed: false }],
    [
      'scenes/run',
      { scene: { level: 'cave' }, commands: [{ action: 'paint', object: 'Walls', row: 1, rows: ['.#'] }] },
    ],
    ['scenes/render', { scene, commands }],
    [
      'scenes/reach',
      { scene, object: 1, margin: 0.5, types: ['b', 2], exclude: ['ledge'], rules: { a: { b: 'block' } } },
    ],
    ['scenes/path', { scene, object: 1, x: 6, y: 6, exclude: ['mist'], rules: { a: { b: 'block' } } }],
    ['scenes/path', { scene, object: 1, to: 'mist' }],
    ['scenes/overlaps', { scene, touching: true, types: [0, 1, 2] }],
    [
      'scenes/query',
      {
        scene,
        queries: [
          { kind: 'ray', x: 0, y: 0, dx: 9, dy: 3, oneWay: true, ...filters },
          { kind: 'nearest', x: 9, y: 9, maxDistance: 20, ...filters },
        ],
      },
    ],
    ['scenes/render', { scene, moves, touching: true }],
    ['levels/import', { file: 'cave.tmx', files: TILED_XML }],
    ['levels/import', { file: 'maps/a.tmj', files: TILED_JSON }],
    [
      'levels/import',
      {
        file: 'maps/a.tmj',
        files: TILED_JSON,
        layers: { Walls: { type: 'ledge', sides: ['top'] } },
        extraTypes: ['ledge'],
      },
    ],
    ['levels/import', { file: 'p.ldtk', files: LDTK, layers: { 'Grid/rock': 'solid', '*': 2 } }],
  ] as const
).map(([route, request]) => ({ path: `/v1/${route}`, request }));

/** Every example of every POST route, and the rich seeds. The service must have the levels of examples/levels. */
export function seedsFor({ paths, components }: OpenApi): Seed[] {
  const examples = Object.entries(paths).flatMap(([path, methods]) => {
    if (!methods?.post) return [];
    const name = methods.post.requestBody?.content['application/json']?.schema.$ref?.split('/').at(-1);
    const requests = name && components.schemas[name].examples;
    if (!requests) throw new Error(`POST ${path} has no example in the OpenAPI document.`);
    return requests.map((request) => ({ path, request }));
  });
  return [...examples, ...RICH_SEEDS];
}
