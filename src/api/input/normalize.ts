import type { Shape } from '../../../schemas/compiled.ts';
import type { Budget } from '../../engine/budget.ts';
import { didYouMean } from '../../errors/did-you-mean.ts';
import { mapWithPointer, pointerTo, quote, Refusal, withPointer } from '../../errors/refusal.ts';
import { DOM_EDGES, plainRect, requireAgreement } from './dom-rect.ts';
import { unknownField } from './explain.ts';
import { inAnyCase, isObject, keyInAnyCase, narrow } from './shape.ts';

const PLAIN_DECIMAL = /^-?\d+(\.\d+)?$/;
const NUMBER: Shape = { types: ['number'] };
const EDGE_NAMES = Object.keys(DOM_EDGES);

/**
 * A copy of `value` with each accepted form turned into the standard one: the letter case of fields and words, decimals
 * in strings, null for an optional field, a rect's edges, and the getters of a class. Whatever else is wrong is left for
 * validation, except an unknown field: validation would report the field that its misspelling leaves missing.
 */
export function normalize(value: unknown, wanted: Shape, budget: Budget): unknown {
  const shape = narrow(wanted, value);
  const { items, values, tag, fields } = shape;
  budget.charge(10);
  if (typeof value === 'string') return normalizeText(value, shape);
  if (Array.isArray(value)) return items ? mapWithPointer('', value, (item) => normalize(item, items, budget)) : value;
  if (!isObject(value)) return value;
  if (values)
    return Object.fromEntries(Object.keys(value).map((key) => [key, normalizeAt(key, value, values, budget)]));
  if (tag !== undefined) return tagAlone(value, tag, shape);
  if (shape.isRect) return normalizeRect(plainRect(value), shape, budget);
  return fields ? normalizeFields(value, shape, budget) : value;
}

function normalizeText(text: string, { types = [], words = [] }: Shape): unknown {
  const wantsNumber = !types.includes('string') && (types.includes('number') || types.includes('integer'));
  if (wantsNumber) return PLAIN_DECIMAL.test(text) ? Number(text) : text;
  return inAnyCase(text, words) ?? text;
}

function normalizeFields(
  value: Record<string, unknown>,
  { fields = {}, required = [], hint }: Shape,
  budget: Budget,
  isSkipped?: (sent: string) => unknown,
): Record<string, unknown> {
  const clean: Record<string, unknown> = {};
  for (const sent of keysOf(value, fields)) {
    if (isSkipped?.(sent)) continue;
    const field = keyInAnyCase(sent, fields);
    if (!Object.hasOwn(fields, field)) throw unknownField(sent, Object.keys(fields), hint);
    const shape = fields[field];
    if (value[sent] === null && !required.includes(field) && shape.types) continue;
    if (Object.hasOwn(clean, field)) {
      const reason = `${quote(field)} is given twice, in different letter cases. Keep one.`;
      throw new Refusal('invalid_request', reason, { pointer: pointerTo(sent) });
    }
    clean[field] = normalizeAt(sent, value, shape, budget);
  }
  return clean;
}

/** An instance of a class may also have fields as getters, which are on its prototype. */
function keysOf(value: Record<string, unknown>, fields: object): string[] {
  const keys = Object.keys(value);
  if (value.constructor === Object) return keys;
  return [...keys, ...Object.keys(fields).filter((field) => field in value && !Object.hasOwn(value, field))];
}

/** `left` and `top` stand for an x and a y that are not given. Any other edge is dropped, if it agrees with the rest. */
function normalizeRect(value: Record<string, unknown>, shape: Shape, budget: Budget): unknown {
  const edgeOf = (sent: string): string | undefined => inAnyCase(sent, EDGE_NAMES);
  const clean = normalizeFields(value, shape, budget, edgeOf);
  const edges = Object.keys(value).filter((sent) => edgeOf(sent) && value[sent] !== null && value[sent] !== undefined);
  const others: string[] = [];
  for (const sent of edges) {
    const [field, size] = DOM_EDGES[edgeOf(sent) as string];
    if (size === undefined && (clean[field] ?? null) === null) clean[field] = normalize(value[sent], NUMBER, budget);
    else others.push(sent);
  }
  for (const sent of others)
    requireAgreement(edgeOf(sent) as string, sent, normalize(value[sent], NUMBER, budget), clean);
  return clean;
}

function normalizeAt(key: string, parent: Record<string, unknown>, shape: Shape, budget: Budget): unknown {
  try {
    return normalize(parent[key], shape, budget);
  } catch (error) {
    throw withPointer(pointerTo(key), error);
  }
}

/** For an object that names none of a union's variants: only its tag can be judged. */
function tagAlone(value: Record<string, unknown>, tag: string, { variants = {} }: Shape): unknown {
  const word = value[keyInAnyCase(tag, value)];
  if (word !== undefined) return { [tag]: word };
  const known = Object.values(variants).flatMap(({ fields = {} }) => Object.keys(fields));
  const misspelt = Object.keys(value).find((sent) => !inAnyCase(sent, known) && didYouMean(sent, [tag]));
  if (misspelt !== undefined) throw unknownField(misspelt, [tag]);
  return {};
}
