import { components } from '../../../schemas/building-blocks.ts';

/** The part of JSON Schema that our schemas use, for code that walks them. */
export interface SchemaNode {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly string[];
  readonly const?: string;
  readonly items?: SchemaNode;
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: SchemaNode | false;
  readonly discriminator?: { readonly propertyName: string };
  readonly oneOf?: readonly SchemaNode[];
}

export function resolve(node: SchemaNode): SchemaNode {
  return node.$ref === undefined ? node : (components.get(node.$ref) as SchemaNode);
}

/** The variants of a tagged union, by the word in their tag. */
export function variantsOf({ discriminator, oneOf = [] }: SchemaNode): Map<string, SchemaNode> {
  const wordOf = (variant: SchemaNode): string | undefined =>
    discriminator && resolve(variant).properties?.[discriminator.propertyName].const;
  return new Map(oneOf.map((variant) => [String(wordOf(variant)), variant]));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
