import type { SetCommand } from '../../../schemas/run.ts';
import type { SceneObject, Collider as WireCollider } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Body } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { writeWithoutRows } from '../scene/write-body.ts';

const COLLIDER_FIELDS = ['x', 'y', 'width', 'height', 'type', 'sides', 'active'] as const;
const OBJECT_FIELDS = ['layer', 'data'] as const;
/** Given for a whole object, these replace its colliders' own. */
const INHERITED_FIELDS = ['type', 'sides', 'active'] as const;

/** Gives fields to an object as it would stand in `changed`, and loads that as if it had been sent. Its bitmaps stay. */
export function setFields(scene: Scene, command: SetCommand): void {
  const body = scene.get(command.object, '/object');
  const object = writeWithoutRows(body, scene.budget);
  const edited =
    command.collider === undefined
      ? withFields(object, command)
      : withColliderFields(object, command.collider, command);
  try {
    scene.put(scene.loader.load(edited, body.sceneIndex, (index) => body.colliders[index].bitmap));
  } catch (error) {
    if (!(error instanceof Refusal) || error.pointer === undefined) throw error;
    // The loader points into the object, which the request does not hold.
    const field = error.pointer.slice(error.pointer.lastIndexOf('/') + 1);
    throw error.at(Object.hasOwn(command, field) ? `/${field}` : '');
  }
}

function given<Field extends keyof SetCommand>(command: SetCommand, fields: readonly Field[]): Pick<SetCommand, Field> {
  const values = {} as Pick<SetCommand, Field>;
  for (const field of fields) if (command[field] !== undefined) values[field] = command[field];
  return values;
}

function withFields(object: SceneObject, command: SetCommand): SceneObject {
  Object.assign(object, given(command, COLLIDER_FIELDS), given(command, OBJECT_FIELDS));
  const replaced: readonly string[] = Object.keys(given(command, INHERITED_FIELDS));
  if (replaced.length === 0 || !object.colliders) return object;
  const inheriting = (collider: WireCollider): WireCollider =>
    Object.fromEntries(Object.entries(collider).filter(([field]) => !replaced.includes(field)));
  return { ...object, colliders: object.colliders.map(inheriting) };
}

function withColliderFields(object: SceneObject, index: number, command: SetCommand): SceneObject {
  const [stray] = Object.keys(given(command, OBJECT_FIELDS));
  if (stray) {
    const reason = `Only a whole object has ${quote(stray)}. Set it in a command without "collider".`;
    throw new Refusal('invalid_request', reason, { pointer: `/${stray}` });
  }
  const { colliders = [] } = object;
  if (index >= colliders.length) throw unknownCollider(object, colliders.length, index);
  return { ...object, colliders: colliders.with(index, { ...colliders[index], ...given(command, COLLIDER_FIELDS) }) };
}

export function unknownCollider({ id }: Pick<Body, 'id'>, count: number, index: number): Refusal {
  const hint =
    count === 0 ? 'It has no list of "colliders": leave "collider" out' : `Use an index from 0 to ${count - 1}`;
  return new Refusal('unknown_collider', `${quote(id)} has no collider ${index}. ${hint}.`, { pointer: '/collider' });
}
