import { isObject } from '../../api/input/shape.ts';
import type { Fields } from '../fields.ts';
import type { Properties } from '../selection.ts';

/** Custom properties by name. JSON has them as a list since Tiled 1.2, and keyed before. */
export function propertiesOf(owner: Fields): Properties {
  const { properties } = owner.raw;
  if (isObject(properties)) return properties;
  return byName(owner.children('properties', 'property'));
}

export const byName = (entries: readonly Fields[]): Properties =>
  Object.fromEntries(entries.map((entry) => [entry.text('name'), plainValue(entry)]));

/** In JSON, each item of a list is wrapped with its type, as a property is. */
const plainValue = (entry: Fields): unknown =>
  entry.raw.type === 'list' ? entry.children('value', 'item').map(plainValue) : (entry.raw.value ?? null);

/** Tiled 1.9 wrote `class`; all other versions write `type`. */
export const classOf = (owner: Fields): string => owner.text('class', '') || owner.text('type', '');
