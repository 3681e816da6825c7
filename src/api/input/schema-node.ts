import { type Tagged, variantsOf as variantNames } from '../../../schemas/building-blocks.ts';

export { isObject } from './shape.ts';
export type SchemaNode = Partial<Tagged> & { readonly $ref?: string };
export const variantsOf = (schema: SchemaNode): Map<string, SchemaNode> =>
  new Map(Array.from(variantNames(schema as Tagged), ([word, $ref]) => [word, { $ref }]));
