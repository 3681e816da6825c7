// What the methods of the library's `World` take. No route uses these, so the OpenAPI document leaves them out.
import { type Static, type TObject, Type } from 'typebox';
import { component, components, described, flag, list, type Reference, strictObject } from './building-blocks.ts';
import { PathRequest } from './path.ts';
import { OverlapsRequest } from './queries.ts';
import { ReachRequest } from './reach.ts';
import { PaintCommand, SetCommand } from './run.ts';
import { Id, Scene, SceneObject } from './scene.ts';

/** An object of a request, less the fields that a method gets in another way. */
function omitting<Value, const Field extends keyof Value & string>(
  name: string,
  whole: Reference<Value>,
  omitted: readonly Field[],
): Reference<Omit<Value, Field>> {
  const { properties } = components.get(whole.$ref) as TObject;
  const kept = Object.entries(properties).filter(([field]) => !omitted.includes(field as Field));
  const schema = strictObject(`A \`${whole.$ref}\` as a world takes it.`, Object.fromEntries(kept));
  return component(name, schema) as Reference<Omit<Value, Field>>;
}

export const NewWorld = component(
  'NewWorld',
  strictObject('What a world is opened with.', {
    scene: described(Scene, 'The scene at the start.'),
    events: Type.Optional(flag('Whether results list their `events`.', true)),
  }),
);

export const ObjectField = component(
  'ObjectField',
  strictObject('The object that a method is about.', { object: described(Id, 'Its id.') }),
);

export const PutFields = component(
  'PutFields',
  strictObject('What a world is to put.', { objects: list('The objects.', SceneObject) }),
);

export const SetFields = omitting('SetFields', SetCommand, ['action', 'object']);
export type SetFields = Static<typeof SetFields>;

export const PaintFields = omitting('PaintFields', PaintCommand, ['action', 'object']);
export type PaintFields = Static<typeof PaintFields>;

export const OverlapsFields = omitting('OverlapsFields', OverlapsRequest, ['scene']);
export type OverlapsFields = Static<typeof OverlapsFields>;

export const ReachFields = omitting('ReachFields', ReachRequest, ['scene']);
export type ReachFields = Static<typeof ReachFields>;

export const PathFields = omitting('PathFields', PathRequest, ['scene']);
export type PathFields = Static<typeof PathFields>;
