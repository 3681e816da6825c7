import type { ImportOptions, LayerType } from '../../schemas/levels.ts';
import type { Budget } from '../engine/budget.ts';
import { DEFAULT_TYPE_NAMES, typeIndex, withExtraTypes } from '../engine/scene/type-names.ts';
import { didYouMean } from '../errors/did-you-mean.ts';
import { pointerTo, quote, Refusal } from '../errors/refusal.ts';
import { listOf } from './phrases.ts';
import type { Kind } from './selection.ts';

export const ANY_LAYER = '*';
const MAX_PARTS_SUGGESTED = 1000;

/** The keys of the caller's `layers`, and which of them the file has matched. */
export class LayerKeys {
  readonly budget: Budget;
  private readonly kinds = new Map<string, Kind>();
  private readonly matched = new Set([ANY_LAYER]);
  /** Keys that would have matched, to suggest in place of one that did not. */
  private readonly layersSeen = new Set<string>();
  private readonly partsSeen = new Set<string>();

  constructor({ layers = {}, extraTypes = [] }: ImportOptions, budget: Budget) {
    this.budget = budget;
    const names = withExtraTypes(DEFAULT_TYPE_NAMES, extraTypes, '/extraTypes');
    const distinct = new Map<string, Kind>();
    for (const [key, value] of Object.entries(layers)) {
      budget.charge(100 + 4 * names.length);
      const kind = kindOf(value, names, `/layers${pointerTo(key)}`);
      const spelling = JSON.stringify(kind);
      if (!distinct.has(spelling)) distinct.set(spelling, kind);
      this.kinds.set(key.normalize(), distinct.get(spelling) as Kind);
    }
  }

  /** The kind under a key, which counts as matched from now on. */
  match(key: string): Kind | undefined {
    const kind = this.kinds.get(key);
    if (kind) this.matched.add(key);
    return kind;
  }

  /** The keys that pick a part of this layer, by what follows the slash. */
  partsOf(layer: string): Map<string, string> {
    const prefix = `${layer}/`;
    this.budget.charge(this.kinds.size * (2 + (prefix.length >> 4)));
    const keys = [...this.kinds.keys()].filter((key) => key.startsWith(prefix));
    return new Map(keys.map((key) => [key.slice(prefix.length), key]));
  }

  noteLayer(layer: string): void {
    this.layersSeen.add(layer);
  }

  notePart(layer: string, part: string): void {
    if (this.partsSeen.size >= MAX_PARTS_SUGGESTED) return;
    this.budget.charge(layer.length >> 2);
    this.partsSeen.add(`${layer}/${part}`);
  }

  requireAllMatched(): void {
    const stray = [...this.kinds.keys()].find((key) => !this.matched.has(key));
    if (stray === undefined) return;
    const inAnyLayer = (key: string): string => ANY_LAYER + key.slice(key.lastIndexOf('/'));
    const known = stray.startsWith(`${ANY_LAYER}/`)
      ? [...new Set([...this.partsSeen].map(inAnyLayer))]
      : [...this.layersSeen, ...this.partsSeen];
    const hint = didYouMean(stray, known) ?? `The file has: ${listOf(known.map(quote))}.`;
    throw new Refusal('invalid_level', `No layer matches ${quote(stray)}. ${hint}`, {
      pointer: `/layers${pointerTo(stray)}`,
    });
  }
}

/** A type stays as the caller gave it, a name or an index, so that the scene reads like the request. */
function kindOf(value: LayerType, names: readonly string[], pointer: string): Kind {
  if (typeof value === 'object') {
    const kind = kindOf(value.type, names, `${pointer}/type`);
    return value.sides ? { ...kind, sides: [...new Set(value.sides)] } : kind;
  }
  const index = typeIndex(value, names, pointer);
  return { type: String(value).toLowerCase() === names[index]?.toLowerCase() ? names[index] : index };
}
