import type { Shape } from '../../../schemas/compiled.ts';
import { pointerTo } from '../../errors/refusal.ts';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A field's value, and never one that every object inherits. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function inAnyCase(text: string, words: readonly string[]): string | undefined {
  return words.find((word) => word.length === text.length && word.toLowerCase() === text.toLowerCase());
}

/** The key under which an object holds `field`, in whatever letter case. */
export function keyInAnyCase(field: string, value: Record<string, unknown>): string {
  return Object.hasOwn(value, field) ? field : (inAnyCase(field, Object.keys(value)) ?? field);
}

/** The member of a union that `value` is meant to be. Where that cannot be told, and for any other shape, the shape itself. */
export function narrow(shape: Shape, value: unknown): Shape {
  const { forms, tag, variants = {} } = shape;
  const form = forms?.find(({ types }) => types?.some((type) => jsonTypesOf(value).includes(type)));
  if (form) return narrow(form, value);
  const word = tag !== undefined && isObject(value) && value[keyInAnyCase(tag, value)];
  const known = typeof word === 'string' && inAnyCase(word, Object.keys(variants));
  return known ? variants[known] : shape;
}

function jsonTypesOf(value: unknown): string[] {
  if (typeof value === 'number') return ['number', 'integer'];
  return [value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value];
}

export interface Location {
  /** With each field spelled as it was sent. */
  readonly pointer: string;
  readonly value: unknown;
  readonly shape: Shape;
}

const EDGE_FOR: Readonly<Record<string, string>> = { x: 'left', y: 'top' };

/** The key that gave `field` its value. In a rect, that may be an edge. */
function keyAsSent(field: string, value: Record<string, unknown>, { isRect }: Shape): string {
  const key = keyInAnyCase(field, value);
  const edge = isRect && own(EDGE_FOR, field);
  if (!edge || (value[key] !== undefined && value[key] !== null)) return key;
  return inAnyCase(edge, Object.keys(value)) ?? key;
}

/** Follows a pointer whose fields are spelled as in the schema, through a value whose fields may be in any letter case. */
export function locate(pointer: string, root: unknown, rootShape: Shape): Location {
  let value = root;
  let shape = narrow(rootShape, root);
  const asSent = pointer.replace(/\/[^/]*/g, (step) => {
    const field = step.slice(1).replaceAll('~1', '/').replaceAll('~0', '~');
    const key = isObject(value) ? keyAsSent(field, value, shape) : field;
    value = (value as Record<string, unknown> | null | undefined)?.[key];
    shape = narrow(own(shape.fields, field) ?? shape.items ?? shape.values ?? {}, value);
    return pointerTo(key);
  });
  return { pointer: asSent, value, shape };
}
