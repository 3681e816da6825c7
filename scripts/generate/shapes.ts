import { type Tagged, variantsOf } from '../../schemas/building-blocks.ts';
import type { Shape } from '../../schemas/compiled.ts';
import { type JsonSchema, mapValues, typesOf } from './json-schema.ts';

/** The source of a schema's `Shape`. It refers to another component's by the name of its constant. */
export function shapeSource(schema: JsonSchema): string {
  return JSON.stringify(shapeOf(schema)).replace(/\{"\$ref":"(\w+)"\}/g, 'shapeOf$1');
}

const shapeOf = (schema: JsonSchema & { 'x-hint'?: string }): Shape => ({
  ...structureOf(schema),
  hint: schema['x-hint'],
});

function structureOf(schema: JsonSchema): Shape {
  const {
    $ref,
    items,
    minItems,
    maxItems,
    properties = {},
    required,
    additionalProperties,
    discriminator,
    anyOf,
  } = schema;
  if ($ref) return { $ref } as Shape;
  const types = typesOf(schema);
  if (types.length === 0) return {};
  if (anyOf) return { types, forms: anyOf.map(shapeOf) };
  if (items) return { types, items: shapeOf(items), length: minItems === maxItems ? minItems : undefined };
  if (additionalProperties) return { types, values: shapeOf(additionalProperties) };
  if (additionalProperties === false)
    return { types, fields: mapValues(properties, shapeOf), required, isRect: schema['x-dom-rect'] };
  if (!discriminator) return { types, words: schema.const === undefined ? schema.enum : [schema.const] };
  const variants = mapValues(Object.fromEntries(variantsOf(schema as Tagged)), (name) => shapeOf({ $ref: name }));
  return { types, tag: discriminator.propertyName, variants };
}
