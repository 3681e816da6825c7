import { roundedBox } from '../../engine/geometry/box.ts';
import { quote } from '../../errors/refusal.ts';
import type { LayerBuilder } from '../layer-builder.ts';
import { type Decision, decideObject, isSolid } from '../selection.ts';
import { TileGrid } from '../tile-grid.ts';
import type { Definitions } from './definitions.ts';

export function readLayer(builder: LayerBuilder, definitions: Definitions): void {
  const { fields } = builder.layer;
  const type = fields.text('__type');
  if (type === 'Entities') readEntities(builder, definitions);
  else if (type === 'IntGrid') readIntGrid(builder, definitions);
  else if (type === 'Tiles') readTiles(builder, definitions);
  else if (type === 'AutoLayer') skipAutoLayer(builder);
  else throw fields.fault(`A layer of type ${quote(type)} is unknown. Save the project again from LDtk.`);
}

function skipAutoLayer(builder: LayerBuilder): void {
  const { fields, path, selection } = builder.layer;
  builder.skipDecoration('an auto-layer', fields.list('autoLayerTiles', []).length);
  if (selection.isNamed)
    builder.warn(`${quote(path)} is an auto-layer, and is left out. Import the IntGrid layer that it follows.`);
}

function readEntities(builder: LayerBuilder, definitions: Definitions): void {
  const { fields, offset, selection } = builder.layer;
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
    const decision = decideObject(selection.part({ names: [name, ...tags], properties }));
    builder.counts.add([decision], 1);
    const { kind } = decision;
    if (!kind) continue;
    // px is where the pivot lies.
    const [x, y] = entity.pair('px');
    const [pivotX, pivotY] = entity.pair('__pivot');
    const [width, height] = [entity.whole('width', 0), entity.whole('height', 0)];
    const box = roundedBox(x + offset.x - pivotX * width, y + offset.y - pivotY * height, width, height);
    builder.addObject(entity.text('iid', '') || undefined, [{ kind, box }], { name, class: name, properties });
  }
}

function readIntGrid(builder: LayerBuilder, definitions: Definitions): void {
  const { fields, path, selection } = builder.layer;
  const cells = new Cells(builder, (value) => {
    if (typeof value !== 'number' || !Number.isInteger(value))
      throw fields.fault('"intGridCsv" must hold whole numbers. Correct it.');
    const { name = '', group = '' } = definitions.valueNames.get(path)?.get(value) ?? {};
    return selection.part({ names: [group] }).part({ names: [String(value), name] });
  });
  const values = fields.list('intGridCsv');
  if (values.length !== cells.grid.length) {
    throw fields.fault(
      `Its size makes ${cells.grid.length} cells, but "intGridCsv" has ${values.length}. Save the project again from LDtk.`,
    );
  }
  builder.budget.charge(2 * values.length);
  for (let index = 0; index < values.length; index++) if (values[index] !== 0) cells.fill(index, values[index]);
  cells.finish();
}

function readTiles(builder: LayerBuilder, definitions: Definitions): void {
  const { fields, selection } = builder.layer;
  const size = fields.whole('__gridSize', 1);
  const tileset = definitions.tilesets.get(fields.raw.overrideTilesetUid ?? fields.raw.__tilesetDefUid);
  const cells = new Cells(builder, (id) => {
    const decision = selection.part({ names: tileset?.tags.get(id) ?? [] });
    if (decision.kind && isSolid(decision.kind) && tileset?.tileSize && tileset.tileSize !== size)
      builder.warnOfImageSize(tileset.name);
    return decision;
  });
  const { columns, rows } = cells.grid;
  for (const tile of fields.children('gridTiles', 'tile')) {
    builder.budget.charge(20);
    const [column, row] = tile.pair('px').map((pixels) => Math.floor(pixels / size));
    if (column < 0 || column >= columns || row < 0 || row >= rows)
      throw tile.fault('It lies outside its layer. Save the project again from LDtk.');
    cells.fill(row * columns + column, tile.raw.t);
  }
  cells.finish();
}

/** The cells of an IntGrid or tile layer. What a value or a tile id becomes is decided once. */
class Cells {
  readonly grid: TileGrid;
  private readonly builder: LayerBuilder;
  private readonly decide: (content: unknown) => Decision;
  private readonly contents = new Map<unknown, { readonly decision: Decision; count: number }>();

  constructor(builder: LayerBuilder, decide: (content: unknown) => Decision) {
    const { fields } = builder.layer;
    const size = fields.whole('__gridSize', 1);
    const first = { x: 0, y: 0, width: size, height: size };
    this.grid = new TileGrid(fields.whole('__cWid', 0), fields.whole('__cHei', 0), first, builder.tally);
    this.builder = builder;
    this.decide = decide;
  }

  fill(index: number, content: unknown): void {
    let entry = this.contents.get(content);
    if (!entry) {
      this.builder.budget.charge(100);
      entry = { decision: this.decide(content), count: 0 };
      this.contents.set(content, entry);
    }
    entry.count++;
    const { kind } = entry.decision;
    if (kind) this.grid.fill(index, kind);
  }

  finish(): void {
    for (const { decision, count } of this.contents.values()) this.builder.counts.add([decision], count);
    this.builder.addTiles(this.grid.bitmaps());
  }
}
