import { describe, expect, test } from 'vitest';
import { boxesOf, useImporter } from './support.ts';
import { csv, layer, objects, properties, shaped, tileset, tileWith, tmx } from './tiled-files.ts';

const { level } = useImporter();
const cell = (name, gid = 1) => layer(csv(gid), 1, 1, name);
const group = (name, inner) => `<group name="${name}">${inner}</group>`;

/** The kind of each collider of the level, in a word. */
const kindsIn = async (files, layers?) =>
  (await level(files, layers)).objects.flatMap((object) =>
    (object.colliders ?? [{}]).map(({ type = object.type, sides = object.sides }) => (sides ? `${sides}` : type)),
  );

describe('names', () => {
  test.each([
    ['StoneWall', 'solid', 'solid'],
    ['NPCCollider', 'solid', 'solid'],
    ['stone_WALLs-2', 'solid', 'solid'],
    ['wall02', 'solid', 'solid'],
    ['SpikeWall', 'solid', 'solid'],
    ['WallTorch', undefined, 'solid'],
    ['Firewall', undefined, 'solid'],
    ['NonSolid', undefined, 'solid'],
    ['WallSpikes', undefined, 'solid'],
    ['GoldCoins', undefined, 'sensor'],
    ['event trigger 3', undefined, 'sensor'],
    ['LAVA_POOL', undefined, 'sensor'],
    ['Waterfall', undefined, 'solid'],
    ['oneWay', 'top', 'top'],
    ['ONEWAY', 'top', 'top'],
    ['wooden one-way platforms', 'top', 'top'],
    ['JumpThrough', 'top', 'top'],
    ['OneWayDoor', undefined, 'solid'],
    ['NotOneWay', undefined, 'solid'],
    ['Platform', undefined, 'solid'],
  ])('a tile of the class %s is %s by itself, and %s in a solid layer', async (name, alone, inWalls) => {
    const tiles = tileset(`<tile id="0" type="${name}"/>`);
    expect((await kindsIn(tmx(cell('Ground'), tiles)))[0]).toBe(alone);
    expect(await kindsIn(tmx(cell('Walls'), tiles))).toEqual([inWalls]);
  });

  test.each([
    ['Coins', undefined, 'sensor'],
    ['Deep Water 2', undefined, 'sensor'],
    ['Water level ground', undefined, 'solid'],
    ['collision_events', 'solid', 'solid'],
    ['OneWayPlatforms', 'top', 'top'],
    ['collision oneway', 'top', 'top'],
    ['bg_walls', undefined, 'solid'],
    ['Backwall', undefined, 'solid'],
    ['walldecor', undefined, 'solid'],
    ['Wall shadows', undefined, 'solid'],
    ['Background collision', 'solid', 'solid'],
    ['No2 walls', 'solid', 'solid'],
  ])('in the layer %s, a plain tile is %s, and one with a shape is %s', async (name, plain, withShape) => {
    expect((await kindsIn(tmx(cell(name))))[0]).toBe(plain);
    expect(await kindsIn(tmx(cell(name), tileset(shaped)))).toEqual([withShape]);
  });

  test.each([
    ['Walls', 'Spikes', '', ['sensor']],
    ['Hazards', 'Walls', '', ['solid']],
    ['Walls', 'bg walls', '', []],
    ['G', 'Coins', 'Wall', ['solid']],
    ['G', 'OneWay', 'Wall', ['top']],
    ['OneWay', 'Solid', '', ['top']],
    ['G', 'OneWay', 'Coin', ['sensor']],
    ['G', 'Water', 'OneWay', ['top']],
  ])('in the group %s, the layer %s and the class "%s" give %j', async (outer, name, type, kinds) => {
    expect(await kindsIn(tmx(group(outer, cell(name)), tileset(`<tile id="0" type="${type}"/>`)))).toEqual(kinds);
  });

  test.each([
    ['Coins', { collides: 'True' }, ['solid']],
    ['OneWay', { collides: true }, ['top']],
    ['OneWay', { collides: 'False' }, []],
    ['Ground', { solid: true, collides: false }, ['solid']],
    ['Walls', { solid: 'maybe', solidity: false }, ['solid']],
  ])('in the layer %s, the properties %j give %j', async (name, values, kinds) => {
    expect(await kindsIn(tmx(cell(name), tileset(`<tile id="0">${properties(values)}</tile>`)))).toEqual(kinds);
  });
});

