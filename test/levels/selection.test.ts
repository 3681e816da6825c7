import { describe, expect, test } from 'vitest';
import { expectProblem } from '../support/service.ts';
import { boxesOf, useImporter } from './support.ts';
import { csv, layer, objects, properties, shaped, tileset, tmx } from './tiled-files.ts';

const { send, level } = useImporter();
const typesOf = async (files, layers?) =>
  Object.fromEntries((await level(files, layers)).objects.map(({ id, type }) => [id, type]));

describe('whole layers', () => {
  const files = tmx(
    `<group name="G">${layer(csv(1), 1, 1, 'Ground')}${layer(csv(1), 1, 1, 'COLLISIONS')}</group>${objects('<object id="1"/>')}`,
  );
  const typesWith = (layers?) => typesOf(files, layers);

  test('by default, what looks solid is solid and other objects are sensors', async () => {
    expect(await typesWith()).toEqual({ 'G/COLLISIONS': 'solid', 1: 'sensor' });
  });

  test("a layer's name beats its class, however the file writes an accent", async () => {
    const classed = layer(csv(1), 1, 1, 'Fossé'.normalize('NFD')).replace('name', 'class="Pit" name');
    expect(Object.values(await typesOf(tmx(classed), { '*/Pit': 3, Fossé: 4 }))).toEqual([4]);
  });

  test('a path beats a name, a name its group, and a group the rest', async () => {
    expect(await typesWith({ Ground: 'pushable' })).toEqual({ 'G/Ground': 'pushable' });
    expect(await typesWith({ 'G/Ground': 3, Ground: 4, G: 5, '*': 6 })).toEqual({
      'G/Ground': 3,
      'G/COLLISIONS': 5,
      1: 6,
    });
  });

  test('a key that matches nothing, or a type that is none, is refused', async () => {
    expect(expectProblem(await send(files, { 'G/Grond': 0 }), 'invalid_level', '/layers/G~1Grond')).toContain(
      'Did you mean "G/Ground"?',
    );
    expectProblem(await send(files, { G: 'lava' }), 'unknown_type', '/layers/G');
  });
});

describe('parts of layers', () => {
  const tiles = tileset(`<tile id="0" type="Ledge"/><tile id="1">${properties({ hurts: true })}</tile>`);
  const things = objects(
    `<object id="1" type="Coin"/><object id="2">${properties({ body: 'static' })}</object><object id="3" gid="1"/>`,
  );
  const files = tmx(layer(csv(1, 2, 3), 3, 1, 'Ground') + things, tiles);

  test.each([
    [{ 'Things/Coin': 3 }, { 1: 3 }],
    [
      { '*/body=static': 3, Things: 4 },
      { 1: 4, 2: 3, 3: 4 },
    ],
    [
      { '*/Ledge': 3, 'Things/Ledge': 4 },
      { Ground: 3, 3: 4 },
    ],
    [{ 'Ground/hurts=true': 3 }, { Ground: 3 }],
  ])('%j picks %j', async (layers, types) => {
    expect(await typesOf(files, layers)).toEqual(types);
  });

  test('a tile layer gets a bitmap for each type and set of sides', async () => {
    const layers = { Ground: 'solid', '*/Ledge': { Type: 'Solid', sides: ['TOP'] }, '*/hurts=true': 'lava' };
    const { objects } = await level(files, layers, ['lava']);
    expect(objects).toMatchObject([
      {
        colliders: [
          { type: 'solid', sides: ['top'], rows: ['#..'] },
          { type: 'lava', rows: ['.#.'] },
          { type: 'solid', rows: ['..#'] },
        ],
      },
      { id: 3, type: 'solid', sides: ['top'] },
    ]);
    expect(objects[0].colliders[2]).not.toHaveProperty('sides');
  });

  test("a layer's class or property picks all of it, but for what has another value", async () => {
    const inner = `${properties({ body: 'static' })}<object id="1"/><object id="2">${properties({ body: 'none' })}</object>`;
    const classed = tmx(`<objectgroup name="A" class="Scenery">${inner}</objectgroup>`);
    expect(await typesOf(classed, { '*/body=static': 3 })).toEqual({ 1: 3 });
    expect(await typesOf(classed, { '*/Scenery': 3 })).toEqual({ 1: 3, 2: 3 });
  });

  test('a mistake is refused with its place and the likely word', async () => {
    expect(expectProblem(await send(files, { '*/Coim': 0 }), 'invalid_level')).toContain('Did you mean "*/Coin"?');
    expectProblem(await send(files, undefined, ['*']), 'invalid_request', '/extraTypes/0');
    expectProblem(await send(files, { Ground: { type: 'lava' } }), 'unknown_type', '/layers/Ground/type');
    expectProblem(
      await send(files, { Ground: { type: 0, sides: ['up'] } }),
      'invalid_request',
      '/layers/Ground/sides/0',
    );
  });
});

