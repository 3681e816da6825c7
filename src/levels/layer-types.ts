import type { ColliderType } from '../../schemas/scene.ts';
import { didYouMean } from '../engine/did-you-mean.ts';
import { pointerTo, quote, Refusal } from '../engine/refusal.ts';
import { typeIndex, USUAL_TYPE_NAMES } from '../engine/scene/rules.ts';

export type Properties = Readonly<Record<string, unknown>>;

export const [SOLID, , SENSOR] = USUAL_TYPE_NAMES;
const REST = '*';
const MOST_LISTED = 30;

/** Editors before typed properties wrote true as text. */
export function saysSolid(properties: Properties): boolean {
  return Object.entries(properties).some(
    ([name, value]) => /^(solid|collides)$/i.test(name) && (value === true || value === 'true'),
  );
}

/** Which type each layer gets: the one that the caller lists, or else a guess. */
export class LayerTypes {
  readonly areGuessed: boolean;
  /** The type of the layers that are not listed, if they have one. */
  readonly rest: ColliderType | undefined;
  private readonly types = new Map<string, ColliderType>();
  private readonly seen = new Set<string>();

  constructor(layers: Readonly<Record<string, ColliderType>> | undefined) {
    for (const [key, type] of Object.entries(layers ?? {})) {
      const index = typeIndex(type, USUAL_TYPE_NAMES, `/layers${pointerTo(key)}`);
      this.types.set(key.normalize(), type === USUAL_TYPE_NAMES[index] ? type : index);
    }
    this.areGuessed = layers === undefined;
    this.rest = this.types.get(REST);
  }

  /** The type under the first of these keys that is listed. All of them count as matched from now on. */
  listed(...keys: string[]): ColliderType | undefined {
    const normalised = keys.map((key) => key.normalize());
    for (const key of normalised) this.seen.add(key);
    return normalised.map((key) => this.types.get(key)).find((type) => type !== undefined);
  }

  guessed(layerName: string, properties: Properties): ColliderType | undefined {
    return this.areGuessed && (/colli|solid|wall/i.test(layerName) || saysSolid(properties)) ? SOLID : undefined;
  }

  requireAllMatched(): void {
    const stray = [...this.types.keys()].find((key) => key !== REST && !this.seen.has(key));
    if (stray === undefined) return;
    const mend =
      didYouMean(stray, this.seen) ??
      `The file has: ${[...this.seen].slice(0, MOST_LISTED).map(quote).join(', ') || 'none'}.`;
    throw new Refusal('invalid_level', `No layer matches ${quote(stray)}. ${mend}`, {
      pointer: `/layers${pointerTo(stray)}`,
    });
  }
}
