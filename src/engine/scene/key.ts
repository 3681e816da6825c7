import type { Id } from '../../../schemas/scene.ts';

/** An id or a layer in the form by which it is looked up: 7 and "7" have one key. */
export type Key = string | number;

const LAST_DIGIT = '9'.charCodeAt(0);

export function keyOf(id: Id): Key {
  if (typeof id === 'number' || id.charCodeAt(0) > LAST_DIGIT) return id;
  const number = Number(id);
  return Number.isSafeInteger(number) && String(number) === id ? number : id;
}

export const layerOf = (layer: Id | undefined): Key => (layer === undefined ? 'default' : keyOf(layer));
