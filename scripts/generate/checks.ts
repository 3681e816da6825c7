import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { type JsonSchema, mapValues, schemaNamed, typesOf } from './json-schema.ts';

/** The source of a module that exports `checkName` for each name, and imports nothing. */
export function checksSource(names: readonly string[]): string {
  // Ajv's own coercion stays off: it would read null as 0.
  const ajv = new Ajv({
    schemas: names.map((name) => forAjv(schemaNamed(name))),
    discriminator: true,
    allowUnionTypes: true,
    messages: false,
    code: { source: true, esm: true, lines: true },
  });
  const source = standalone.default(ajv, Object.fromEntries(names.map((name) => [`check${name}`, name])));
  // Even in an ES module, Ajv would load its helper by `require`.
  return source.replace('require("ajv/dist/runtime/ucs2length").default', countCodePoints.toString());
}

const countCodePoints = (text: string): number => {
  let count = text.length;
  for (let at = 0; at < text.length; at++) if ((text.codePointAt(at) as number) > 0xffff) count--;
  return count;
};

/** Without the words for people, which Ajv would copy into its code. */
function forAjv(schema: JsonSchema & { description?: string; title?: string; examples?: unknown }): object {
  const { description, title, examples, items, properties, additionalProperties, anyOf, ...rest } = schema;
  return {
    ...rest,
    ...(items && { items: forAjv(items) }),
    ...(properties && { properties: mapValues(properties, forAjv) }),
    ...(additionalProperties !== undefined && {
      additionalProperties: additionalProperties && forAjv(additionalProperties),
    }),
    ...(anyOf && union(anyOf)),
  };
}

/** `anyOf` would try each form and report the faults of all. Where the JSON type tells which is meant, only that counts. */
function union(forms: readonly JsonSchema[]): object {
  const type = forms.flatMap(typesOf);
  if (new Set(type).size < type.length) return { anyOf: forms.map(forAjv) };
  // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
  return { type, allOf: forms.map((form) => ({ if: { type: typesOf(form) }, then: forAjv(form) })) };
}
