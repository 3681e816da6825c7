import { components } from '../../schemas/building-blocks.ts';

/** The part of JSON Schema that the generator must understand. Other keywords go to Ajv as they are. */
export interface JsonSchema {
  readonly $ref?: string;
  readonly $id?: string;
  readonly title?: string;
  readonly description?: string;
  readonly examples?: unknown;
  readonly 'x-dom-rect'?: true;
  readonly type?: string | readonly string[];
  readonly enum?: readonly string[];
  readonly const?: string;
  readonly items?: JsonSchema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: JsonSchema | false;
  readonly discriminator?: { readonly propertyName: string };
  readonly anyOf?: readonly JsonSchema[];
}

export const schemaNamed = (name: string): JsonSchema => components.get(name) as JsonSchema;

export function typesOf({ $ref, type = [], anyOf }: JsonSchema): string[] {
  return $ref ? typesOf(schemaNamed($ref)) : (anyOf?.flatMap(typesOf) ?? [type].flat());
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
