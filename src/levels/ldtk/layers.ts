import type { Collider, ColliderType } from '../../../schemas/scene.ts';
import { quote } from '../../engine/refusal.ts';
import type { Fields } from '../fields.ts';
import { type LayerTypes, SENSOR, SOLID, saysSolid } from '../layer-types.ts';
import type { LevelBuilder } from '../level-builder.ts';

/** By layer and IntGrid value; empty for a value without a name. */
export type ValueNames = Map<string, Map<number, string>>;

interface Layer {
  readonly fields: Fields;
  readonly name: string;
  readonly offset: { readonly x: number; readonly y: number };
  /** The type of all in it that is not listed on its own. */
  readonly type: ColliderType | undefined;
  readonly types: LayerTypes;
}

export function addLayer(fields: Fields, valueNames: ValueNames, types: LayerTypes, builder: LevelBuilder): void {
  builder.budget.charge(100);
  const name = fields.text('__identifier');
  const offset = { x: fields.number('__pxTotalOffsetX', 0), y: fields.number('__pxTotalOffsetY', 0) };
  const layer = { fields, name, offset, types, type: types.listed(name) ?? types.guessed(name, {}) ?? types.rest };
  const kind = fields.text('__type');
  if (kind === 'Entities') addEntities(layer, builder);
  else if (kind === 'IntGrid') addGrid(layer, intGridOf(fields, builder), valueNames.get(name), builder);
  else if (kind === 'Tiles') addGrid(layer, paintedCellsOf(fields, builder), undefined, builder);
  else if (kind !== 'AutoLayer')
    throw fields.fault(`A layer of type ${quote(kind)} is unknown. Save the project again from LDtk.`);
  else if (types.listed(name) !== undefined)
    builder.warn(`${quote(name)} is an auto-layer, and is left out. Import the IntGrid layer that it follows.`);
}

function addEntities({ fields, name: layer, offset, type, types }: Layer, builder: LevelBuilder): void {
  for (const entity of fields.children('entityInstances', 'entity', 'iid')) {
    const name = entity.text('__identifier');
    const properties = Object.fromEntries(
      entity
        .children('fieldInstances', 'field', '__identifier')
        .map((field) => [field.text('__identifier'), field.raw.__value ?? null]),
    );
    const guess = saysSolid(properties) ? SOLID : SENSOR;
    const ownType = types.listed(`${layer}/${name}`) ?? type ?? (types.areGuessed ? guess : undefined);
    if (ownType === undefined) continue;
    // px is where the pivot lies.
    const [x, y] = entity.pair('px');
    const [pivotX, pivotY] = entity.pair('__pivot');
    const [width, height] = [entity.whole('width', 0), entity.whole('height', 0)];
    const box = { x: x + offset.x - pivotX * width, y: y + offset.y - pivotY * height, width, height };
    builder.addObject(entity.text('iid', '') || undefined, box, ownType, { layer, name, class: name, properties });
  }
}

const sizeOf = (layer: Fields): [number, number] => [layer.whole('__cWid', 0), layer.whole('__cHei', 0)];

function intGridOf(layer: Fields, builder: LevelBuilder): readonly unknown[] {
  const { length } = builder.newGrid(...sizeOf(layer));
  const values = layer.list('intGridCsv');
  if (values.length === length) return values;
  throw layer.fault(
    `Its size makes ${length} cells, but "intGridCsv" has ${values.length}. Save the project again from LDtk.`,
  );
}

function paintedCellsOf(layer: Fields, builder: LevelBuilder): Uint8Array {
  const [columns, rows] = sizeOf(layer);
  const size = layer.whole('__gridSize', 1);
  const cells = builder.newGrid(columns, rows);
  for (const tile of layer.children('gridTiles', 'tile')) {
    const [column, row] = tile.pair('px').map((pixels) => Math.floor(pixels / size));
    if (column < 0 || column >= columns || row < 0 || row >= rows)
      throw tile.fault('It lies outside its layer. Save the project again from LDtk.');
    cells[row * columns + column] = 1;
  }
  return cells;
}

/** Adds one bitmap for each type among the values. */
function addGrid(
  layer: Layer,
  values: ArrayLike<unknown>,
  names: Map<number, string> | undefined,
  builder: LevelBuilder,
): void {
  const { fields, name, types } = layer;
  const [columns, rows] = sizeOf(fields);
  const cellsByType = new Map<ColliderType, Uint8Array>();
  const cellsByValue = new Map<unknown, Uint8Array | undefined>([[0, undefined]]);
  const cellsFor = (value: unknown): Uint8Array | undefined => {
    if (typeof value !== 'number' || !Number.isInteger(value))
      throw fields.fault('"intGridCsv" must hold whole numbers. Mend it.');
    const parts = names ? [value, names.get(value) || value] : [];
    const type = types.listed(...parts.map((part) => `${name}/${part}`)) ?? layer.type;
    if (type === undefined && types.areGuessed) builder.leaveOut(name);
    if (type === undefined) return undefined;
    builder.budget.require('cells', cellsByType.size * values.length);
    if (!cellsByType.has(type)) cellsByType.set(type, builder.newGrid(columns, rows));
    return cellsByType.get(type);
  };
  for (let cell = 0; cell < values.length; cell++) {
    builder.budget.charge(2);
    if (!cellsByValue.has(values[cell])) cellsByValue.set(values[cell], cellsFor(values[cell]));
    const cells = cellsByValue.get(values[cell]);
    if (cells) cells[cell] = 1;
  }

  const size = fields.whole('__gridSize', 1);
  const bitmapOf = (cells: Uint8Array): Collider[] =>
    builder.bitmap(cells, columns, { x: 0, y: 0, width: size, height: size });
  const isMixed = cellsByType.size > 1;
  const colliders = [...cellsByType].flatMap(([type, cells]) =>
    bitmapOf(cells).map((bitmap) => (isMixed ? { type, ...bitmap } : bitmap)),
  );
  const [onlyType = layer.type] = cellsByType.keys();
  if (onlyType !== undefined) builder.addLayer(name, layer.offset, colliders, isMixed ? undefined : onlyType);
}
