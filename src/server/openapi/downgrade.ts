// The usual converter, openapi-down-convert, leaves lists of types, null and exclusive bounds as they are.
import { mapChildren, mapSchemas, type Schema, type Schemas } from './schemas.ts';

interface Document {
  readonly info: object;
  readonly components: { readonly schemas: Schemas };
}

/** Our OpenAPI 3.1 document as 3.0. Only its components need changing, since the routes just refer to them. */
export function asOpenApi30(document: object): object {
  const { info, components } = document as Document;
  return {
    ...document,
    openapi: '3.0.3',
    info: { ...info, license: { name: 'MIT', url: 'https://spdx.org/licenses/MIT.html' } },
    components: { ...components, schemas: mapSchemas(components.schemas, downgrade) },
  };
}

function downgrade(schema: Schema): Schema {
  const { $ref, title, description, type } = schema;
  if ($ref) return { $ref };
  // 3.0 has no "string or integer". As an `anyOf`, each id would need a wrapper class, and Java's reads 7 as "7".
  if (Array.isArray(type)) return { title, description };
  const { const: only, examples, exclusiveMinimum, anyOf, ...rest } = mapChildren(schema, downgrade);
  return {
    ...rest,
    ...(only !== undefined && { enum: [only] }),
    ...(examples && { example: examples[0] }),
    ...(exclusiveMinimum !== undefined && { minimum: exclusiveMinimum, exclusiveMinimum: true }),
    ...(anyOf && withNullable(anyOf)),
  } as Schema;
}

/** All our unions with null have one other form. */
function withNullable(forms: readonly Schema[]): object {
  const [other] = forms.filter(({ type }) => type !== 'null');
  if (!forms.some(({ type }) => type === 'null')) return { anyOf: forms };
  return other.$ref ? { type: 'object', nullable: true, allOf: [other] } : { ...other, nullable: true };
}
