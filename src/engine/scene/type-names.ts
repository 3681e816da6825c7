import { TYPE_COUNT } from '../../../schemas/constants/geometry.ts';
import type { ColliderType } from '../../../schemas/scene.ts';
import { didYouMean } from '../../errors/did-you-mean.ts';
import { quote, Refusal } from '../../errors/refusal.ts';

export const DEFAULT_TYPE_NAMES: readonly string[] = ['solid', 'pushable', 'sensor'];

export const WILDCARD = '*';

export function typeIndex(type: ColliderType, names: readonly string[], pointer: string): number {
  if (typeof type === 'number') return type;
  const index = findType(type, names);
  if (index >= 0) return index;
  if (/^\d+$/.test(type) && Number(type) < TYPE_COUNT) return Number(type);
  throw unknownType(type, names, 'an index', pointer);
}

/** The type with this name as written, or else the only one with it in another letter case, or else -1. */
export function findType(name: string, names: readonly string[]): number {
  for (let index = 0; index < names.length; index++) if (names[index] === name) return index;
  const lower = name.toLowerCase();
  const matches = (known: string): boolean => known.length === name.length && known.toLowerCase() === lower;
  const first = names.findIndex(matches);
  return first === names.findLastIndex(matches) ? first : -1;
}

/** `alternative` is what may stand in this place besides a name. */
export function unknownType(name: string, names: readonly string[], alternative: string, pointer: string): Refusal {
  const known = names.length > 0 ? ` or one of ${names.slice(0, 20).map(quote).join(', ')}` : '';
  const hint = didYouMean(name, names) ?? 'To add a type, list it in the "extraTypes" of the scene.';
  return new Refusal('unknown_type', `No type is named ${quote(name)}. Use ${alternative}${known}. ${hint}`, {
    pointer,
  });
}

export function withExtraTypes(names: readonly string[], extraTypes: readonly string[], pointer: string): string[] {
  const all = new Set(names);
  extraTypes.forEach((name, index) => {
    const refuse = (reason: string): Refusal =>
      new Refusal('invalid_request', reason, { pointer: `${pointer}/${index}` });
    if (name === WILDCARD) throw refuse('In "rules", "*" stands for every type. Choose another name.');
    if (all.add(name).size > TYPE_COUNT) throw refuse(`A scene has at most ${TYPE_COUNT} types. Use fewer.`);
  });
  return [...all];
}
