/** Every word that the guess knows. Its rules, and their description in the docs, are made from this table. */
export const WORDS = {
  property: ['solid', 'collides', 'collidable'],
  solid: ['solid', 'wall', 'collision', 'collider'],
  /** These two rows count within a word of a layer's name. */
  collisionLayer: ['colli', 'solid'],
  wallLayer: ['wall'],
  background: ['bg', 'back', 'decor', 'shadow'],
  denial: ['no', 'non', 'not'],
  oneWay: ['one way', 'oneway', 'jump through'],
  afterOneWay: ['platform'],
  sensor: [
    'coin',
    'collectable',
    'collectible',
    'pickup',
    'hazard',
    'spike',
    'trigger',
    'event',
    'ladder',
    'water',
    'lava',
  ],
} as const;

/** What a name says of its bearer. Only a layer's name can say `wall` or `background`. */
export type Meaning = 'solid' | 'wall' | 'background' | 'one-way' | 'sensor';

const anyOf = (words: readonly string[]): string => `(?:${words.join('|')})`;
const word = (words: readonly string[]): string => `(?<! ${anyOf(WORDS.denial)}) ${anyOf(words)}s?`;
/** A number after the last word, as in "Wall2", is no word. */
const END = ' [\\d ]*$';

const HAS_SOLID = new RegExp(`${word(WORDS.solid)} `);
const HAS_SENSOR = new RegExp(`${word(WORDS.sensor)} `);
const ENDS_IN_SOLID = new RegExp(word(WORDS.solid) + END);
const ENDS_IN_SENSOR = new RegExp(word(WORDS.sensor) + END);
const ENDS_IN_ONE_WAY = new RegExp(`${word(WORDS.oneWay)}(?: ?${anyOf(WORDS.afterOneWay)}s?)?${END}`);
const DENIES_SOLID = new RegExp(` ${anyOf(WORDS.denial)} ?${anyOf([...WORDS.collisionLayer, ...WORDS.wallLayer])}`);

const CONTAINS_COLLISION = new RegExp(anyOf(WORDS.collisionLayer), 'i');
const CONTAINS_WALL = new RegExp(`${anyOf(WORDS.wallLayer)}(?![\\s_-]?paper)`, 'i');
const CONTAINS_BACKGROUND = new RegExp(anyOf(WORDS.background), 'i');

export const SOLID_PROPERTY = new RegExp(`^${anyOf(WORDS.property)}$`, 'i');

/** Before a capital that starts a word ("StoneWall" and "NPCWall", but not "WALLs"), and around a number. */
const WORD_BREAK = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu;

/** In lower case, with one space before and after each word. */
const wordsOf = (name: string): string =>
  ` ${name.replace(WORD_BREAK, ' ')} `.replace(/[^\p{L}\p{M}\d]+/gu, ' ').toLowerCase();

/** Of a class, an IntGrid value or a group of them, an entity or a tag. */
export function meaningOfName(name: string): Meaning | undefined {
  const words = wordsOf(name);
  if (ENDS_IN_ONE_WAY.test(words)) return 'one-way';
  if (ENDS_IN_SOLID.test(words)) return 'solid';
  return HAS_SENSOR.test(words) && !HAS_SOLID.test(words) ? 'sensor' : undefined;
}

/** A layer's name is about all that is in it, so "Coins" says sensor, and "Water level ground" does not. */
export function meaningOfLayerName(name: string): Meaning | undefined {
  const words = wordsOf(name);
  if (ENDS_IN_ONE_WAY.test(words)) return 'one-way';
  if (!DENIES_SOLID.test(words)) {
    if (CONTAINS_COLLISION.test(name)) return 'solid';
    if (CONTAINS_WALL.test(name)) return CONTAINS_BACKGROUND.test(name) ? 'background' : 'wall';
  }
  return ENDS_IN_SENSOR.test(words) ? 'sensor' : undefined;
}

export const namesCollisionLayer = (name: string): boolean =>
  CONTAINS_COLLISION.test(name) && !DENIES_SOLID.test(wordsOf(name));
