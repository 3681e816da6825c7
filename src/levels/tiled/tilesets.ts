import { isObject } from '../../api/input/schema-node.ts';
import { quote } from '../../engine/refusal.ts';
import { Fields } from '../fields.ts';
import { type Documents, resolvePath } from '../files.ts';
import { type Properties, saysSolid } from '../layer-types.ts';
import { classOf, propertiesOf } from './properties.ts';
import { movedBy, offsetOf, type Point, type Shape, shapeOf } from './shapes.ts';

/** The top four bits of a gid say how its tile is flipped. */
export const ID_BITS = 0x0fff_ffff;

export interface Tile {
  /** For messages. */
  readonly name: string;
  readonly tileset: Fields;
  /** Of its image. */
  readonly width: number;
  readonly height: number;
  readonly offset: Point;
  readonly class: string;
  readonly properties: Properties;
  /** Its collision shapes, from the top-left corner of its image. */
  readonly shapes: readonly Shape[];
  readonly looksSolid: boolean;
}

interface Range {
  readonly first: number;
  readonly tileset: Fields;
  entries?: Map<number, Fields>;
}

/** The tilesets of one map or template. */
export class Tilesets {
  /** Highest first. */
  private readonly ranges: readonly Range[];
  private readonly tiles = new Map<number, Tile>();

  /** `references` stand in the file at `path`. */
  constructor(references: readonly Fields[], path: string, documents: Documents) {
    const ranges = references.map((reference) => {
      const source = reference.text('source', '');
      const tileset = source ? documents.open(resolvePath(path, source), 'tileset', reference) : reference;
      if (tileset.text('type', 'tileset') !== 'tileset')
        throw reference.fault(`${tileset.place} is no tileset. Refer to one.`);
      return { first: reference.whole('firstgid', 1), tileset };
    });
    this.ranges = ranges.sort((a, b) => b.first - a.first);
  }

  /** The tile of a gid that is not empty. `user` is the layer or object that has it. */
  tileOf(gid: number, user: Fields): Tile {
    const id = gid & ID_BITS;
    const tile = this.tiles.get(id) ?? this.read(id, user);
    this.tiles.set(id, tile);
    return tile;
  }

  private read(gid: number, user: Fields): Tile {
    const range = this.ranges.find(({ first }) => first <= gid);
    if (!range) throw user.fault(`Tile ${gid} belongs to no tileset. Add its tileset to the file.`);
    const { tileset } = range;
    const id = gid - range.first;
    range.entries ??= entriesOf(tileset);
    const entry = range.entries.get(id) ?? new Fields({}, tileset.place);
    const group = entry.child('objectgroup');
    const shapes = group.children('objects', 'object', 'id').map((object) => {
      const { box, really } = shapeOf(object);
      return { box: movedBy(box, offsetOf(group)), really };
    });
    // Before Tiled 1.2, JSON kept the properties of tiles beside them.
    const properties = { ...tileset.child('tileproperties').child(String(id)).raw, ...propertiesOf(entry) };
    const offset = tileset.child('tileoffset');
    return {
      name: `tile ${id} of the tileset ${quote(tileset.text('name', ''))}`,
      tileset,
      width: entry.number('width', 0) || entry.number('imagewidth', 0) || tileset.number('tilewidth'),
      height: entry.number('height', 0) || entry.number('imageheight', 0) || tileset.number('tileheight'),
      offset: { x: offset.number('x', 0), y: offset.number('y', 0) },
      class: classOf(entry),
      properties,
      shapes,
      looksSolid: shapes.length > 0 || saysSolid(properties),
    };
  }
}

/** What a tileset says about single tiles, by id. JSON has it as a list since Tiled 1.2, and keyed before. */
function entriesOf(tileset: Fields): Map<number, Fields> {
  if (!isObject(tileset.raw.tiles))
    return new Map(tileset.children('tiles', 'tile', 'id').map((tile) => [tile.whole('id', 0), tile]));
  const keyed = tileset.child('tiles');
  return new Map(Object.keys(keyed.raw).map((id) => [Number(id), keyed.child(id)]));
}
