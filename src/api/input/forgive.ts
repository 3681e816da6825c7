import type { Budget } from '../../engine/budget.ts';
import { mapUnder, pointerTo, quote, Refusal, under } from '../../engine/refusal.ts';
import { unknownField } from './explain.ts';
import { isObject, resolve, type SchemaNode, variantsOf } from './schema-node.ts';

const PLAIN_DECIMAL = /^-?\d+(\.\d+)?$/;

/**
 * A copy of `value` with the forgiven forms made clean: the letter case of fields and words, decimals in strings, and
 * null for an optional field. Whatever else is wrong is left for validation, except an unknown field: validation would
 * report the field that its misspelling leaves missing.
 */
export function forgive(value: unknown, schema: SchemaNode, budget: Budget): unknown {
  const node = resolve(schema);
  budget.charge(10);
  if (typeof value === 'string') return forgiveText(value, node);
  const { items, additionalProperties } = node;
  if (Array.isArray(value)) return items ? mapUnder('', value, (item) => forgive(item, items, budget)) : value;
  if (!isObject(value)) return value;
  if (node.discriminator) return forgiveVariant(value, node, node.discriminator.propertyName, budget);
  return additionalProperties === false ? forgiveFields(value, node, budget) : value;
}

function forgiveText(text: string, node: SchemaNode): unknown {
  if (node.type === 'number' || node.type === 'integer') return PLAIN_DECIMAL.test(text) ? Number(text) : text;
  return inAnyCase(text, node.const === undefined ? (node.enum ?? []) : [node.const]) ?? text;
}

function forgiveVariant(value: Record<string, unknown>, node: SchemaNode, tag: string, budget: Budget): unknown {
  const variants = variantsOf(node);
  const sent = value[inAnyCase(tag, Object.keys(value)) ?? tag];
  const variant = typeof sent === 'string' && variants.get(sent.toLowerCase());
  return variant ? forgive(value, variant, budget) : { [tag]: sent };
}

function forgiveFields(value: Record<string, unknown>, node: SchemaNode, budget: Budget): unknown {
  const { properties = {}, required = [] } = node;
  const clean: Record<string, unknown> = {};
  for (const sent of Object.keys(value)) {
    const field = Object.hasOwn(properties, sent) ? sent : inAnyCase(sent, Object.keys(properties));
    if (field === undefined) throw unknownField(sent, Object.keys(properties));
    const schema = properties[field];
    const takesAnything = schema.type === undefined && schema.$ref === undefined;
    if (value[sent] === null && !required.includes(field) && !takesAnything) continue;
    if (Object.hasOwn(clean, field)) {
      const reason = `${quote(field)} is given twice, in different letter cases. Keep one.`;
      throw new Refusal('invalid_request', reason, { pointer: pointerTo(sent) });
    }
    try {
      clean[field] = forgive(value[sent], schema, budget);
    } catch (error) {
      throw under(pointerTo(sent), error);
    }
  }
  return clean;
}

function inAnyCase(text: string, words: readonly string[]): string | undefined {
  return words.find((word) => word.length === text.length && word.toLowerCase() === text.toLowerCase());
}

/** Turns a pointer into the clean copy of a request into one into the request as it was sent. */
export function asSpelled(pointer: string, sent: unknown): string {
  let value = sent;
  return pointer.replace(/[^/]+/g, (step) => {
    const spelled =
      isObject(value) && !Object.hasOwn(value, step) ? (inAnyCase(step, Object.keys(value)) ?? step) : step;
    value = (value as Record<string, unknown> | null | undefined)?.[spelled];
    return spelled;
  });
}
