import { components, type Tagged, variantsOf } from '../../../schemas/building-blocks.ts';
import '../../../schemas/generated/all.ts';

/** The keywords that hold further schemas, and those that we rewrite. All others pass through as they are. */
export interface Schema {
  readonly $id?: string;
  readonly $ref?: string;
  readonly title?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly format?: string;
  readonly const?: string;
  readonly enum?: readonly string[];
  readonly examples?: readonly unknown[];
  readonly exclusiveMinimum?: number;
  readonly discriminator?: { readonly propertyName: string; readonly mapping?: object };
  readonly properties?: Schemas;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
}

export type Schemas = Readonly<Record<string, Schema>>;

type Rewrite = (schema: Schema) => Schema;

export const mapSchemas = (schemas: Schemas, rewrite: Rewrite): Schemas =>
  Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, rewrite(schema)]));

/** A copy in which each schema directly inside is rewritten. */
export function mapChildren(schema: Schema, rewrite: Rewrite): Schema {
  const { properties, additionalProperties, items, anyOf, oneOf } = schema;
  return {
    ...schema,
    ...(properties && { properties: mapSchemas(properties, rewrite) }),
    ...(typeof additionalProperties === 'object' && { additionalProperties: rewrite(additionalProperties) }),
    ...(items && { items: rewrite(items) }),
    ...(anyOf && { anyOf: anyOf.map(rewrite) }),
    ...(oneOf && { oneOf: oneOf.map(rewrite) }),
  };
}

const referenceTo = (component: string): string => `#/components/schemas/${component}`;

/** One of our schemas as the document shows it: with what client generators need, and validation does not. */
export function publish({ $id, ...schema }: Schema): Schema {
  const { $ref, type, const: tag, discriminator } = schema;
  const types = [type].flat();
  return {
    // Without a title, Swagger UI calls the variants of a union #0, #1 and so on.
    ...($id && { title: $id }),
    // Without a format, Go takes a float32 and Java an int, and neither holds our values.
    ...(types.includes('number') && { format: 'double' }),
    ...(types.includes('integer') && { format: 'int64' }),
    // An id is `any` in Go, which can be nil already.
    ...(types.length > 1 && { 'x-go-type-skip-optional-pointer': true }),
    ...mapChildren(schema, publish),
    ...($ref && { $ref: referenceTo($ref) }),
    // A generated class then fills in its own tag.
    ...(tag !== undefined && { default: tag }),
    ...(discriminator && { discriminator: { ...discriminator, mapping: mappingOf(schema as Tagged) } }),
  };
}

const mappingOf = (union: Tagged): Record<string, string> =>
  Object.fromEntries(Array.from(variantsOf(union), ([word, variant]) => [word, referenceTo(variant)]));

/** The component of this name, as the document shows it. */
export const published = (name: string): Schema => publish(components.get(name) as Schema);

/** The components that a part of the document refers to, directly or not, by name. */
export function usedBy(part: object, componentNamed: (name: string) => Schema): Schemas {
  const used = new Map<string, Schema>();
  const unread = [part];
  for (const each of unread) {
    for (const [, name] of JSON.stringify(each).matchAll(/"#\/components\/schemas\/(\w+)"/g)) {
      if (used.has(name)) continue;
      const schema = componentNamed(name);
      used.set(name, schema);
      unread.push(schema);
    }
  }
  return Object.fromEntries([...used].sort(([a], [b]) => (a < b ? -1 : 1)));
}
