import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withoutLimits } from '../../src/engine/budget.ts';
import { parseXml } from '../../src/levels/xml.ts';
import { check, drawn } from './support.ts';

const GOOD = drawn(['####', '#Pc#', '####']);
const BAD = drawn(['#######', '.Pk#cc#', '#######']);

test('each level gets a line, its faults stand above their hint, and one that fails fails the run', async () => {
  const files = { 'bad.tmx': BAD, 'broken.tmx': '', 'deep/good.tmx': GOOD, 'tiles.json': { type: 'tileset' } };
  expect(await check(files)).toMatchObject({
    status: 1,
    lines: [
      'FAIL  broken.tmx: 1 fault',
      'In "broken.tmx": The file is empty. Save it again from its editor.',
      'FAIL  bad.tmx: 3 faults',
      'The level leaks: the player can leave it at (5, 15).',
      expect.stringContaining('--bounds'),
      '"coin" (id 3) at (40, 10) is out of reach.',
      '"coin" (id 4) at (50, 10) is out of reach.',
      expect.stringContaining('--opens'),
      'ok    deep/good.tmx: "Player" (id 1) at (10, 10) is enclosed, and can get to 1 sensor',
      '1 of 3 levels passed.',
    ],
  });
  expect(await check(files, '@/deep @/deep/good.tmx')).toMatchObject({
    status: 0,
    text: expect.stringMatching(/2 of 2/),
  });
});

test('--json prints one document and nothing else', async () => {
  const { text, status } = await check({ 'a.tmx': GOOD, 'b.tmx': BAD }, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(text)).toMatchObject({ passed: false, levels: [{ passed: true }, { passed: false }] });
});

test('a long list of faults is cut short, but not in JSON', async () => {
  const files = { 'a.tmx': drawn(['###'.padEnd(26, '.'), '#P#'.padEnd(26, 'c'), '###'.padEnd(26, '.')]) };
  expect((await check(files)).lines.slice(20, 22)).toEqual([expect.stringContaining('(id 21)'), '… and 3 more']);
  expect(JSON.parse((await check(files, '--json')).text).levels[0].faults).toHaveLength(23);
});

test("an import's warnings are shown, and names cannot steer the terminal", async () => {
  const oval = '<object id="9" name="a&#x9b;b" x="12" y="12" width="4" height="4"><ellipse/></object>';
  const { lines, status } = await check({ 'a.tmx': drawn(['###', '#P#', '###'], oval) });
  expect([status, lines[1]]).toEqual([0, expect.stringMatching(/^warning: Object 9 "a\ufffdb" .* is an ellipse/)]);
});

test.each([
  ['@/lost.tmx', '"lost.tmx" is missing'],
  ['--bounds', '"endless" has no size'],
  ['--max-objects 1', 'Or raise that limit'],
  ['--max-pairs 1', 'Or raise that limit'],
])('a level that cannot be checked fails with the cause: %s', async (args, words) => {
  const files = { 'endless.tmx': GOOD.replace('<map ', '<map infinite="1" ') };
  expect(await check(files, args)).toMatchObject({ status: 1, text: expect.stringContaining(words) });
});

test('a name is not called misspelt while a file that may hold it cannot be read', async () => {
  const { lines } = await check({ 'a.tmx': GOOD, 'b.tmx': '' }, '--opens key=door');
  expect(lines.at(-1)).toBe('1 of 2 levels passed.');
});

test('the time limit does not decide a verdict', async () => {
  const rows = Array.from({ length: 150 }, (_, row) => (row % 2 ? '.#' : '#.').repeat(75));
  const level = drawn(
    rows
      .with(1, `#P#${rows[1].slice(3)}`)
      .with(0, '#'.repeat(150))
      .with(2, '#'.repeat(150)),
  );
  expect(await check({ 'a.tmx': level }, '--max-milliseconds 1')).toMatchObject({ status: 0 });
});

test.each([
  ['--size 12', '--size must be a width and a height above 0, such as 12x14, not "12".'],
  ['--size 0x5', '--size must be'],
  ['--size 1x2x3', '--size must be'],
  ['--size 1,5x2', '--size must be'],
  ['--margin -1', '--margin must be'],
  ['--margin 2000000000', '--margin must be'],
  ['--opens door', '--opens must be KEY=DOOR'],
  ['--opens coin=Playr', '--opens names "Playr", but no object is called so. Did you mean "Player"?'],
  ['--opens zzz=coin', 'Give a name, a class or an id.'],
  ['--layer Wals=solid', 'Did you mean "Walls"?'],
  ['--level b', 'There is no level "b"'],
  ['@/a.tmx @/art', 'holds no level'],
  ['--player nobody --pictures @/a.tmx', 'Cannot write'],
])('a mistake in the command is refused: %s', async (args, words) => {
  await expect(check({ 'a.tmx': GOOD, 'art/tiles.json': [] }, args)).rejects.toThrow(words);
});

