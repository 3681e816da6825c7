import { type Static, type TObject, type TProperties, type TSchema, type TUnsafe, Type } from 'typebox';
import { RANGE } from './constants/geometry.ts';

/** Every named schema by its name: what a `$ref` resolves to, in validation and in the OpenAPI document. */
export const components = new Map<string, TSchema>();

export type Reference<Value> = TUnsafe<Value> & { readonly $ref: string };

/** Names a schema, and returns a reference to it that keeps its static type. */
export function component<Schema extends TSchema>(name: string, schema: Schema): Reference<Static<Schema>> {
  components.set(name, { ...schema, $id: name });
  return Type.Unsafe<Static<Schema>>({ $ref: name }) as Reference<Static<Schema>>;
}

/** A reference with a description of the part it plays in one place. */
export function described<Value>(reference: Reference<Value>, description: string): TUnsafe<Value> {
  return Type.Unsafe<Value>({ $ref: reference.$ref, description });
}

/** An object of a request. It refuses unknown fields, because a dropped misspelling is a silent wrong answer. */
export function strictObject<Fields extends TProperties>(
  description: string,
  fields: Fields,
  examples?: Static<TObject<Fields>>[],
): TObject<Fields> {
  return Type.Object(fields, { description, additionalProperties: false, ...(examples && { examples }) });
}

/** An object of an answer. Later releases may add fields to it. */
export function object<Fields extends TProperties>(description: string, fields: Fields): TObject<Fields> {
  return Type.Object(fields, { description });
}

/** One of several named objects, told apart by the word in their field `tag`. */
export function tagged<Variants extends Reference<unknown>[]>(
  description: string,
  tag: string,
  variants: [...Variants],
): TUnsafe<Static<Variants[number]>> {
  return Type.Unsafe<Static<Variants[number]>>({
    description,
    type: 'object',
    required: [tag],
    discriminator: { propertyName: tag },
    oneOf: variants,
  });
}

/** The part of a schema that `tagged` writes. */
export interface Tagged {
  readonly discriminator: { readonly propertyName: string };
  readonly oneOf: readonly { readonly $ref: string }[];
}

/** The names of a tagged union's variants, by the word in their tag. Several words can lead to one variant. */
export function variantsOf({ discriminator, oneOf }: Tagged): Map<string, string> {
  const wordsOf = (name: string): readonly string[] => {
    const tag = (components.get(name) as TObject).properties[discriminator.propertyName];
    return (tag as { enum?: string[] }).enum ?? [(tag as { const: string }).const];
  };
  return new Map(oneOf.flatMap(({ $ref }) => wordsOf($ref).map((word) => [word, $ref] as const)));
}

/** One of several forms. In a request each must be of another JSON type, by which it is then told from the rest. */
export function either<Forms extends TSchema[]>(description: string, forms: [...Forms]) {
  return Type.Union(forms, { description });
}

export function stringEnum<const Word extends string>(description: string, words: readonly Word[], byDefault?: Word) {
  return Type.Unsafe<Word>({ description: withDefault(description, byDefault), type: 'string', enum: words });
}

export function dictionary<Value extends TSchema>(description: string, value: Value) {
  return Type.Unsafe<Record<string, Static<Value>>>({ description, type: 'object', additionalProperties: value });
}

export const list = <Item extends TSchema>(description: string, item: Item) => Type.Array(item, { description });

export const text = (description: string) => Type.String({ description });

export const flag = (description: string, byDefault?: boolean) =>
  Type.Boolean({ description: withDefault(description, byDefault) });

export const number = (description: string) => Type.Number({ description });

export const index = (description: string) => Type.Integer({ description, minimum: 0 });

export const coordinate = (description: string, byDefault?: number) =>
  Type.Number({ description: withDefault(description, byDefault), minimum: -RANGE, maximum: RANGE });

export const size = (description: string) => Type.Number({ description, minimum: 0, maximum: RANGE });

/** In words and not as the keyword `default`, which openapi-typescript takes to mean that a field is always given. */
const withDefault = (description: string, byDefault: unknown): string =>
  byDefault === undefined ? description : `${description} Default: \`${byDefault}\`.`;
