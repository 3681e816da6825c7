import type { Id, SceneObject, Collider as WireCollider } from '../../../schemas/scene.ts';
import type { SetFields } from '../../../schemas/world.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { edgeOutOfRange } from '../geometry/box.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { Body } from '../scene/body.ts';
import { isInRangeAt, isOneRect } from '../scene/collider.ts';
import { layerOf } from '../scene/key.ts';
import { BodyLoader } from '../scene/load-body.ts';
import type { Scene } from '../scene/scene.ts';
import { writeWithoutRows } from '../scene/write-body.ts';

/** Given for a whole object, these replace its colliders' own. */
const INHERITED_FIELDS = ['type', 'sides', 'active'] as const;

/** Gives fields to an object as it would stand in `changed`, and checks the outcome as if it had been sent. */
export function setFields(scene: Scene, id: Id, fields: SetFields): void {
  const body = scene.get(id, '/object');
  const { collider } = fields;
  try {
    scene.put(
      collider === undefined ? withFields(scene, body, fields) : withColliderFields(scene, body, collider, fields),
    );
  } catch (error) {
    if (!(error instanceof Refusal) || error.pointer === undefined) throw error;
    // The loader points into the object, which the request does not hold.
    const field = error.pointer.slice(error.pointer.lastIndexOf('/') + 1);
    throw error.at(Object.hasOwn(fields, field) ? `/${field}` : '');
  }
}

function withFields(scene: Scene, body: Body, fields: SetFields): Body {
  const { x, y, width, height, type, sides, active } = fields;
  const isResized = (width ?? height) !== undefined;
  const hasTraits = (type ?? sides ?? active) !== undefined;
  // In the short form the position takes part in rounding the size, so only a list of colliders can be kept.
  if (body.source.colliders && !isResized && !hasTraits) return withSameColliders(scene, body, fields);

  const object = assignObjectFields(writeWithoutRows(body, scene.budget), fields);
  if (object.colliders && hasTraits) object.colliders = object.colliders.map((wire) => inheriting(wire, fields));
  if (object.colliders && isResized && isOneRect(body.colliders)) {
    object.colliders = [assignColliderFields({ ...object.colliders[0] }, { width, height })];
    assignColliderFields(object, { x, y, type, sides, active });
  } else assignColliderFields(object, fields);
  return reloaded(scene, body, object);
}

function withSameColliders({ budget }: Scene, body: Body, fields: SetFields): Body {
  const { sceneIndex, id, shape } = body;
  const source = assignObjectFields({ ...body.source }, fields);
  const x = fields.x === undefined ? body.x : toMillionths(fields.x);
  const y = fields.y === undefined ? body.y : toMillionths(fields.y);
  const edited = new Body({ sceneIndex, id, layer: layerOf(source.layer), source }, shape, x, y);
  if (edited.isAt(body)) return edited;
  budget.charge(shape.length);
  if (!edited.isInRange()) throw edgeOutOfRange('');
  return edited;
}

function withColliderFields(scene: Scene, present: Body, index: number, fields: SetFields): Body {
  const stray = fields.layer !== undefined ? 'layer' : fields.data !== undefined ? 'data' : undefined;
  if (stray) {
    const reason = `Only a whole object has ${quote(stray)}. Set it in a command without "collider".`;
    throw new Refusal('invalid_request', reason, { pointer: `/${stray}` });
  }
  // The fields apply to the turned collider, which the source does not have yet.
  const body = present.isRotated ? reloaded(scene, present, writeWithoutRows(present, scene.budget)) : present;
  const old = body.colliderSource(index);
  if (!old) throw unknownCollider(body, body.source.colliders?.length ?? 0, index);
  const source = assignColliderFields({ ...old }, fields);
  const loader = new BodyLoader(scene.rules, scene.budget);
  const collider = loader.loadCollider(source, index, body.source, body.collider(index).bitmap);
  if (!isInRangeAt(collider, body.x, body.y)) throw edgeOutOfRange('');
  return body.withCollider(collider, source);
}

/** Loads another form of the same object, which keeps its bitmaps. */
function reloaded({ rules, budget }: Scene, body: Body, object: SceneObject): Body {
  return new BodyLoader(rules, budget).load(object, body.sceneIndex, (index) => body.collider(index).bitmap);
}

/** Assigns the fields that an object and a collider both have. They are spelt out, as a loop is several times slower. */
function assignColliderFields<Target extends WireCollider>(target: Target, fields: SetFields): Target {
  const { x, y, width, height, type, sides, active } = fields;
  if (x !== undefined) target.x = x;
  if (y !== undefined) target.y = y;
  if (width !== undefined) target.width = width;
  if (height !== undefined) target.height = height;
  if (type !== undefined) target.type = type;
  if (sides !== undefined) target.sides = sides;
  if (active !== undefined) target.active = active;
  return target;
}

function assignObjectFields(object: SceneObject, { layer, data }: SetFields): SceneObject {
  if (layer !== undefined) object.layer = layer;
  if (data !== undefined) object.data = data;
  return object;
}

/** A collider without the fields that its object is being given. */
function inheriting(wire: WireCollider, fields: SetFields): WireCollider {
  const copy = { ...wire };
  for (const field of INHERITED_FIELDS) if (fields[field] !== undefined) delete copy[field];
  return copy;
}

export function unknownCollider({ id }: Body, count: number, index: number): Refusal {
  const hint =
    count === 0 ? 'It has no list of "colliders": leave "collider" out' : `Use an index from 0 to ${count - 1}`;
  return new Refusal('unknown_collider', `${quote(id)} has no collider ${index}. ${hint}.`, { pointer: '/collider' });
}
