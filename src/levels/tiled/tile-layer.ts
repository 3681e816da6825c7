import type { Collider, ColliderType } from '../../../schemas/scene.ts';
import type { Fields } from '../fields.ts';
import { SOLID } from '../layer-types.ts';
import type { Layer, TiledMap } from './context.ts';
import { gidsOf } from './gids.ts';
import { placeInCell } from './tile-placement.ts';
import { ID_BITS } from './tilesets.ts';

export function addTileLayer(layer: Layer, map: TiledMap): void {
  const colliders = blocksOf(layer.fields, map.fields).flatMap((block) => collidersOf(block, layer, map));
  const type: ColliderType = layer.type ?? SOLID;
  if (colliders.length > 0 || layer.type !== undefined) map.builder.addLayer(layer.path, layer.offset, colliders, type);
}

/** An infinite map's layer is its chunks. In XML, one without any has empty data. */
function blocksOf(layer: Fields, map: Fields): Fields[] {
  const isInfinite = layer.has('chunks') || map.raw.infinite === true || map.raw.infinite === '1';
  const { data } = layer.raw;
  const cells = typeof data === 'string' ? data.trim() : layer.list('data', []);
  return isInfinite && cells.length === 0 ? layer.children('chunks', 'chunk') : [layer];
}

function collidersOf(block: Fields, layer: Layer, { fields, tilesets, builder }: TiledMap): Collider[] {
  const [width, height] = [fields.whole('tilewidth', 1), fields.whole('tileheight', 1)];
  const [left, top] = [block.number('x', 0) * width, block.number('y', 0) * height];
  const [columns, rows] = [block.whole('width', 0), block.whole('height', 0)];
  const cells = builder.newGrid(columns, rows);
  const shapes: Collider[] = [];

  gidsOf(block, layer.fields, cells.length, builder.budget).forEach((gid, index) => {
    if ((gid & ID_BITS) === 0) return;
    builder.budget.charge(4);
    const tile = tilesets.tileOf(gid, layer.fields);
    if (layer.type === undefined && !tile.looksSolid) builder.leaveOut(layer.path);
    else if (tile.shapes.length === 0) cells[index] = 1;
    for (const { box, really } of tile.shapes) {
      const cell = {
        x: left + (index % columns) * width,
        y: top + Math.floor(index / columns) * height,
        width,
        height,
      };
      shapes.push(builder.rect(placeInCell(box, tile, gid, cell)));
      if (really) builder.warnOfBox(`A collision shape of ${tile.name}`, really);
    }
  });
  return [...builder.bitmap(cells, columns, { x: left, y: top, width, height }), ...shapes];
}
