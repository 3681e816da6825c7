// The usual converter, openapi-down-convert, leaves lists of types, null and exclusive bounds as they are.
import { mapChildren, mapSchemas, type Schema, type Schemas, usedBy } from './schemas.ts';

interface Document {
  readonly info: object;
  readonly paths: object;
  readonly components: { readonly schemas: Schemas };
}

/** As unions, these would each need a wrapper class, and the one for Java reads the id 7 as "7". */
const ANY_VALUE = ['Id', 'Layer', 'ColliderType', 'Data'];

/** Our OpenAPI 3.1 document as 3.0. Only its components need changing, since the routes just refer to them. */
export function asOpenApi30(document: object): object {
  const { info, paths, components } = document as Document;
  const schemas = usedBy(paths, (name) => downgrade(simplify(name, components.schemas)));
  return {
    ...document,
    openapi: '3.0.3',
    info: { ...info, license: { name: 'MIT', url: 'https://spdx.org/licenses/MIT.html' } },
    components: { ...components, schemas },
  };
}

/** A component without what openapi-generator 7, the main reader of this form, makes broken code of. */
function simplify(title: string, schemas: Schemas): Schema {
  const schema = schemas[title];
  const { description, type, properties } = schema;
  // Without the `allOf`, Python sends null for a value that was left out, and a `set` would erase an object's `data`.
  if (ANY_VALUE.includes(title)) return { title, description, allOf: [{ description }] };
  // As the value of a dictionary it is never left out, and with an `allOf` there Java does not compile.
  if (title === 'LayerType') return { title, description: `${description} A collider type, or \`{type, sides}\`.` };
  // Java does not compile a union with a list in it. An item's object has `bbox` for the four numbers.
  if (title === 'Item' || title === 'PlaceItem') return { ...schemas[`${title}Object`], title };
  // Python fails on an enum inside two containers, which is where a rule always stands.
  if (title === 'Rule') return { title, description, type };
  // Python would throw on the code or the limit of a later release, and Java would lose it.
  if (title === 'Problem' && properties)
    return { ...schema, properties: mapSchemas(properties, (field) => ({ ...field, enum: undefined })) };
  // In Python, a description would make this field a class attribute, which hides the built-in type `object`.
  if (properties?.object) return { ...schema, properties: { ...properties, object: { $ref: properties.object.$ref } } };
  return schema;
}

function downgrade(schema: Schema): Schema {
  const { $ref, description } = schema;
  // 3.0 ignores whatever stands beside a $ref.
  if ($ref) return description ? { description, allOf: [{ $ref }] } : { $ref };
  const { const: only, examples, exclusiveMinimum, anyOf, ...rest } = mapChildren(schema, downgrade);
  return {
    ...rest,
    ...(only !== undefined && { enum: [only] }),
    ...(examples && { example: examples[0] }),
    ...(exclusiveMinimum !== undefined && { minimum: exclusiveMinimum, exclusiveMinimum: true }),
    ...(anyOf && asNullable(anyOf[0])),
  } as Schema;
}

/** Each union that is left is of one form and null. */
function asNullable(form: Schema): object {
  if (!form.$ref) return { ...form, nullable: true };
  // A schema without a type takes null as it is.
  if (ANY_VALUE.some((name) => form.$ref?.endsWith(`/${name}`))) return {};
  return { type: 'object', nullable: true, allOf: [form] };
}
