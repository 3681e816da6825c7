import type { Budget } from '../engine/budget.ts';
import { quote } from '../errors/refusal.ts';
import { oneOf } from './phrases.ts';
import { type Decision, ONE_WAY, type Properties, SENSOR, type Selection, SOLID, type Traits } from './selection.ts';
import {
  type Meaning,
  meaningOfLayerName,
  meaningOfName,
  namesCollisionLayer,
  SOLID_PROPERTY,
  WORDS,
} from './words.ts';

const anyOf = (words: readonly string[]): string => oneOf(words.map((word) => `\`${word}\``));

/** The rules of this file, for the import route's description. A test holds docs/levels.md to it. */
export const WHAT_IS_SOLID = `Without \`layers\`, Hitbox guesses. A ${anyOf(WORDS.property)} property decides first, also when it is false or the text "True" or "False". The nearest counts: the object's, then its collision shape's, its tile's, its layer's and its group's.

Where there is none, names decide, again the nearest first. A name is read as its words, in any letter case and with or without an s. A word just after ${anyOf(WORDS.denial)} does not count.

| What was drawn | Becomes |
| --- | --- |
| A layer or group with ${anyOf([...WORDS.collisionLayer, ...WORDS.wallLayer])} in its name, within a word too, but not \`wallpaper\` | solid |
| A class, IntGrid value, group of values, entity or tag whose last word is ${anyOf(WORDS.solid)} | solid |
| A tile with collision shapes, and an object that shows one | solid |
| Any of these whose name ends in ${anyOf(WORDS.oneWay)}, or in that and ${anyOf(WORDS.afterOneWay)} | solid from above only: \`sides: ["top"]\` |
| What would be solid through its shapes or its layer, but has the word ${anyOf(WORDS.sensor)} in a name that does not also say solid. In a layer's name it must be the last word | a sensor |
| Any other object or entity | a sensor |
| Any other tile | left out |

${anyOf(WORDS.wallLayer)} often names art. It does not make a layer solid whose name also has ${anyOf(WORDS.background)} in it. Nor does it make a tile layer solid, other than an IntGrid, if the level has something solid in a layer named with ${anyOf(WORDS.collisionLayer)}; a warning then names both.`;

/** What has been found on the way in to a tile or an object. Each text is a reason for the report. */
interface Clues {
  /** What the nearest property says. */
  readonly stated?: { readonly isSolid: boolean; readonly reason: string };
  readonly solid?: string;
  /** Solid through "wall" in a layer's name, which may yet prove to be art. */
  readonly wall?: string;
  readonly oneWay?: string;
  /** Unlike `oneWay` it outlasts a nearer name that says solid: the same "wall" tile is often used for platforms too. */
  readonly oneWayLayer?: string;
  /** What would be solid is a sensor. */
  readonly sensor?: string;
  /** Why a name with "wall" in it does not count. */
  readonly art?: string;
  readonly inCollisionLayer?: boolean;
}

/** The selection of a caller who lists no layers. */
export class Guess implements Selection {
  readonly isGuessed = true;
  readonly isEmpty = false;
  readonly isNamed = false;
  readonly kind: Decision['kind'];
  readonly reason: string;
  private readonly budget: Budget;
  private readonly clues: Clues;

  constructor(budget: Budget, clues: Clues = {}) {
    this.budget = budget;
    this.clues = clues;
    ({ kind: this.kind, reason: this.reason } = decide(clues));
  }

  /** The name of the layer, or of a group around it, says that it holds the level's collisions. */
  get isCollisionLayer(): boolean {
    return this.clues.inCollisionLayer === true;
  }

  get isSolidOnlyAsWall(): boolean {
    const { wall, solid, stated } = this.clues;
    return wall !== undefined && !solid && !stated;
  }

  asArtBeside(collisionLayer: string): Guess {
    return new Guess(this.budget, { ...this.clues, wall: undefined, art: `art beside ${quote(collisionLayer)}` });
  }

  layer(_path: string, name: string, traits: Traits): Selection {
    this.budget.charge(10 * name.length);
    const found = cluesFrom(name, meaningOfLayerName(name));
    const oneWayLayer = found.oneWay ?? this.clues.oneWayLayer;
    const inCollisionLayer = this.isCollisionLayer || namesCollisionLayer(name);
    return new Guess(this.budget, { ...this.clues, ...found, oneWayLayer, inCollisionLayer }).part(traits);
  }

  part({ names, properties = {}, hasShapes = false }: Traits): Selection {
    const found = this.cluesIn(names);
    const stated = this.statedIn(properties);
    if (!found && !stated && !hasShapes) return this;
    const shapes = hasShapes && !this.clues.solid ? { solid: 'has collision shapes' } : undefined;
    return new Guess(this.budget, { ...this.clues, ...shapes, ...found, ...(stated && { stated }) });
  }

  /** Of one owner's names, such as an entity's and its tags', one-way wins over solid, and solid over sensor. */
  private cluesIn(names: readonly string[]): Clues | undefined {
    const meanings = names.map((name) => {
      this.budget.charge(10 * name.length);
      return name === '' ? undefined : meaningOfName(name);
    });
    const meaning = (['one-way', 'solid', 'sensor'] as const).find((candidate) => meanings.includes(candidate));
    return meaning && cluesFrom(names[meanings.indexOf(meaning)], meaning);
  }

  /** Editors before typed properties wrote true and false as text. Where one owner has both, true wins. */
  private statedIn(properties: Properties): Clues['stated'] {
    let stated: Clues['stated'];
    for (const name of Object.keys(properties)) {
      this.budget.charge(5);
      if (!SOLID_PROPERTY.test(name)) continue;
      const value = properties[name];
      const text = typeof value === 'string' || typeof value === 'boolean' ? String(value).toLowerCase() : '';
      if (text === 'true' || text === 'false') stated = { isSolid: text === 'true', reason: `${name} is ${text}` };
      if (stated?.isSolid) break;
    }
    return stated;
  }
}

/** What a name adds to the clues from further out, and which of them it overrules. */
function cluesFrom(name: string, meaning: Meaning | undefined): Clues {
  const reason = `named ${quote(name)}`;
  switch (meaning) {
    case 'one-way':
      return { solid: reason, oneWay: `one-way, ${reason}`, sensor: undefined };
    case 'solid':
      return { solid: reason, oneWay: undefined, sensor: undefined };
    case 'wall':
      return { wall: reason, sensor: undefined };
    case 'background':
      return { wall: undefined, art: `background, ${reason}` };
    case 'sensor':
      return { sensor: reason };
    default:
      return {};
  }
}

function decide({ stated, solid, wall, oneWayLayer, oneWay = oneWayLayer, sensor, art }: Clues): Decision {
  if (stated?.isSolid === false) return { kind: undefined, reason: stated.reason };
  const reason = stated?.reason ?? solid ?? wall;
  if (reason === undefined) return { kind: undefined, reason: art ?? 'nothing says solid' };
  if (sensor && !stated) return { kind: SENSOR, reason: sensor };
  return oneWay ? { kind: ONE_WAY, reason: oneWay } : { kind: SOLID, reason };
}
