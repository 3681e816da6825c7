import type { Rect } from '../../../schemas/rects.ts';
import type { Budget } from '../../engine/budget.ts';
import { type Box, contains, roundedBox } from '../../engine/geometry/box.ts';
import type { LayerBuilder, Part } from '../layer-builder.ts';
import { type Decision, isSolid, type Kind } from '../selection.ts';
import type { TiledMap } from './context.ts';
import { boxesOf } from './shape-boxes.ts';
import type { Shape } from './shapes.ts';
import { placeInCell, shapeInCell } from './tile-placement.ts';

/** What one gid, flips included, gives in every cell of a layer that has it. */
export interface Stamp {
  /** One, or one for each collision shape. */
  readonly decisions: readonly Decision[];
  /** The kinds that fill the whole cell. */
  readonly cells: readonly Kind[];
  /** The other collision shapes, and how many rects they make. */
  readonly shapes: readonly { readonly kind: Kind; readonly inCell: (cell: Rect) => Shape }[];
  readonly rectCount: number;
}

/** Also gives the warnings that the tile calls for. `cell` is any cell of the layer. */
export function stampOf(gid: number, cell: Rect, builder: LayerBuilder, map: TiledMap): Stamp {
  const { fields, selection } = builder.layer;
  if (selection.isEmpty) return { decisions: [selection], cells: [], shapes: [], rectCount: 0 };
  const tile = map.tilesets.tileOf(gid, fields);
  const whole = selection.part({ ...map.classes.traitsOf(tile, 'tile'), hasShapes: tile.shapes.length > 0 });
  const cellBox = boxOf(cell);
  const isCell = (box: Box): boolean => contains(box, cellBox) && contains(cellBox, box);

  if (tile.shapes.length === 0) {
    const image = { x: 0, y: 0, width: tile.width, height: tile.height };
    if (whole.kind && isSolid(whole.kind) && !isCell(boxOf(placeInCell(image, tile, gid, cell))))
      builder.warnOfImageSize(tile.tileset.text('name', ''));
    return { decisions: [whole], cells: whole.kind ? [whole.kind] : [], shapes: [], rectCount: 0 };
  }

  const decisions = tile.shapes.map((shape) => whole.part(map.classes.traitsOf(shape, 'object')));
  const cells = new Set<Kind>();
  let rectCount = 0;
  const shapes = tile.shapes.flatMap(({ shape }, index) => {
    const { kind } = decisions[index];
    if (!kind) return [];
    const inCell = (place: Rect): Shape => shapeInCell(shape, tile, gid, place);
    const { boxes, caveat } = boxesOf(inCell(cell), builder.budget);
    if (caveat) builder.warn(`A collision shape of ${tile.name} ${caveat}`);
    if (boxes.every(isCell)) {
      cells.add(kind);
      return [];
    }
    rectCount += boxes.length;
    return [{ kind, inCell }];
  });
  return { decisions, cells: [...cells], shapes, rectCount };
}

/** Each shape is placed and then rounded, as if it had been drawn in this cell. */
export function rectsOf({ shapes }: Stamp, cell: Rect, budget: Budget): Part[] {
  budget.charge(20 * shapes.length);
  return shapes.flatMap(({ kind, inCell }) => boxesOf(inCell(cell), budget).boxes.map((box) => ({ kind, box })));
}

const boxOf = ({ x, y, width, height }: Rect): Box => roundedBox(x, y, width, height);
