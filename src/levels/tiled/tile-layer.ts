import type { Budget } from '../../engine/budget.ts';
import type { Fields } from '../fields.ts';
import type { LayerBuilder, Part } from '../layer-builder.ts';
import { TileGrid } from '../tile-grid.ts';
import type { TiledMap } from './context.ts';
import { gidsOf } from './gids.ts';
import { rectsOf, type Stamp, stampOf } from './stamps.ts';
import { ID_BITS } from './tilesets.ts';

/** By gid, each with how many cells of the layer have it. */
type Stamps = Map<number, { readonly stamp: Stamp; count: number }>;

export function readTileLayer(builder: LayerBuilder, map: TiledMap): void {
  const stamps: Stamps = new Map();
  const parts = blocksOf(builder.layer.fields, map).flatMap((block) => readBlock(block, stamps, builder, map));
  for (const { stamp, count } of stamps.values()) builder.counts.add(stamp.decisions, count);
  builder.addTiles(parts);
}

/** A block is a chunk of an infinite map's layer, or all of a finite one. In XML, a layer without chunks has empty data. */
function blocksOf(layer: Fields, { isInfinite }: TiledMap): Fields[] {
  const { data } = layer.raw;
  const cells = typeof data === 'string' ? data.trim() : layer.list('data', []);
  return (isInfinite || layer.has('chunks')) && cells.length === 0 ? layer.children('chunks', 'chunk') : [layer];
}

function readBlock(block: Fields, stamps: Stamps, builder: LayerBuilder, map: TiledMap): Part[] {
  const { budget, tally } = builder;
  const [width, height] = [map.fields.whole('tilewidth', 1), map.fields.whole('tileheight', 1)];
  const first = { x: block.number('x', 0) * width, y: block.number('y', 0) * height, width, height };
  const grid = new TileGrid(block.whole('width', 0), block.whole('height', 0), first, tally);
  const gids = gidsOf(block, builder.layer.fields, grid.length, budget);

  // Rects are counted against their limit before any is made.
  const withRects: { index: number; stamp: Stamp }[] = [];
  forEachTile(gids, budget, (gid, index) => {
    let entry = stamps.get(gid);
    if (!entry) {
      entry = { stamp: stampOf(gid, { x: 0, y: 0, width, height }, builder, map), count: 0 };
      stamps.set(gid, entry);
    }
    entry.count++;
    const { stamp } = entry;
    for (const kind of stamp.cells) grid.fill(index, kind);
    if (stamp.rectCount === 0) return;
    tally.addRects(stamp.rectCount);
    withRects.push({ index, stamp });
  });
  return [...grid.bitmaps(), ...withRects.flatMap(({ index, stamp }) => rectsOf(stamp, grid.cellAt(index), budget))];
}

function forEachTile(gids: Uint32Array, budget: Budget, visit: (gid: number, index: number) => void): void {
  for (let index = 0; index < gids.length; index++) {
    if ((gids[index] & ID_BITS) === 0) continue;
    budget.charge(4);
    visit(gids[index], index);
  }
}
