import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { type Tagged, variantsOf } from '../../schemas/building-blocks.ts';
import { type JsonSchema, mapValues, schemaNamed, typesOf } from './json-schema.ts';
import { checkName, KEYWORDS } from './keywords.ts';

/** The source of a module that exports a `Check` for each name. */
export function checksSource(names: readonly string[]): string {
  // Ajv's own coercion stays off: it would read null as 0.
  const ajv = new Ajv({
    keywords: KEYWORDS,
    discriminator: true,
    allowUnionTypes: true,
    messages: false,
    code: { source: true, esm: true, lines: true },
  });
  for (const name of names) ajv.addSchema(forAjv(schemaNamed(name)), name);
  const source = standalone.default(ajv, Object.fromEntries(names.map((name) => [checkName(name), name])));
  // Even in an ES module, Ajv would load its helper by `require`.
  const selfContained = source.replace('require("ajv/dist/runtime/ucs2length").default', countCodePoints.toString());
  if (selfContained.includes('require(')) throw new Error("Ajv's output requires a helper that is not inlined here.");
  return selfContained;
}

const countCodePoints = (text: string): number => {
  let count = text.length;
  for (let at = 0; at < text.length; at++) if ((text.codePointAt(at) as number) > 0xffff) count--;
  return count;
};

/** The same rules, with our own keywords and without the words for people. */
function forAjv(schema: JsonSchema): object {
  const { $ref, $id, description, title, examples, items, properties, additionalProperties, anyOf, ...rules } = schema;
  const rest = Object.fromEntries(Object.entries(rules).filter(([keyword]) => !keyword.startsWith('x-')));
  if ($ref) return { component: $ref };
  if (anyOf) return union(anyOf);
  if (schema.discriminator) return { ...rest, oneOf: variants(schema as Tagged) };
  if (items) return { ...rest, items: forAjv(items) };
  if (additionalProperties) return { ...rest, additionalProperties: forAjv(additionalProperties) };
  if (!properties) return rest;
  const onlyFields = additionalProperties === false && { onlyFields: Object.keys(properties) };
  return { ...rest, ...onlyFields, properties: mapValues(properties, forAjv) };
}

/** Ajv must see the tag of each variant without following a reference. */
function variants(schema: Tagged): object[] {
  const tag = schema.discriminator.propertyName;
  return Array.from(variantsOf(schema), ([word, component]) => ({ properties: { [tag]: { const: word } }, component }));
}

/** `anyOf` would try each form and report the faults of all. Where the JSON type tells which is meant, only that counts. */
function union(forms: readonly JsonSchema[]): object {
  const type = forms.flatMap(typesOf);
  if (new Set(type).size < type.length) return { anyOf: forms.map(forAjv) };
  // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
  return { type, allOf: forms.map((form) => ({ if: { type: typesOf(form) }, then: forAjv(form) })) };
}
