// Small editor files that use many of their formats' features, as the `files` of an import.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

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

export const TILED_XML = {
  'cave.tmx': readFileSync(new URL('../../examples/levels/cave.tmx', import.meta.url), 'utf8'),
};
export const TILED_JSON = asTexts(tiledFiles);
export const LDTK = asTexts(ldtkFiles);
