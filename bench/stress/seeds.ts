// The valid requests from which mutations start.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { components, type Reference } from '../../schemas/building-blocks.ts';
import { type Move, MoveRequest } from '../../schemas/moves.ts';
import { QueryRequest } from '../../schemas/queries.ts';
import { CompareRequest, IntersectRequest, PairsRequest, RectPair } from '../../schemas/rects.ts';
import { RenderRequest } from '../../schemas/render.ts';
import type { Scene } from '../../schemas/scene.ts';

export interface Seed {
  readonly path: string;
  readonly request: unknown;
}

const exampleOf = ({ $ref }: Reference<unknown>): object =>
  (components.get($ref) as { examples: object[] }).examples[0];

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

const packed = deflateSync(new Uint8Array(Uint32Array.of(1, 0, 0xa0000002, 2).buffer)).toString('base64');
const tiledFiles = {
  'maps/a.tmj': {
    type: 'map',
    orientation: 'orthogonal',
    infinite: true,
    tilewidth: 8,
    tileheight: 8,
    tilesets: [{ firstgid: 1, source: '../set.tsj' }],
    layers: [
      {
        type: 'tilelayer',
        name: 'Walls',
        encoding: 'base64',
        compression: 'zlib',
        chunks: [{ x: -2, y: 0, width: 2, height: 2, data: packed }],
      },
      { type: 'tilelayer', name: 'Decor', width: 2, height: 1, data: [1, 2] },
      {
        type: 'group',
        name: 'G',
        offsetx: 1.5,
        layers: [
          {
            type: 'objectgroup',
            name: 'O',
            objects: [
              { id: 1, template: 't.tj', x: 3, y: 4, rotation: 30 },
              { id: 2, polygon: [{ x: 1, y: 2 }] },
            ],
          },
        ],
      },
    ],
  },
  'maps/t.tj': {
    tileset: { firstgid: 1, source: '../set.tsj' },
    object: { gid: 2, properties: [{ name: 'solid', value: true }] },
  },
  'set.tsj': {
    tilewidth: 8,
    tileheight: 16,
    objectalignment: 'top',
    tilerendersize: 'grid',
    tileoffset: { x: 1, y: 2 },
    tiles: [{ id: 1, objectgroup: { objects: [{ x: 1, y: 1, width: 4, height: 2 }] } }],
  },
};

const grid = { __cWid: 2, __cHei: 1, __gridSize: 8, __pxTotalOffsetX: 2 };
const ldtkFiles = {
  'p.ldtk': {
    defs: {
      layers: [{ identifier: 'Grid', intGridValues: [{ value: 1, identifier: 'rock' }] }],
      entities: [{ identifier: 'Key' }],
    },
    worlds: [{ identifier: 'W', levels: [{ identifier: 'L', layerInstances: null, externalRelPath: 'p/L.ldtkl' }] }],
  },
  'p/L.ldtkl': {
    layerInstances: [
      { __identifier: 'Grid', __type: 'IntGrid', ...grid, intGridCsv: [1, 2] },
      { __identifier: 'Paint', __type: 'Tiles', ...grid, gridTiles: [{ px: [8, 0] }] },
      {
        __identifier: 'Things',
        __type: 'Entities',
        entityInstances: [
          {
            __identifier: 'Key',
            iid: 'k',
            px: [4, 8],
            __pivot: [0.5, 1],
            width: 8,
            height: 8,
            fieldInstances: [{ __identifier: 'Solid', __value: true }],
          },
        ],
      },
    ],
  },
};

const asTexts = (files: object): object =>
  Object.fromEntries(Object.entries(files).map(([path, json]) => [path, JSON.stringify(json)]));
const cave = readFileSync(new URL('../../examples/levels/cave.tmx', import.meta.url), 'utf8');
const filters = { layer: 'default', types: [0, 'b'], exclude: [1], limit: 2 };

/** The service must have the levels of examples/levels. */
export const SEEDS: readonly Seed[] = (
  [
    ['rects/intersects', exampleOf(IntersectRequest)],
    ['rects/intersection', { ...exampleOf(IntersectRequest), touching: false }],
    ['rects/union', exampleOf(RectPair)],
    ['rects/contains', exampleOf(RectPair)],
    ['rects/compare', exampleOf(CompareRequest)],
    ['rects/pairs', exampleOf(PairsRequest)],
    ['rects/pairs', { ...exampleOf(PairsRequest), others: [{ x: 1.5, y: 1, width: 9, height: 0 }], touching: false }],
    ['scenes/move', exampleOf(MoveRequest)],
    ['scenes/move', { scene, moves }],
    ['scenes/move', { scene, moves, events: false }],
    [
      'scenes/move',
      { scene: { level: 'cave', without: [2], objects: scene.objects?.slice(0, 1) }, moves: moves.slice(2) },
    ],
    ['scenes/overlaps', { scene, touching: true, types: [0, 1, 2] }],
    ['scenes/query', exampleOf(QueryRequest)],
    [
      'scenes/query',
      {
        scene,
        queries: [
          { kind: 'ray', x: 0, y: 0, dx: 9, dy: 3, ...filters },
          { kind: 'nearest', x: 9, y: 9, maxDistance: 20, ...filters },
        ],
      },
    ],
    ['scenes/render', exampleOf(RenderRequest)],
    ['scenes/render', { scene, moves, touching: true }],
    ['levels/import', { file: 'cave.tmx', files: { 'cave.tmx': cave } }],
    ['levels/import', { file: 'maps/a.tmj', files: asTexts(tiledFiles) }],
    ['levels/import', { file: 'p.ldtk', files: asTexts(ldtkFiles), layers: { 'Grid/rock': 'solid', '*': 2 } }],
  ] as const
).map(([route, request]) => ({ path: `/v1/${route}`, request }));
