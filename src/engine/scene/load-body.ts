import type { SceneObject, Collider as WireCollider } from '../../../schemas/scene.ts';
import { mapWithPointer, Refusal } from '../../errors/refusal.ts';
import type { Bitmap } from '../bitmap/bitmap.ts';
import { columnsOf, DEFAULT_EMPTY, readBitmap } from '../bitmap/read.ts';
import type { Budget } from '../budget.ts';
import { box, edgeOutOfRange, roundedBox, shifted } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { Body } from './body.ts';
import { type Collider, makeCollider } from './collider.ts';
import { ColliderList } from './collider-list.ts';
import { layerOf } from './key.ts';
import type { Rules } from './rules.ts';
import { cellCount, NO_SIZE, type SceneSize } from './scene-size.ts';

const WORK_PER_COLLIDER = 20;

/** An object in the short form: one rect, and no list of colliders. */
export type RectObject = SceneObject & { width: number; height: number };

export const isRectObject = (object: SceneObject): object is RectObject =>
  object.colliders === undefined && object.width !== undefined && object.height !== undefined;

/** Bitmaps that were read before, by the index of their collider. They stand in for its `rows`. */
export type KnownBitmaps = (collider: number) => Bitmap | undefined;

/** Turns objects into bodies, and holds all that it is given to the limits together. */
export class BodyLoader {
  private readonly rules: Rules;
  private readonly budget: Budget;
  private objects: number;
  private colliders: number;
  private cells: number;
  private lastRect: ColliderList | undefined = undefined;

  /** `size` is what the scene holds already. */
  constructor(rules: Rules, budget: Budget, size = NO_SIZE) {
    this.rules = rules;
    this.budget = budget;
    this.objects = size.objects;
    this.colliders = size.colliders;
    this.cells = size.cells;
  }

  /** What the scene holds with all that was admitted and loaded. */
  get size(): SceneSize {
    return { objects: this.objects, colliders: this.colliders, cells: this.cells };
  }

  /** Checks the counts before any work is spent on the objects, and returns how many colliders these have. */
  admit(objects: readonly SceneObject[], pointer: string): number {
    this.objects += objects.length;
    this.budget.require('objects', this.objects, pointer);
    this.budget.charge(objects.length);
    let count = 0;
    for (const { colliders } of objects) count += colliders ? colliders.length : 1;
    this.colliders += count;
    this.budget.require('colliders', this.colliders, pointer);
    return count;
  }

  load(object: SceneObject, sceneIndex: number, known?: KnownBitmaps): Body {
    const { width, height, colliders } = object;
    const type = this.rules.typeOf(object.type ?? 0, '/type');
    this.budget.charge(WORK_PER_COLLIDER);
    let shape: ColliderList;
    if (isRectObject(object)) shape = this.lastRect = rectShape(object, type, this.lastRect);
    else if (colliders && width === undefined && height === undefined) {
      shape = new ColliderList(
        mapWithPointer('/colliders', colliders, (wire, index) =>
          this.loadCollider(wire, index, object, known?.(index)),
        ),
      );
    } else throw needsOneShape('An object', '"colliders"', object, colliders !== undefined);
    const body = bodyOf(object, sceneIndex, shape);
    if (!body.isInRange()) throw edgeOutOfRange('');
    return body;
  }

  /** `object` gives the defaults. A `known` bitmap stands in for the `rows`. */
  loadCollider(wire: WireCollider, index: number, object: SceneObject, known?: Bitmap): Collider {
    const { x = 0, y = 0, width, height, rows, cellWidth, cellHeight, empty, active = object.active ?? true } = wire;
    const type = this.rules.typeOf(wire.type ?? object.type ?? 0, '/type');
    const ownSides = wire.sides ?? object.sides;
    this.budget.charge(WORK_PER_COLLIDER + (ownSides?.length ?? 0));
    const sides = distinct(ownSides);
    const saysBitmap = (rows ?? cellWidth ?? cellHeight ?? empty) !== undefined;
    if (!saysBitmap && width !== undefined && height !== undefined) {
      return makeCollider(roundedBox(x, y, width, height), { index, type, sides, active, bitmap: undefined });
    }
    if (!rows || width !== undefined || height !== undefined) {
      throw needsOneShape('A collider', '"rows" (with "cellWidth", "cellHeight" and "empty")', wire, saysBitmap);
    }
    const bitmap = known ?? this.bitmapOf(rows, wire);
    const frame = box(0, 0, bitmap.columns * bitmap.cellWidth, bitmap.rows * bitmap.cellHeight);
    return makeCollider(shifted(frame, toMillionths(x), toMillionths(y)), { index, type, sides, active, bitmap });
  }

  private bitmapOf(rows: readonly string[], { cellWidth, cellHeight, empty = DEFAULT_EMPTY }: WireCollider): Bitmap {
    const columns = columnsOf(rows, this.budget);
    this.cells += cellCount(rows.length, columns);
    this.budget.require('cells', this.cells, '/rows');
    return readBitmap(
      rows,
      { columns, cellWidth: cellSize(cellWidth), cellHeight: cellSize(cellHeight), empty },
      this.budget,
    );
  }
}

export function bodyOf(source: SceneObject, sceneIndex: number, shape: ColliderList): Body {
  const identity = { sceneIndex, id: source.id, layer: layerOf(source.layer), source };
  return new Body(identity, shape, toMillionths(source.x), toMillionths(source.y));
}

/** The one collider of an object in the short form. Neighbours are mostly alike, so `last` serves again if it can. */
export function rectShape(object: RectObject, type: number, last: ColliderList | undefined): ColliderList {
  const { x, y, width, height, sides, active = true } = object;
  const right = toMillionths(x + width) - toMillionths(x);
  const bottom = toMillionths(y + height) - toMillionths(y);
  const like = last?.at(0);
  const isAlike = like?.right === right && like.bottom === bottom && like.type === type && like.active === active;
  if (last && isAlike && like.sides === sides) return last;
  return new ColliderList([
    makeCollider(box(0, 0, right, bottom), { index: 0, type, sides: distinct(sides), active, bitmap: undefined }),
  ]);
}

const cellSize = (units = 1): number => Math.max(1, toMillionths(units));

/** A side may be listed again and again; movement should not have to read through that. */
const distinct = (sides: Collider['sides']): Collider['sides'] =>
  sides && sides.length > 4 ? [...new Set(sides)] : sides;

function needsOneShape(what: string, other: string, { width, height }: WireCollider, hasOther: boolean): Refusal {
  const hasRect = width !== undefined || height !== undefined;
  if (hasRect && !hasOther) {
    const missing = width === undefined ? 'width' : 'height';
    return new Refusal('invalid_request', `A rect needs "${missing}" too. Add it.`, { pointer: `/${missing}` });
  }
  const hint = hasRect ? 'Remove one of the two' : 'Add one of the two';
  return new Refusal('invalid_request', `${what} has either "width" and "height" or ${other}. ${hint}.`, {
    pointer: '',
  });
}
