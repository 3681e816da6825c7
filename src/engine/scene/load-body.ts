import type { SceneObject, Collider as WireCollider } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { box, edgeOutOfRange, roundedBox, shifted } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { mapUnder, Refusal } from '../refusal.ts';
import { columnsOf, readCells, USUAL_EMPTY } from './bitmap.ts';
import { Body, type Collider, collider, keyOf } from './body.ts';
import type { Rules } from './rules.ts';

const USUAL_LAYER = 'default';
const WORK_PER_COLLIDER = 20;

/** Turns one scene's objects into bodies, and keeps count of what they hold between them. */
export class BodyLoader {
  private readonly rules: Rules;
  private readonly budget: Budget;
  private cells = 0;

  constructor(rules: Rules, budget: Budget) {
    this.rules = rules;
    this.budget = budget;
  }

  load(object: SceneObject, order: number): Body {
    const x = toMillionths(object.x);
    const y = toMillionths(object.y);
    const layer = object.layer === undefined ? USUAL_LAYER : keyOf(object.layer);
    const body = new Body(order, object, layer, x, y, this.collidersOf(object, x, y));
    if (!body.isInRange()) throw edgeOutOfRange('');
    return body;
  }

  private collidersOf(object: SceneObject, x: number, y: number): Collider[] {
    const { width, height, colliders, sides } = object;
    const type = this.rules.typeOf(object.type ?? 0, '/type');
    this.budget.charge(WORK_PER_COLLIDER);
    if (colliders && width === undefined && height === undefined) {
      return mapUnder('/colliders', colliders, (part, index) => this.colliderOf(part, index, type, object));
    }
    if (colliders || width === undefined || height === undefined) {
      throw needsOneShape('An object', '"colliders"', object, colliders !== undefined);
    }
    const rect = shifted(roundedBox(object.x, object.y, width, height), -x, -y);
    return [collider(rect, { index: 0, type, sides: distinct(sides), active: true, bitmap: undefined })];
  }

  private colliderOf(part: WireCollider, index: number, usualType: number, object: SceneObject): Collider {
    const { x = 0, y = 0, width, height, rows, cellWidth, cellHeight, empty, active = true } = part;
    const type = this.rules.typeOf(part.type ?? usualType, '/type');
    const ownSides = part.sides ?? object.sides;
    this.budget.charge(WORK_PER_COLLIDER + (ownSides?.length ?? 0));
    const sides = distinct(ownSides);
    const saysBitmap = (rows ?? cellWidth ?? cellHeight ?? empty) !== undefined;
    if (!saysBitmap && width !== undefined && height !== undefined) {
      return collider(roundedBox(x, y, width, height), { index, type, sides, active, bitmap: undefined });
    }
    if (!rows || width !== undefined || height !== undefined) {
      throw needsOneShape('A collider', '"rows" (with "cellWidth", "cellHeight" and "empty")', part, saysBitmap);
    }

    const columns = columnsOf(rows, this.budget);
    this.cells += rows.length * Math.max(1, columns);
    this.budget.require('cells', this.cells, '/rows');
    const bitmap = {
      columns,
      rows: rows.length,
      cellWidth: cellSize(cellWidth),
      cellHeight: cellSize(cellHeight),
      ...readCells(rows, columns, empty ?? USUAL_EMPTY, this.budget),
    };
    const frame = box(0, 0, columns * bitmap.cellWidth, rows.length * bitmap.cellHeight);
    return collider(shifted(frame, toMillionths(x), toMillionths(y)), { index, type, sides, active, bitmap });
  }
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
  const mend = hasRect ? 'Remove one of the two' : 'Add one of the two';
  return new Refusal('invalid_request', `${what} has either "width" and "height" or ${other}. ${mend}.`, {
    pointer: '',
  });
}
