import { isObject } from '../../api/input/shape.ts';
import type { Fields } from '../fields.ts';
import type { Properties } from '../selection.ts';

/** Custom properties by name. JSON has them as a list since Tiled 1.2, and keyed before. */
export function propertiesOf(owner: Fields): Properties {
  const { properties } = owner.raw;
  if (isObject(properties)) return properties;
  return Object.fromEntries(
    owner.children('properties', 'property').map((entry) => [entry.text('name'), entry.raw.value ?? null]),
  );
}

/** Tiled 1.9 wrote `class`; all other versions write `type`. */
export const classOf = (owner: Fields): string => owner.text('type', '') || owner.text('class', '');
