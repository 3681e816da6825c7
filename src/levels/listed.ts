import { quote } from '../errors/refusal.ts';
import { ANY_LAYER, type LayerKeys } from './layer-keys.ts';
import type { Kind, Selection, Traits } from './selection.ts';

interface Match {
  readonly key: string;
  readonly kind: Kind;
  /** The property that its key names. A nearer owner of that property overrules the match. */
  readonly property?: string;
}

interface CurrentLayer {
  readonly path: string;
  /** The keys that can pick a part of it: under its path, under its name, and under `*`. */
  readonly parts: readonly ReadonlyMap<string, string>[];
}

/** The selection of a caller who lists layers. */
export class Listed implements Selection {
  readonly isGuessed = false;
  readonly isNamed: boolean;
  private readonly keys: LayerKeys;
  private readonly current: CurrentLayer;
  /** Nearest first. */
  private readonly matches: readonly Match[];

  static of(keys: LayerKeys): Listed {
    return new Listed(keys, { path: '', parts: [] }, matchesOf(keys, [ANY_LAYER]));
  }

  private constructor(keys: LayerKeys, current: CurrentLayer, matches: readonly Match[], isNamed = false) {
    this.keys = keys;
    this.current = current;
    this.matches = matches;
    this.isNamed = isNamed;
  }

  get kind(): Kind | undefined {
    return this.matches[0]?.kind;
  }

  get reason(): string {
    return this.matches.length > 0 ? `the key ${quote(this.matches[0].key)}` : 'no key picks it';
  }

  get isEmpty(): boolean {
    return this.matches.length === 0 && this.current.parts.length === 0;
  }

  layer(path: string, name: string, traits: Traits): Selection {
    const { keys } = this;
    const spellings = [path.normalize(), name.normalize()];
    for (const spelling of spellings) keys.noteLayer(spelling);
    const parts = [...spellings, ANY_LAYER].map((layer) => keys.partsOf(layer)).filter(({ size }) => size > 0);
    const layer = { path: spellings[0], parts };
    const named = matchesOf(keys, spellings);
    return new Listed(keys, layer, [...named, ...this.matchesWith(traits, layer)], named.length > 0);
  }

  part(traits: Traits): Selection {
    return new Listed(this.keys, this.current, this.matchesWith(traits, this.current));
  }

  private matchesWith({ names, properties = {} }: Traits, { path, parts }: CurrentLayer): Match[] {
    const { keys } = this;
    const labels = [
      ...names.filter((name) => name !== '').map((name) => ({ text: name.normalize(), property: undefined })),
      ...Object.entries(properties).map(([property, value]) => ({ text: asText(property, value), property })),
    ];
    keys.budget.charge(this.matches.length + labels.reduce((work, { text }) => work + 20 + text.length, 0));
    for (const { text } of labels) keys.notePart(path, text);
    const own = parts.flatMap((keysByPart) =>
      labels.flatMap(({ text, property }) => {
        const key = keysByPart.get(text);
        return key === undefined ? [] : matchesOf(keys, [key], property);
      }),
    );
    const inherited = this.matches.filter(({ property }) => !(property && Object.hasOwn(properties, property)));
    return [...own, ...inherited];
  }
}

function matchesOf(keys: LayerKeys, candidates: readonly string[], property?: string): Match[] {
  return candidates.flatMap((key) => {
    const kind = keys.match(key);
    return kind ? [{ key, kind, property }] : [];
  });
}

const asText = (property: string, value: unknown): string =>
  `${property}=${typeof value === 'string' ? value : JSON.stringify(value)}`.normalize();