describe('an LDtk project', () => {
  const entity = (name, x) => ({ __identifier: name, iid: name[0], px: [x, 8], __pivot: [0, 0], width: 8, height: 8 });
  const level = (identifier, worldX, row, entityInstances) => ({
    identifier,
    worldX,
    worldY: 0,
    layerInstances: [
      { __identifier: 'Things', __type: 'Entities', entityInstances },
      {
        __identifier: 'Walls',
        __type: 'IntGrid',
        __gridSize: 8,
        __cWid: 3,
        __cHei: 3,
        intGridCsv: [1, 1, 1, ...row, 1, 1, 1],
      },
    ],
  });
  const west = level('West', 0, [1, 0, 0], [entity('Player', 8), entity('Door', 16)]);
  const files = { 'p.ldtk': { defs: {}, levels: [west, level('East', 24, [0, 0, 1], [entity('Key', 8)])] } };

  test('is checked level by level, and the hints name --world', async () => {
    expect((await check(files)).lines).toEqual([
      'FAIL  p.ldtk, West: 1 fault',
      expect.stringContaining('leaks'),
      expect.stringContaining('--world'),
      'FAIL  p.ldtk, East: 1 fault',
      expect.stringContaining('no spawn'),
      expect.stringContaining('--world'),
      '0 of 2 levels passed.',
    ]);
    expect((await check(files, '--level East')).lines.at(-1)).toBe('0 of 1 level passed.');
  });

  test('of several worlds is not told to give --world again', async () => {
    const worlds = ['Day', 'Night'].map((identifier) => ({ identifier, levels: [west] }));
    const { text } = await check({ 'p.ldtk': { defs: {}, worlds } }, '--world');
    expect(text).toContain('FAIL  p.ldtk, Night');
    expect(text).not.toContain('--world');
  });

  test('is one level with --world, in which a door and its key may lie apart', async () => {
    expect(await check(files, '--world')).toMatchObject({ status: 0 });
    expect((await check(files, '--world --opens Key=Door')).lines.slice(0, 2)).toEqual([
      'FAIL  p.ldtk: 1 fault',
      '"Key" (id K) at (32, 8) in "East" is out of reach.',
    ]);
  });
});

describe('--pictures', () => {
  /** For each style of the picture, the ids of the objects in it; and under `labels` what is written beside them. */
  async function pictureOf(level, args = '') {
    const { folder } = await check({ 'a.tmx': level }, `--pictures @/out ${args}`);
    const { children } = parseXml(readFileSync(join(folder, 'out/a.svg'), 'utf8'), withoutLimits());
    const textsIn = (element, name) =>
      element.name === name ? [element.text] : element.children.flatMap((child) => textsIn(child, name));
    const groups = children.filter(({ name }) => name === 'g');
    return Object.fromEntries(
      groups.map((group) => {
        const style = group.attributes['aria-label'];
        return style ? [style, textsIn(group, 'title')] : ['labels', textsIn(group, 'text')];
      }),
    );
  }

  test('writes one for each level that fails, each under a name of its own', async () => {
    const files = { 'bad.tmx': BAD, 'good.tmx': GOOD, 'other/bad.tmx': BAD };
    const { folder, lines } = await check(files, '@ @/other --pictures @/out');
    const written = readdirSync(join(folder, 'out'), { recursive: true });
    expect(written.sort()).toEqual(['bad-2.svg', 'bad.svg', 'other', 'other/bad.svg']);
    expect(lines).toContain('See out/bad-2.svg');
  });

  test('shows what is reached, what is not, the doors that open and the way out', async () => {
    const level = drawn(['#######', '.DPk#c#', '#######']).replace('"coin"', '"&lt;b&gt;"');
    expect(await pictureOf(level, '--opens key=door')).toEqual({
      solid: ['Walls'],
      opened: ['1'],
      reached: ['3'],
      'out of reach': ['4'],
      player: [],
      'way out': [],
      labels: ['Player', '<b>'],
    });
  });

  test('shows a level that was not explored without a word on reach', async () => {
    expect(await pictureOf(drawn(['Pc']))).toEqual({ sensor: ['2'], player: [], labels: ['Player'] });
    expect(await pictureOf(drawn(['.']))).toEqual({ labels: [] });
  });
});
