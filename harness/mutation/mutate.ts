import { pick, type Random } from '../random.ts';

const NUMBERS = [
  0,
  -1,
  1,
  2,
  7,
  0.5,
  -0.0000005,
  1e-6,
  1e-300,
  255,
  256,
  4097,
  1e6,
  999_999_999.999999,
  1e9,
  -1e9,
  2 ** 32,
  2 ** 53,
  1e308,
];
const TEXTS = [
  '',
  '1',
  '-2.5',
  '1,5',
  'BLOCK',
  'bounce',
  'cave',
  'crate',
  '__proto__',
  'constructor',
  '../x',
  '<script>&"',
  '\u0000\ud800',
  '🧱#',
  'x'.repeat(300),
];
const ANY = [null, true, false, [], {}, [[]], [null], ...NUMBERS, ...TEXTS];
const SNIPPETS = [
  '"',
  '\\',
  ',',
  ':',
  '{',
  '}',
  '[',
  ']',
  '<',
  '>',
  '/>',
  '&',
  '&#0;',
  '-',
  '.',
  'e9',
  '0',
  '9999',
  ' ',
  '\n',
  '\ufeff',
  '<!--',
  '<a>',
];

/** A copy of a JSON value with one thing changed. Text that is itself a file is changed inside. */
export function mutateValue(value: unknown, random: Random): unknown {
  if (random() < 0.04) return pick(random, ANY);
  if (typeof value === 'number')
    return random() < 0.6 ? pick(random, NUMBERS) : value + Math.round(40 * random() - 20) / 4;
  if (typeof value === 'string')
    return value.length > 60
      ? mutateFile(value, random)
      : pick(random, [value.toUpperCase(), value + value, pick(random, TEXTS)]);
  if (typeof value !== 'object' || value === null) return value === true ? false : pick(random, ANY);

  const entries = Object.entries(value);
  if (entries.length === 0) return pick(random, ANY);
  const at = Math.floor(random() * entries.length);
  const [name, inner] = entries[at];
  const choice = random();
  if (choice < 0.06) entries.splice(at, 1);
  else if (choice < 0.1) entries.push([pick(random, [name.toUpperCase(), ...TEXTS]), inner]);
  else if (choice < 0.13) entries[at] = [name.toUpperCase(), inner];
  else entries[at] = [name, mutateValue(inner, random)];
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function mutateFile(text: string, random: Random): string {
  if (random() < 0.2) return mutateText(text, random);
  try {
    return JSON.stringify(mutateValue(JSON.parse(text), random));
  } catch {
    const attributes = [...text.matchAll(/"[^"]*"/g)];
    if (attributes.length === 0) return mutateText(text, random);
    const { index, 0: old } = pick(random, attributes);
    return `${text.slice(0, index)}"${pick(random, [...NUMBERS, ...TEXTS])}"${text.slice(index + old.length)}`;
  }
}

/** Cuts a text off, or drops, repeats or adds a few characters. */
export function mutateText(text: string, random: Random): string {
  const at = Math.floor(random() * text.length);
  const end = at + Math.ceil(random() ** 3 * 30);
  const middles = [
    '',
    text.slice(at, end).repeat(2),
    pick(random, SNIPPETS),
    pick(random, SNIPPETS) + text.slice(at, end),
  ];
  return random() < 0.15 ? text.slice(0, at) : text.slice(0, at) + pick(random, middles) + text.slice(end);
}

export function mutateBytes(bytes: Uint8Array, random: Random): Buffer {
  const copy = Buffer.from(bytes);
  copy[Math.floor(random() * copy.length)] = pick(random, [0, 0x7f, 0xf0, 0xff, Math.floor(256 * random())]);
  return random() < 0.2 ? copy.subarray(0, Math.floor(random() * copy.length)) : copy;
}
