// Written here because the usual converter, openapi-down-convert, leaves lists of types, null and exclusive bounds as they are.

/** The keywords of ours that OpenAPI 3.0 lacks or reads otherwise, and those that hold further schemas. */
interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly examples?: readonly unknown[];
  readonly exclusiveMinimum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
}

interface Document {
  readonly info: object;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

/** Our OpenAPI 3.1 document as 3.0. Only its components need changing, since the routes just refer to them. */
export function asOpenApi30(document: object): object {
  const { info, components } = document as Document;
  return {
    ...document,
    openapi: '3.0.3',
    info: { ...info, license: { name: 'MIT', url: 'https://spdx.org/licenses/MIT.html' } },
    components: { ...components, schemas: downgradeEach(components.schemas) },
  };
}

const downgradeEach = (schemas: Readonly<Record<string, Schema>>): object =>
  Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, downgrade(schema)]));

function downgrade(schema: Schema): object {
  const { $ref, type, const: only, examples, exclusiveMinimum, anyOf, ...rest } = schema;
  if ($ref) return { $ref };
  const { properties, additionalProperties, items } = rest;
  return {
    ...rest,
    ...(Array.isArray(type) ? { anyOf: type.map((each) => ({ type: each })) } : type && { type }),
    ...(only !== undefined && { enum: [only] }),
    ...(examples && { example: examples[0] }),
    ...(exclusiveMinimum !== undefined && { minimum: exclusiveMinimum, exclusiveMinimum: true }),
    ...(properties && { properties: downgradeEach(properties) }),
    ...(typeof additionalProperties === 'object' && { additionalProperties: downgrade(additionalProperties) }),
    ...(items && { items: downgrade(items) }),
    ...(anyOf && downgradeUnion(anyOf)),
  };
}

/** All our unions with null are of one object and null. */
function downgradeUnion(forms: readonly Schema[]): object {
  const others = forms.filter(({ type }) => type !== 'null').map(downgrade);
  return others.length === forms.length ? { anyOf: others } : { type: 'object', nullable: true, allOf: others };
}
