import type { Shape } from '../../../schemas/compiled.ts';
import type { Budget } from '../../engine/budget.ts';
import { didYouMean } from '../../errors/did-you-mean.ts';
import { mapWithPointer, pointerTo, quote, Refusal, withPointer } from '../../errors/refusal.ts';
import { DOM_EDGES, plainRect, requireAgreement } from './dom-rect.ts';
import { unknownField } from './explain.ts';
import { inAnyCase, isObject, keyOf, narrow } from './shape.ts';

const PLAIN_DECIMAL = /^-?\d+(\.\d+)?$/;
const NUMBER: Shape = { types: ['number'] };
const EDGE_NAMES = Object.keys(DOM_EDGES);

/**
 * A copy of `value` with the forgiven forms made clean: the letter case of fields and words, decimals in strings, null
 * for an optional field, and a DOMRect's edges. Whatever else is wrong is left for validation, except an unknown field:
 * validation would report the field that its misspelling leaves missing.
 */
export function forgive(value: unknown, wanted: Shape, budget: Budget): unknown {
  const shape = narrow(wanted, value);
  const { items, values, tag, fields } = shape;
  budget.charge(10);
  if (typeof value === 'string') return forgiveText(value, shape);
  if (Array.isArray(value)) return items ? mapWithPointer('', value, (item) => forgive(item, items, budget)) : value;
  if (!isObject(value)) return value;
  if (values) return Object.fromEntries(Object.keys(value).map((key) => [key, forgiveAt(key, value, values, budget)]));
  if (tag !== undefined) return tagAlone(value, tag, shape);
  if (shape.isRect) return forgiveRect(plainRect(value), shape, budget);
  return fields ? forgiveFields(value, shape, budget) : value;
}

function forgiveText(text: string, { types = [], words = [] }: Shape): unknown {
  const wantsNumber = !types.includes('string') && (types.includes('number') || types.includes('integer'));
  if (wantsNumber) return PLAIN_DECIMAL.test(text) ? Number(text) : text;
  return inAnyCase(text, words) ?? text;
}

function forgiveFields(
  value: Record<string, unknown>,
  { fields = {}, required = [] }: Shape,
  budget: Budget,
  isPassedOver?: (sent: string) => unknown,
): Record<string, unknown> {
  const clean: Record<string, unknown> = {};
  for (const sent of Object.keys(value)) {
    if (isPassedOver?.(sent)) continue;
    const field = keyOf(sent, fields);
    if (!Object.hasOwn(fields, field)) throw unknownField(sent, Object.keys(fields));
    const shape = fields[field];
    if (value[sent] === null && !required.includes(field) && shape.types) continue;
    if (Object.hasOwn(clean, field)) {
      const reason = `${quote(field)} is given twice, in different letter cases. Keep one.`;
      throw new Refusal('invalid_request', reason, { pointer: pointerTo(sent) });
    }
    clean[field] = forgiveAt(sent, value, shape, budget);
  }
  return clean;
}

/** Drops the edges of a DOMRect, if they agree with the rest. */
function forgiveRect(value: Record<string, unknown>, shape: Shape, budget: Budget): unknown {
  const edgeOf = (sent: string): string | undefined => inAnyCase(sent, EDGE_NAMES);
  const clean = forgiveFields(value, shape, budget, edgeOf);
  for (const sent of Object.keys(value)) {
    const edge = edgeOf(sent);
    if (edge && value[sent] !== null) requireAgreement(edge, sent, forgive(value[sent], NUMBER, budget), clean);
  }
  return clean;
}

function forgiveAt(key: string, parent: Record<string, unknown>, shape: Shape, budget: Budget): unknown {
  try {
    return forgive(parent[key], shape, budget);
  } catch (error) {
    throw withPointer(pointerTo(key), error);
  }
}

/** For an object that names none of a union's variants: only its tag can be judged. */
function tagAlone(value: Record<string, unknown>, tag: string, { variants = {} }: Shape): unknown {
  const word = value[keyOf(tag, value)];
  if (word !== undefined) return { [tag]: word };
  const known = Object.values(variants).flatMap(({ fields = {} }) => Object.keys(fields));
  const misspelt = Object.keys(value).find((sent) => !inAnyCase(sent, known) && didYouMean(sent, [tag]));
  if (misspelt !== undefined) throw unknownField(misspelt, [tag]);
  return {};
}
