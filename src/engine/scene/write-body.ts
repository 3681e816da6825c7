import type { SceneObject, Collider as WireCollider } from '../../../schemas/scene.ts';
import { writeRows } from '../bitmap/write.ts';
import type { Budget } from '../budget.ts';
import { toRect } from '../geometry/box.ts';
import { toUnits } from '../geometry/millionths.ts';
import type { Body } from './body.ts';
import type { Collider } from './collider.ts';

/** A body in the form in which it was sent, at its present pose. */
export function writeBody(body: Body, budget: Budget): SceneObject {
  budget.addResults(1);
  const object = writeWithoutRows(body, budget);
  if (object.data !== undefined) chargeForWriting(object.data, budget);
  object.colliders &&= object.colliders.map((wire, index) => {
    const { bitmap } = body.collider(index);
    budget.charge(40);
    return bitmap ? { ...wire, rows: writeRows(bitmap, budget) } : wire;
  });
  return object;
}

/** As `writeBody`, but the `rows` of its bitmaps are left as they were sent, which costs nothing for a large one. */
export function writeWithoutRows(body: Body, budget: Budget): SceneObject {
  const { source, x, y, colliders, shape } = body;
  const object = { ...source };
  object.x = toUnits(x);
  object.y = toUnits(y);
  if (shape.isRotated) {
    budget.charge(40 * colliders.length);
    // Each collider carries its own turned sides, so the object's would only mislead.
    const { width: _width, height: _height, sides: _sides, ...rest } = object;
    return {
      ...rest,
      colliders: colliders.map((collider) => writeTurned(collider, body.colliderSource(collider.index))),
    };
  }
  if (!source.colliders) {
    object.width = toUnits(colliders[0].right);
    object.height = toUnits(colliders[0].bottom);
  } else if (shape.edits) object.colliders = source.colliders.map((wire, index) => body.colliderSource(index) ?? wire);
  return object;
}

function writeTurned(collider: Collider, source: WireCollider | undefined): WireCollider {
  const { bitmap, sides } = collider;
  const { x, y, width, height } = toRect(collider);
  const size = bitmap
    ? { cellWidth: toUnits(bitmap.cellWidth), cellHeight: toUnits(bitmap.cellHeight) }
    : { width, height };
  return { ...source, x, y, ...(sides && { sides: [...sides] }), ...size };
}

/** The `data` of a level's object may be far larger than the request that has it written out. */
function chargeForWriting(value: unknown, budget: Budget): void {
  budget.charge(typeof value === 'string' ? 5 + (value.length >> 2) : 10);
  if (Array.isArray(value)) for (const item of value) chargeForWriting(item, budget);
  else if (typeof value === 'object' && value !== null) {
    for (const key in value) {
      budget.charge(key.length >> 2);
      chargeForWriting((value as Record<string, unknown>)[key], budget);
    }
  }
}
