import type { Rect } from '../../../schemas/rects.ts';
import type { Budget } from '../../engine/budget.ts';
import { type Box, contains, roundedBox } from '../../engine/geometry/box.ts';
import type { Fields } from '../fields.ts';
import { Grid } from '../grid.ts';
import type { Layer, Part } from '../level-builder.ts';
import { isSolid, type Kind } from '../selection.ts';
import type { TiledMap } from './context.ts';
import { gidsOf } from './gids.ts';
import { boxesOf } from './shape-boxes.ts';
import { placeInCell, shapeInCell } from './tile-placement.ts';
import { ID_BITS, type Tile } from './tilesets.ts';

/** What one gid, flips included, gives in every cell of a layer that has it. */
interface Stamp {
  readonly gid: number;
  readonly tile: Tile;
  readonly kind: Kind;
  /** How many rects its collision shapes make. */
  readonly rects: number;
  readonly isWholeCell: boolean;
}

/** By gid; null for a tile that is left out. */
type Stamps = Map<number, Stamp | null>;

/** A chunk, or all of a finite layer. Its tiles with collision shapes wait as a cell's index and a stamp each. */
interface Block {
  readonly grid: Grid;
  readonly indexes: number[];
  readonly stamps: Stamp[];
}

export function addTileLayer(layer: Layer, map: TiledMap): void {
  const stamps: Stamps = new Map();
  map.builder.noteLayer(layer.path);
  const blocks = blocksOf(layer.fields, map).map((fields) => readBlock(fields, stamps, layer, map));
  const kinds = [...stamps.values()].map((stamp) => stamp?.kind);
  map.builder.addTileLayer(layer, kinds, () => blocks.flatMap((block) => partsOf(block, map)));
}

/** An infinite map's layer is its chunks. In XML, one without any has empty data. */
function blocksOf(layer: Fields, { isInfinite }: TiledMap): Fields[] {
  const { data } = layer.raw;
  const cells = typeof data === 'string' ? data.trim() : layer.list('data', []);
  return (isInfinite || layer.has('chunks')) && cells.length === 0 ? layer.children('chunks', 'chunk') : [layer];
}

function readBlock(fields: Fields, stamps: Stamps, layer: Layer, map: TiledMap): Block {
  const { builder } = map;
  const { budget, tally } = builder;
  const [width, height] = [map.fields.whole('tilewidth', 1), map.fields.whole('tileheight', 1)];
  const first = { x: fields.number('x', 0) * width, y: fields.number('y', 0) * height, width, height };
  const grid = new Grid(fields.whole('width', 0), fields.whole('height', 0), first, builder);
  const block: Block = { grid, indexes: [], stamps: [] };
  const gids = gidsOf(fields, layer.fields, grid.length, budget);

  // Counting comes first: it tells whether shapes that are their whole cell can go straight into the bitmap.
  forEachTile(gids, budget, (gid) => {
    let stamp = stamps.get(gid);
    if (stamp === undefined) {
      stamp = stampOf(gid, { x: 0, y: 0, width, height }, layer, map);
      stamps.set(gid, stamp);
    }
    if (stamp?.isWholeCell) tally.addWholeCellShapes(stamp.rects);
    else if (stamp) tally.addRects(stamp.rects);
  });
  const { isCrowded } = tally;
  forEachTile(gids, budget, (gid, index) => {
    const stamp = stamps.get(gid);
    if (!stamp) return;
    if (stamp.rects === 0 || (stamp.isWholeCell && isCrowded)) {
      grid.fill(index, stamp.kind);
    } else {
      block.indexes.push(index);
      block.stamps.push(stamp);
    }
  });
  return block;
}

function forEachTile(gids: Uint32Array, budget: Budget, visit: (gid: number, index: number) => void): void {
  for (let index = 0; index < gids.length; index++) {
    if ((gids[index] & ID_BITS) === 0) continue;
    budget.charge(2);
    visit(gids[index], index);
  }
}

/** Also gives the warnings that the tile calls for. */
function stampOf(gid: number, cell: Rect, layer: Layer, { tilesets, builder }: TiledMap): Stamp | null {
  const tile = tilesets.tileOf(gid, layer.fields);
  const hasShapes = tile.shapes.length > 0;
  const { kind } = layer.selection.part({ names: [tile.class], properties: tile.properties, hasShapes });
  if (!kind) return null;

  const cellBox = roundedBox(cell.x, cell.y, cell.width, cell.height);
  const isCell = (box: Box): boolean => contains(box, cellBox) && contains(cellBox, box);
  if (!hasShapes && isSolid(kind)) {
    const { x, y, width, height } = placeInCell(
      { x: 0, y: 0, width: tile.width, height: tile.height },
      tile,
      gid,
      cell,
    );
    if (!isCell(roundedBox(x, y, width, height))) builder.warnOfImageSize(tile.tileset.text('name', ''), layer.path);
  }
  const boxes = tile.shapes.flatMap((shape) => {
    const { boxes, caveat } = boxesOf(shapeInCell(shape, tile, gid, cell), builder.budget);
    if (caveat) builder.warn(`A collision shape of ${tile.name} ${caveat}`);
    return boxes;
  });
  return { gid, tile, kind, rects: boxes.length, isWholeCell: hasShapes && boxes.every(isCell) };
}

function partsOf({ grid, indexes, stamps }: Block, { builder }: TiledMap): Part[] {
  const { isCrowded } = builder.tally;
  const rects: Part[] = [];
  for (let at = 0; at < indexes.length; at++) {
    const { gid, tile, kind, isWholeCell } = stamps[at];
    builder.budget.charge(4);
    if (isWholeCell && isCrowded) {
      grid.fill(indexes[at], kind);
      continue;
    }
    const cell = grid.cellAt(indexes[at]);
    for (const shape of tile.shapes) {
      for (const box of boxesOf(shapeInCell(shape, tile, gid, cell), builder.budget).boxes) rects.push({ kind, box });
    }
  }
  return [...grid.bitmaps(), ...rects];
}
