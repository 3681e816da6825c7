import { type Kind, type Properties, type Selection, SOLID, type Traits } from './selection.ts';

/** The rules of this file, for the import route's description. */
export const WHAT_IS_SOLID = `Without \`layers\`, a \`solid\`, \`collides\` or \`collidable\` property decides what is solid, also when it is false. The nearest counts: that of the object or tile, then its layer's, then its group's. Where there is none, these are solid:

- a layer or group with "colli", "solid" or "wall" in its name, but not "wallpaper", and not after "no", "non" or "not"
- what has a class, an IntGrid value name, an entity name or tag, or an enum tag that is \`solid\`, \`wall\`, \`collision\` or \`collider\`, in any letter case and with or without an s
- a tile with collision shapes, and an object that shows one

In a solid IntGrid layer, values named \`ladder\`, \`water\` or \`lava\` are sensors. So are all other objects and entities. Other tiles are left out, with a warning.`;

const SOLID_PROPERTY = /^(solid|collides|collidable)$/i;
const SOLID_NAME = /^(solid|wall|collision|collider)s?$/i;
const SOLID_IN_LAYER_NAME = /colli|solid|wall(?![\s_-]?paper)/i;
const DENIED_IN_LAYER_NAME = /(?<!\p{L})no[nt]?[\s_.-]*(colli|solid|wall)/iu;
/** Where "no" starts a word without a space, as in "TreesNoCollision" but not in "DinoCollision". */
const BEFORE_CAPITAL_NO = /(?=No)|(?<=\p{Ll})(?=NO)/gu;

/** An IntGrid value that games let the player into, though it is drawn in the layer of the walls. */
export const isPassable = (valueName: string): boolean => /^(ladder|water|lava)s?$/i.test(valueName);

/** The selection of a caller who lists no layers. */
export class Guess implements Selection {
  readonly isGuessed = true;
  readonly isEmpty = false;
  readonly isNamed = false;
  readonly kind: Kind | undefined;
  /** What the nearest property says, if there is one. */
  private readonly stated: boolean | undefined;
  private readonly looksSolid: boolean;

  constructor(stated?: boolean, looksSolid = false) {
    this.stated = stated;
    this.looksSolid = looksSolid;
    this.kind = (stated ?? looksSolid) ? SOLID : undefined;
  }

  layer(_path: string, name: string, traits: Traits): Selection {
    const isDenied = DENIED_IN_LAYER_NAME.test(name.replace(BEFORE_CAPITAL_NO, ' '));
    return new Guess(this.stated, this.looksSolid || (SOLID_IN_LAYER_NAME.test(name) && !isDenied)).part(traits);
  }

  part({ names, properties = {}, hasShapes = false }: Traits): Selection {
    const looksSolid = this.looksSolid || hasShapes || names.some((name) => SOLID_NAME.test(name));
    return new Guess(statedIn(properties) ?? this.stated, looksSolid);
  }
}

/** Editors before typed properties wrote true and false as text. Where one owner has both, true wins. */
function statedIn(properties: Properties): boolean | undefined {
  let stated: boolean | undefined;
  for (const name of Object.keys(properties)) {
    if (!SOLID_PROPERTY.test(name)) continue;
    const value = properties[name];
    if (value === true || value === 'true') return true;
    if (value === false || value === 'false') stated = false;
  }
  return stated;
}
