import { isObject } from '../../api/input/shape.ts';
import { quote } from '../../errors/refusal.ts';
import type { Point } from '../context.ts';
import { Fields } from '../fields.ts';
import { type Documents, resolvePath } from '../files.ts';
import type { Properties } from '../selection.ts';
import { classOf, propertiesOf } from './properties.ts';
import { movedBy, offsetOf, type Shape, shapeOf } from './shapes.ts';
import { withTemplate } from './templates.ts';

/** The top four bits of a gid say how its tile is flipped. */
export const ID_BITS = 0x0fff_ffff;

/** Automapping rules refer to this tileset. It is built into Tiled, so there is no file to read. */
const AUTOMAP_TILES = /^(qrc)?:\/automap-tiles\.tsx$/;
const EMPTY_TILESET = { name: 'automap-tiles', tilewidth: 1, tileheight: 1, tilerendersize: 'grid' };

export interface CollisionShape {
  /** From the top-left corner of the tile's image. */
  readonly shape: Shape;
  readonly class: string;
  readonly properties: Properties;
}

export interface Tile {
  /** For messages. */
  readonly name: string;
  readonly tileset: Fields;
  /** Of its image. */
  readonly width: number;
  readonly height: number;
  readonly offset: Point;
  /** In a layer it is scaled to its cell. */
  readonly fillsCell: boolean;
  /** It is scaled alike on both axes. */
  readonly keepsAspect: boolean;
  readonly class: string;
  readonly properties: Properties;
  readonly shapes: readonly CollisionShape[];
}

interface Range {
  readonly first: number;
  readonly tileset: Fields;
  /** Of the file that the tileset stands in. */
  readonly path: string;
  entries?: Map<number, Fields>;
}

/** The tilesets of one map or template. */
export class Tilesets {
  /** Highest first. */
  private readonly ranges: readonly Range[];
  private readonly documents: Documents;
  private readonly tiles = new Map<number, Tile>();

  /** `references` stand in the file at `path`. */
  constructor(references: readonly Fields[], path: string, documents: Documents) {
    this.documents = documents;
    this.ranges = references.map((reference) => rangeOf(reference, path, documents)).sort((a, b) => b.first - a.first);
  }

  /** The tile of a gid that is not empty. `user` is the layer or object that has it. */
  tileOf(gid: number, user: Fields): Tile {
    const id = gid & ID_BITS;
    const tile = this.tiles.get(id) ?? this.read(id, user);
    this.tiles.set(id, tile);
    return tile;
  }

  private read(gid: number, user: Fields): Tile {
    this.documents.budget.charge(100 + this.ranges.length);
    const range = this.ranges.find(({ first }) => first <= gid);
    if (!range) throw user.fault(`Tile ${gid} belongs to no tileset. Add its tileset to the file.`);
    const { tileset } = range;
    const id = gid - range.first;
    range.entries ??= entriesOf(tileset);
    const entry = range.entries.get(id) ?? new Fields({}, tileset.place);
    // Before Tiled 1.2, JSON kept the properties of tiles beside them.
    const properties = { ...tileset.child('tileproperties').child(String(id)).raw, ...propertiesOf(entry) };
    const offset = tileset.child('tileoffset');
    return {
      name: `tile ${id} of the tileset ${quote(tileset.text('name', ''))}`,
      tileset,
      width: entry.number('width', 0) || entry.number('imagewidth', 0) || tileset.number('tilewidth'),
      height: entry.number('height', 0) || entry.number('imageheight', 0) || tileset.number('tileheight'),
      offset: { x: offset.number('x', 0), y: offset.number('y', 0) },
      fillsCell: tileset.text('tilerendersize', 'tile') === 'grid',
      keepsAspect: tileset.text('fillmode', 'stretch') === 'preserve-aspect-fit',
      class: classOf(entry),
      properties,
      shapes: this.shapesIn(entry.child('objectgroup'), range.path),
    };
  }

  /** A point among them marks a place, such as where a light is, and is no shape. */
  private shapesIn(group: Fields, path: string): CollisionShape[] {
    return group
      .children('objects', 'object', 'id')
      .map((instance) => {
        const { object } = withTemplate(instance, path, this.documents);
        const shape = movedBy(shapeOf(object), offsetOf(group));
        this.documents.budget.charge(20 * shape.points.length);
        return { shape, class: classOf(object), properties: propertiesOf(object) };
      })
      .filter(({ shape: { marker, bounds } }) => marker !== 'point' && (bounds.width > 0 || bounds.height > 0));
  }
}

function rangeOf(reference: Fields, from: string, documents: Documents): Range {
  const first = reference.whole('firstgid', 1);
  const source = reference.text('source', '');
  if (AUTOMAP_TILES.test(source)) return { first, tileset: new Fields(EMPTY_TILESET, reference.place), path: from };
  const path = source ? resolvePath(from, source) : from;
  const tileset = source ? documents.open(path, 'tileset', reference) : reference;
  if (tileset.text('type', 'tileset') === 'tileset') return { first, tileset, path };
  throw reference.fault(`${tileset.place} is no tileset. Refer to one.`);
}

/** What a tileset says about single tiles, by id. JSON has it as a list since Tiled 1.2, and keyed before. */
function entriesOf(tileset: Fields): Map<number, Fields> {
  if (!isObject(tileset.raw.tiles))
    return new Map(tileset.children('tiles', 'tile', 'id').map((tile) => [tile.whole('id', 0), tile]));
  const keyed = tileset.child('tiles');
  return new Map(Object.keys(keyed.raw).map((id) => [Number(id), keyed.child(id)]));
}