describe('walls that are art', () => {
  const idsIn = async (...parts) => (await level(tmx(...parts))).objects.map(({ id }) => id);

  test('are left out beside a collision layer, before or after it, and the warning shows the way back', async () => {
    const files = tmx(cell('Walls') + cell('Collision') + group('More walls', cell('Top')));
    const { objects, layers, warnings } = await level(files);
    expect(objects.map(({ id }) => id)).toEqual(['Collision']);
    expect(layers[0]).toEqual({ path: 'Walls', type: null, count: 1, reason: 'art beside "Collision"' });
    expect(warnings).toEqual([expect.stringContaining('"Walls"'), expect.stringContaining('"More walls/Top"')]);
    const suggested = JSON.parse(/"layers": (\{.*\})/.exec(warnings[0])[1]);
    expect(await kindsIn(files, suggested)).toEqual(['solid', 'solid']);
  });

  test('are left out beside a group or an object layer that holds the collisions', async () => {
    expect(await idsIn(cell('Walls') + group('Solids', cell('A')))).toEqual(['Solids/A']);
    expect(await idsIn(cell('Walls') + objects('<object id="1" width="1" height="1"/>', 'Colliders'))).toEqual([1]);
  });

  test.each([
    ['is empty', cell('Collision', 0)],
    ['holds only sensors', objects('<object id="1" type="event" width="1" height="1"/>', 'Collision')],
    ['holds only a point', objects('<object id="1"/>', 'Collision')],
    ['is denied', cell('No collision', 2)],
    ['is solid by its shapes alone', cell('Ground', 2)],
    ['is walls too', objects('<object id="1" width="1" height="1"/>', 'Walls 2')],
  ])('stay solid if the other layer %s', async (_, other) => {
    expect(await idsIn(cell('Walls') + other, tileset(tileWith('<object width="1" height="1"/>', 1)))).toContain(
      'Walls',
    );
  });

  test('stay solid if they are objects, or have more than their name for it', async () => {
    const stated = cell('Walls').replace('>', `>${properties({ solid: true })}`);
    const classed = cell('Wall 2').replace('name', 'class="Solid" name');
    const inner = stated + classed + objects('<object id="1"/>', 'Wall 3') + cell('Collision');
    expect(await kindsIn(tmx(inner))).toEqual(['solid', 'solid', 'solid', 'solid']);
  });

  test('are not warned of if a property has left them out', async () => {
    const stated = cell('Walls').replace('>', `>${properties({ solid: false })}`);
    expect((await level(tmx(stated + cell('Collision')))).warnings).toEqual([]);
  });

  test("keep their tiles' own shapes, and are not warned of if nothing is lost", async () => {
    const imported = await level(tmx(cell('Walls') + cell('Collision', 2), tileset(shaped)));
    expect([boxesOf(imported)[0], imported.warnings]).toEqual([[1, 2, 3, 4], []]);
  });
});