describe('the guess', () => {
  const typeIn = async (files) => (await typesOf(files))[1];
  const one = '<object id="1"/>';

  test.each(['Walls', 'COLLIDERS', 'Piano walls', 'DinoCollision', 'CannonWall', 'Wallpaper and walls'])(
    'the layer name %s is solid',
    async (name) => expect(await typeIn(tmx(objects(one, name)))).toBe('solid'),
  );

  test.each([
    'Wallpaper',
    'NoCollision',
    'non-solid',
    'Not Solid',
    'trees_no_collision',
    'TreesNoCollide',
    'NONSOLID',
    'Walls (no collision)',
  ])('the layer name %s is not', async (name) => expect(await typeIn(tmx(objects(one, name)))).toBe('sensor'));

  test.each([
    ['Solid', 'solid'],
    ['WALLS', 'solid'],
    ['colliders', 'solid'],
    ['SecretWall', 'solid'],
    ['WallTorch', 'sensor'],
  ])('the class %s of an object, a tile, a layer or a group makes it %s', async (name, type) => {
    expect(await typeIn(tmx(objects(`<object id="1" type="${name}"/>`)))).toBe(type);
    expect(await typeIn(tmx(objects('<object id="1" gid="1"/>'), tileset(`<tile id="0" class="${name}"/>`)))).toBe(
      type,
    );
    expect(await typeIn(tmx(`<objectgroup class="${name}">${one}</objectgroup>`))).toBe(type);
    expect(await typeIn(tmx(`<group class="${name}">${objects(one)}</group>`))).toBe(type);
  });

  test('the nearest property decides, whatever names and shapes say', async () => {
    const choices = [undefined, true, false];
    const all = choices.flatMap((a) =>
      choices.flatMap((b) => choices.flatMap((c) => choices.map((d) => [a, b, c, d]))),
    );
    for (const stated of all) {
      const [ofObject, ofTile, ofLayer, ofGroup] = ['solid', 'Collides', 'collidable', 'solid'].map((name, index) =>
        stated[index] === undefined ? '' : properties({ [name]: stated[index] }),
      );
      const inner = objects(`${ofLayer}<object id="1" gid="1">${ofObject}</object>`, 'Walls');
      const files = tmx(`<group>${ofGroup}${inner}</group>`, tileset(shaped.replace('>', `>${ofTile}`)));
      const [{ type }] = (await send(files)).json.levels[0].scene.objects;
      expect(type, `${stated}`).toBe((stated.find((value) => value !== undefined) ?? true) ? 'solid' : 'sensor');
    }
  });

  test('a tile that says false leaves a hole in a solid layer', async () => {
    const tiles = tileset(`<tile id="1">${properties({ collides: false })}</tile>`);
    expect(boxesOf(await level(tmx(layer(csv(1, 2), 2), tiles)))).toEqual([[0, 0, 10, 10]]);
  });

  test('a level with nothing solid says so, unless the caller chose that', async () => {
    const files = tmx(objects(one) + layer(csv(0)));
    expect((await level(files)).warnings).toEqual([
      expect.stringMatching(/Nothing.*solid.*"Things", "Walls".*"layers"/),
    ]);
    expect((await level(files, { '*': 'sensor' })).warnings).toEqual([]);
  });
});
