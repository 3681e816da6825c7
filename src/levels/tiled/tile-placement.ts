// Where Tiled draws a tile: in a cell, and as an object.
import type { Rect } from '../../../schemas/rects.ts';
import type { Point } from '../context.ts';
import type { Fields } from '../fields.ts';
import { placedAs, type Shape, shapeOf } from './shapes.ts';
import type { Tile } from './tilesets.ts';

const FLIPPED_HORIZONTALLY = 0x8000_0000;
const FLIPPED_VERTICALLY = 0x4000_0000;
const FLIPPED_DIAGONALLY = 0x2000_0000;

/** A rect of a tile's image, as it lies when the tile is in `cell` with the flips of `gid`. */
export function placeInCell(rect: Rect, tile: Tile, gid: number, cell: Rect): Rect {
  const frame = tile.fillsCell ? cell : tile;
  let [scaleX, scaleY] = [frame.width / tile.width, frame.height / tile.height];
  if (tile.keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);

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

/** A collision shape of a tile, as it lies when the tile is in `cell`. */
export function shapeInCell(shape: Shape, tile: Tile, gid: number, cell: Rect): Shape {
  const place = ({ x, y }: Point): Point => placeInCell({ x, y, width: 0, height: 0 }, tile, gid, cell);
  const { marker, tilt } = shape;
  // Of the other shapes only the bounds count from here on.
  const points = marker === 'polygon' || marker === 'polyline' ? shape.points.map(place) : [];
  return { marker, points, tilt, bounds: placeInCell(shape.bounds, tile, gid, cell) };
}

/** The collision shapes of a tile object in its layer or, if its tile has none, its image. */
export function shapesOfTileObject(object: Fields, tile: Tile, gid: number): Shape[] {
  const image = imageOfTileObject(object, tile);
  if (tile.shapes.length === 0) return [shapeOf(object, image)];
  const place = ({ x, y }: Point): Point => {
    const shares = [x / (tile.width || 1), y / (tile.height || 1)];
    const [across, down] = gid & FLIPPED_DIAGONALLY ? shares.reverse() : shares;
    return {
      x: image.x + (gid & FLIPPED_HORIZONTALLY ? 1 - across : across) * image.width,
      y: image.y + (gid & FLIPPED_VERTICALLY ? 1 - down : down) * image.height,
    };
  };
  return tile.shapes.map(({ shape }) => placedAs(object, { ...shape, points: shape.points.map(place) }));
}

/** The unturned rect in which a tile object's image is drawn, from its x, y. */
function imageOfTileObject(object: Fields, tile: Tile): Rect {
  const frameWidth = object.number('width', 0) || tile.width;
  const frameHeight = object.number('height', 0) || tile.height;
  const [scaleX, scaleY] = [frameWidth / tile.width, frameHeight / tile.height];
  const width = tile.keepsAspect && scaleY < scaleX ? tile.width * scaleY : frameWidth;
  const height = tile.keepsAspect && scaleX < scaleY ? tile.height * scaleX : frameHeight;

  const given = tile.tileset.text('objectalignment', 'unspecified');
  const alignment = given === 'unspecified' ? 'bottomleft' : given;
  const anchorX = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const anchorY = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  // The frame is anchored, and the image is centred in it.
  return {
    x: (tile.offset.x / (tile.width || 1) - anchorX) * width + (0.5 - anchorX) * (frameWidth - width),
    y: (tile.offset.y / (tile.height || 1) - anchorY) * height + (0.5 - anchorY) * (frameHeight - height),
    width,
    height,
  };
}