describe('a collision shape', () => {
  const shape = (attributes, values?) =>
    `<object width="4" height="4" ${attributes}>${values ? properties(values) : ''}</object>`;
  const off = shape('x="5"', { collides: false });
  const shown = (own = '') => objects(`<object id="1" gid="1">${own}</object>`);
  const classed = (name, shapes) => tileset(tileWith(shapes).replace('id="0"', `id="0" type="${name}"`));

  test.each([
    ['', shape('') + off, undefined, ['solid']],
    ['Wall', shape('') + shape('type="trigger"'), undefined, ['solid', 'sensor']],
    ['Coin', shape('') + shape('class="Solid"'), undefined, ['sensor', 'solid']],
    ['OneWay', shape('') + shape('type="Solid"'), undefined, ['top', 'solid']],
    ['Tree', shape('') + shape('type="Crown"'), { '*/Tree': 3, '*/Crown': 4 }, [3, 4]],
    ['', shape('') + off, { '*/collides=false': 4 }, [4]],
  ])('counts before its tile, in a layer as on an object: %#', async (name, shapes, layers, kinds) => {
    for (const inner of [cell('Ground'), shown()])
      expect(await kindsIn(tmx(inner, classed(name, shapes)), layers)).toEqual(kinds);
  });

  test('that says false, as all of its tile do, leaves no cell behind, and an object a sensor', async () => {
    expect(await kindsIn(tmx(cell('Walls'), tileset(tileWith(off))))).toEqual([]);
    expect(await kindsIn(tmx(shown(), tileset(tileWith(off))))).toEqual(['sensor']);
  });

  test('gives way to a property of the object that shows it', async () => {
    const tiles = tileset(tileWith(shape('', { collides: true })));
    expect(await kindsIn(tmx(shown(properties({ solid: false })), tiles))).toEqual(['sensor']);
  });
});

describe('the classes of a Tiled project', () => {
  const projectOf = (value, useAs = ['object', 'tile', 'layer']) => ({
    propertyTypes: [
      { name: 'Mood', type: 'enum', values: ['calm'] },
      { name: 'Barrel', type: 'class', useAs, members: [{ name: 'collides', type: 'bool', value }] },
    ],
  });
  const barrel = (own = '') => objects(`<object id="1" type="Barrel">${own}</object>`);

  test.each([
    ['object', tmx(barrel())],
    ['tile', tmx(cell('Ground'), tileset('<tile id="0" type="Barrel"/>'))],
    ['layer', tmx(cell('Ground').replace('name', 'class="Barrel" name'))],
    ['object', tmx(cell('Coins'), tileset(tileWith('<object type="Barrel" width="1" height="1"/>')))],
  ])('give their defaults to what they are for: %s', async (usage, files) => {
    const others = ['object', 'tile', 'layer'].filter((other) => other !== usage);
    expect(await kindsIn({ ...files, 'g.tiled-project': projectOf(true, [usage]) })).toEqual(['solid']);
    expect(await kindsIn({ ...files, 'g.tiled-project': projectOf(true, others) })).not.toContain('solid');
  });

  test("show in an object's data, and give way to its own properties and its tile's", async () => {
    const project = { 'g.tiled-project': projectOf(true) };
    const no = properties({ collides: false });
    expect((await level({ ...tmx(barrel()), ...project })).objects[0].data.properties).toEqual({ collides: true });
    expect(await kindsIn({ ...tmx(barrel(no)), ...project })).toEqual(['sensor']);
    const shown = tmx(objects('<object id="1" gid="1"/>'), tileset(`<tile id="0" type="Barrel">${no}</tile>`));
    expect(await kindsIn({ ...shown, ...project })).toEqual(['sensor']);
  });

  test.each([
    ['x/maps/g', ['x/a', 'x/maps/deeper/a', 'x/ma/a'], 0],
    ['x/g', ['a', 'x/ma/a'], 0],
    ['elsewhere/g', [], 0],
    ['x/g', ['x/h'], 1],
  ])('come from %s, and not from %j', async (used, others, warningCount) => {
    const { objects, warnings } = await level({
      'x/maps/a.tmx': tmx(barrel() + cell('Walls'))['a.tmx'],
      ...Object.fromEntries(others.map((path) => [`${path}.tiled-project`, projectOf(false)])),
      [`${used}.tiled-project`]: projectOf(true),
    });
    expect([objects[0].type, warnings.length]).toEqual(['solid', warningCount]);
  });
});
