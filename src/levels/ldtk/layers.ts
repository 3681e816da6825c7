import { roundedBox } from '../../engine/geometry/box.ts';
import { quote } from '../../errors/refusal.ts';
import type { Fields } from '../fields.ts';
import { Grid } from '../grid.ts';
import { isPassable } from '../guess.ts';
import type { Layer, LevelBuilder } from '../level-builder.ts';
import { isSolid, type Kind, kindOfObject, SENSOR, type Selection } from '../selection.ts';
import type { Definitions } from './definitions.ts';

interface LdtkLayer extends Layer {
  readonly definitions: Definitions;
  readonly builder: LevelBuilder;
}

/** By IntGrid value or tile id; undefined for what is left out. */
type Kinds = Map<unknown, Kind | undefined>;

export function addLayer(fields: Fields, outer: Selection, definitions: Definitions, builder: LevelBuilder): void {
  builder.budget.charge(100);
  const name = fields.text('__identifier');
  const offset = { x: fields.number('__pxTotalOffsetX', 0), y: fields.number('__pxTotalOffsetY', 0) };
  const layer = { fields, path: name, offset, selection: outer.layer(name, name, { names: [] }), definitions, builder };
  const type = fields.text('__type');
  if (type !== 'AutoLayer') builder.noteLayer(name);
  if (type === 'Entities') addEntities(layer);
  else if (type === 'IntGrid') addIntGrid(layer);
  else if (type === 'Tiles') addTiles(layer);
  else if (type !== 'AutoLayer')
    throw fields.fault(`A layer of type ${quote(type)} is unknown. Save the project again from LDtk.`);
  else if (layer.selection.isNamed)
    builder.warn(`${quote(name)} is an auto-layer, and is left out. Import the IntGrid layer that it follows.`);
}

function addEntities({ fields, path: layer, offset, selection, definitions, builder }: LdtkLayer): void {
  for (const entity of fields.children('entityInstances', 'entity', 'iid')) {
    const name = entity.text('__identifier');
    const properties = Object.fromEntries(
      entity
        .children('fieldInstances', 'field', '__identifier')
        .map((field) => [field.text('__identifier'), field.raw.__value ?? null]),
    );
    // An instance repeats its definition's tags only since LDtk 1.0.
    const tags = entity.has('__tags') ? entity.texts('__tags') : (definitions.entityTags.get(name) ?? []);
    builder.budget.charge(100 + 5 * tags.length);
    const kind = kindOfObject(selection.part({ names: [name, ...tags], properties }));
    if (!kind) continue;
    // px is where the pivot lies.
    const [x, y] = entity.pair('px');
    const [pivotX, pivotY] = entity.pair('__pivot');
    const [width, height] = [entity.whole('width', 0), entity.whole('height', 0)];
    const box = roundedBox(x + offset.x - pivotX * width, y + offset.y - pivotY * height, width, height);
    builder.addObject(entity.text('iid', '') || undefined, [box], kind, { layer, name, class: name, properties });
  }
}

function addIntGrid(layer: LdtkLayer): void {
  const { fields, builder } = layer;
  const grid = gridOf(layer);
  const values = fields.list('intGridCsv');
  if (values.length !== grid.length) {
    throw fields.fault(
      `Its size makes ${grid.length} cells, but "intGridCsv" has ${values.length}. Save the project again from LDtk.`,
    );
  }
  const kinds: Kinds = new Map();
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    builder.budget.charge(2);
    if (value === 0) continue;
    if (!kinds.has(value)) kinds.set(value, kindOfValue(value, layer));
    const kind = kinds.get(value);
    if (kind) grid.fill(index, kind);
  }
  builder.addTileLayer(layer, [...kinds.values()], () => grid.bitmaps());
}

function kindOfValue(value: unknown, { fields, path, selection, definitions, builder }: LdtkLayer): Kind | undefined {
  if (typeof value !== 'number' || !Number.isInteger(value))
    throw fields.fault('"intGridCsv" must hold whole numbers. Correct it.');
  const name = definitions.valueNames.get(path)?.get(value) ?? '';
  if (!(selection.isGuessed && selection.kind && isPassable(name)))
    return selection.part({ names: [String(value), name] }).kind;
  builder.warn(
    `The value ${quote(name)} in ${quote(path)} becomes a sensor. To choose otherwise, give it a type, ` +
      `as in "layers": {${quote(path)}: "solid", ${quote(`${path}/${name}`)}: "solid"}.`,
  );
  return SENSOR;
}

function addTiles(layer: LdtkLayer): void {
  const { fields, builder } = layer;
  const grid = gridOf(layer);
  const size = fields.whole('__gridSize', 1);
  const tileset = layer.definitions.tilesets.get(fields.raw.overrideTilesetUid ?? fields.raw.__tilesetDefUid);
  const kinds: Kinds = new Map();
  for (const tile of fields.children('gridTiles', 'tile')) {
    const [column, row] = tile.pair('px').map((pixels) => Math.floor(pixels / size));
    if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows)
      throw tile.fault('It lies outside its layer. Save the project again from LDtk.');
    const id = tile.raw.t;
    const tags = tileset?.tags.get(id) ?? [];
    builder.budget.charge(20 + tags.length);
    if (!kinds.has(id)) kinds.set(id, layer.selection.part({ names: tags }).kind);
    const kind = kinds.get(id);
    if (kind) grid.fill(row * grid.columns + column, kind);
  }
  if (tileset?.tileSize && tileset.tileSize !== size && [...kinds.values()].some((kind) => kind && isSolid(kind)))
    builder.warnOfImageSize(tileset.name, layer.path);
  builder.addTileLayer(layer, [...kinds.values()], () => grid.bitmaps());
}

function gridOf({ fields, builder }: LdtkLayer): Grid {
  const size = fields.whole('__gridSize', 1);
  return new Grid(
    fields.whole('__cWid', 0),
    fields.whole('__cHei', 0),
    { x: 0, y: 0, width: size, height: size },
    builder,
  );
}
