// Where Tiled draws a tile: in a cell, and as an object.
import type { Rect } from '../../../schemas/rects.ts';
import type { Fields } from '../fields.ts';
import type { Tile } from './tilesets.ts';

const FLIPPED_HORIZONTALLY = 0x8000_0000;
const FLIPPED_VERTICALLY = 0x4000_0000;
const FLIPPED_DIAGONALLY = 0x2000_0000;

/** A rect of a tile's image, as it lies when the tile is in `cell` with the flips of `gid`. */
export function placeInCell(rect: Rect, tile: Tile, gid: number, cell: Rect): Rect {
  const { tileset } = tile;
  const frame = tileset.text('tilerendersize', 'tile') === 'grid' ? cell : tile;
  let [scaleX, scaleY] = [frame.width / tile.width, frame.height / tile.height];
  if (tileset.text('fillmode', 'stretch') === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);

  // One axis of the rect in the frame, in which the image is centred.
  const span = (start: number, size: number, image: number, whole: number, scale: number) => ({
    start: start * scale + (whole - image * scale) / 2,
    size: size * scale,
    whole,
  });
  const spans = [
    span(rect.x, rect.width, tile.width, frame.width, scaleX),
    span(rect.y, rect.height, tile.height, frame.height, scaleY),
  ];
  // The diagonal flip comes first.
  const [across, down] = gid & FLIPPED_DIAGONALLY ? spans.reverse() : spans;
  const x = gid & FLIPPED_HORIZONTALLY ? across.whole - across.start - across.size : across.start;
  const y = gid & FLIPPED_VERTICALLY ? down.whole - down.start - down.size : down.start;
  return {
    x: cell.x + x + tile.offset.x * scaleX,
    // A tile stands on the bottom-left corner of its cell, and may reach up and right beyond it.
    y: cell.y + cell.height - down.whole + y + tile.offset.y * scaleY,
    width: across.size,
    height: down.size,
  };
}

/** The unturned rect of a tile object, from its x, y. */
export function frameOfTileObject(object: Fields, tile: Tile): Rect {
  const width = object.number('width', 0) || tile.width;
  const height = object.number('height', 0) || tile.height;
  const given = tile.tileset.text('objectalignment', 'unspecified');
  const alignment = given === 'unspecified' ? 'bottomleft' : given;
  const anchorX = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const anchorY = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  return {
    x: (tile.offset.x / (tile.width || 1) - anchorX) * width,
    y: (tile.offset.y / (tile.height || 1) - anchorY) * height,
    width,
    height,
  };
}
