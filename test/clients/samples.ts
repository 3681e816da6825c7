// Values of every schema in an OpenAPI document, chosen to show what a client loses, rounds or adds.

/** What a careless client takes for "not given". */
const EMPTY = { boolean: false, number: 0, integer: 0, string: '', id: 0, items: 0, hasOptional: true };
/** What does not fit a float32, an int32 or ASCII. */
const WIDE = {
  boolean: true,
  number: 5400000.24,
  integer: 2 ** 53 - 1,
  string: 'héros 🐉',
  id: 2 ** 53 - 1,
  items: 1,
  hasOptional: true,
};
/** Where a client would send an empty list or a null for what was left out. */
const BARE = { ...WIDE, id: '7', hasOptional: false };

/** Samples of each type of a client. Those of a 3.0 client are made from the 3.1 document too, which says more. */
export function samplesOf(document, clientDocument) {
  const all = document.components.schemas;
  const isOld = clientDocument.openapi.startsWith('3.0');
  const schemas = isOld ? { ...all, Item: all.ItemObject, PlaceItem: all.PlaceItemObject } : all;

  /** One value for each form of a union or word of an enum, and otherwise one. */
  function valuesOf(schema, style) {
    const { $ref, properties, required = [], items, additionalProperties, oneOf, anyOf } = schema;
    if ($ref) return valuesOf(schemas[$ref.split('/').pop()], style);
    if (oneOf ?? anyOf) return (oneOf ?? anyOf).flatMap((form) => valuesOf(form, style));
    if (schema.enum) return schema.enum;
    if (schema.const) return [schema.const];
    if (properties) {
      const fields = Object.entries(properties).filter(([name]) => style.hasOptional || required.includes(name));
      // The last form of a union is null, if it has that.
      const pick = (field) => valuesOf(field, style).at(style === EMPTY ? -1 : 0);
      return [Object.fromEntries(fields.map(([name, field]) => [name, pick(field)]))];
    }
    if (items) {
      const values = valuesOf(items, style);
      return [
        Array.from({ length: schema.minItems ?? style.items * values.length }, (_, at) => values[at % values.length]),
      ];
    }
    if (additionalProperties)
      return [
        Object.fromEntries(
          valuesOf(additionalProperties, style)
            .slice(0, style.items * 9)
            .entries(),
        ),
      ];
    return [scalarOf(schema, style)];
  }

  return Object.entries(schemas)
    .filter(([type, { properties, oneOf }]) => type in clientDocument.components.schemas && (properties ?? oneOf))
    .flatMap(([type, schema]) =>
      [EMPTY, WIDE, BARE].flatMap((style) => valuesOf(schema, style).map((value) => ({ type, value }))),
    );
}

function scalarOf({ type, minLength = 0, minimum = -Infinity, exclusiveMinimum, maximum = Infinity }, style) {
  if (type === 'null') return null;
  if (type === 'string') return style.string.padEnd(minLength);
  const value = Array.isArray(type) ? style.id : style[type ?? 'boolean'];
  if (typeof value !== 'number') return value;
  return Math.min(
    Math.max(value, minimum, exclusiveMinimum === undefined ? -Infinity : exclusiveMinimum + 1e-6),
    maximum,
  );
}
