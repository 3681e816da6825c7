import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csv, layer, map, objects, properties } from '../levels/tiled-files.ts';
import { bitmap, crate, object } from '../support/service.ts';
import { drawn, messagesOf, verdictOn } from './support.ts';

const corridor = (row, more?) => drawn(['#'.repeat(row.length), row, '#'.repeat(row.length)], more);
const ROOM = ['#####', '#...#', '#...#', '#...#', '#####'];
const point = (name, x, y) => `<object id="9" name="${name}" x="${x}" y="${y}"><point/></object>`;

const ring = bitmap('ring', 0, 0, ['#######', '#.....#', '#######']);
const hero = object('hero', 1, 1);
const coin = object('coin', 5, 1, 1, 1, { type: 'sensor' });

test('a closed level in which all can be reached passes', async () => {
  expect(await verdictOn(corridor('#P.c#'))).toEqual({
    file: 'a.tmx',
    passed: true,
    faults: [],
    player: { id: 1, name: 'Player', x: 10, y: 10, width: 10, height: 10 },
    reached: [2],
    opened: [],
    warnings: [],
  });
});

test('on any grid, the verdict is that of a flood fill which opens the doors once it has a key', async () => {
  const cell = fc.constantFrom(...'.......###cckD');
  const edge = fc.constantFrom(...'#'.repeat(15), '.');
  const row = (inner) => fc.tuple(edge, ...Array(5).fill(inner), edge).map((cells) => cells.join(''));
  const grids = fc.tuple(row(edge), row(cell), row(cell), row(cell), row(edge));
  await fc.assert(
    fc.asyncProperty(grids, async (given) => {
      // Beside the random part stand a key and a door that nothing gets to, so that --opens always names something.
      const rows = given.map((text, y) => (y === 2 ? `${text.slice(0, 3)}P${text.slice(4)}#k#D#` : `${text}#####`));
      const flood = (blocking) => {
        const seen = new Set(['3,2']);
        for (const place of seen) {
          const [x, y] = place.split(',').map(Number);
          for (const [toX, toY] of [
            [x - 1, y],
            [x + 1, y],
            [x, y - 1],
            [x, y + 1],
          ])
            if (toX >= -1 && toX <= 12 && toY >= -1 && toY <= 5 && !blocking.includes(rows[toY]?.[toX] ?? '.'))
              seen.add(`${toX},${toY}`);
        }
        return seen;
      };
      const placesOf = (marks) =>
        rows.flatMap((text, y) => [...text].flatMap((mark, x) => (marks.includes(mark) ? [`${x},${y}`] : [])));
      const shut = flood('#D');
      const seen = placesOf('k').some((place) => shut.has(place)) ? flood('#') : shut;
      const { faults } = await verdictOn(drawn(rows), '--opens key=door');
      expect(faults.map(({ code, object }) => (object ? `${object.x / 10},${object.y / 10}` : code))).toEqual([
        ...(seen.has('-1,-1') ? ['leak'] : []),
        ...placesOf('ck').filter((place) => !seen.has(place)),
      ]);
      // All along a way out, each corner of the player is in a cell that the flood got to.
      const way = faults[0].way ?? [];
      const cellsAt = (x, y) =>
        [-4.9, 4.9].flatMap((dx) =>
          [-4.9, 4.9].map((dy) => `${Math.floor((x + dx) / 10)},${Math.floor((y + dy) / 10)}`),
        );
      const passed = way.slice(1).flatMap((to, leg) => {
        const along = (axis, share) => way[leg][axis] + share * (to[axis] - way[leg][axis]);
        return Array.from({ length: 21 }, (_, at) => cellsAt(along('x', at / 20), along('y', at / 20))).flat();
      });
      expect(passed.filter((place) => !seen.has(place))).toEqual([]);
    }),
  );
});

describe('what is solid', () => {
  test.each([
    ['a solid player', `<object id="1" name="hero" width="5" height="5">${properties({ solid: true })}</object>`, ''],
    ['a wall without area', '<object id="1" name="hero" width="5" height="5"/><object id="2" type="Wall"/>', ''],
    ['a door', '<object id="1" name="hero" width="5" height="5"/><object id="2" width="1" height="1"/>', '--opens 1=2'],
  ])('is not just %s', async (_, things, args) => {
    const { faults, warnings } = await verdictOn(map(layer(csv(1), 1, 1, 'Ground') + objects(things)), args);
    expect(faults).toMatchObject([
      { code: 'nothing_solid', hint: expect.stringMatching(/--layer.*"Ground", "Things"/) },
    ]);
    expect(warnings).toEqual([]);
  });

  test('can be picked with --layer', async () => {
    const level = corridor('#P.c#').replace('Walls', 'Ground');
    expect(await verdictOn(level, '--layer Ground=solid --layer Things=sensor')).toMatchObject({ reached: [2] });
  });

  test("includes a scene's own types that block", async () => {
    const rock = { extraTypes: ['rock'], rules: { solid: { rock: 'block' } } };
    const objects = [{ ...ring, type: 'rock' }, hero, { ...coin, x: 6 }];
    expect(messagesOf(await verdictOn({ ...rock, objects }))).toEqual([
      '"coin" at (6, 1) is out of reach, inside a wall.',
    ]);
  });

  test('includes a one-way wall from its listed side, but not what can be pushed', async () => {
    const passes = async (between) => (await verdictOn({ objects: [ring, hero, between, coin] })).passed;
    expect(await passes(object('flap', 3, 1, 1, 1, { sides: ['left'] }))).toBe(false);
    expect(await passes(object('flap', 3, 1, 1, 1, { sides: ['right'] }))).toBe(true);
    expect(await passes(crate('crate', 3, 1))).toBe(true);
  });
});

describe('the spawn', () => {
  const square = (id, attributes) => `<object id="${id}" ${attributes} x="10" y="10" width="5" height="5"/>`;
  const candidates = square(1, 'name="SPAWN"') + square(2, 'type="Hero"') + square(3, 'name="Zoë" type="Knight"');

  test.each([
    ['', 2],
    ['--player spawn', 1],
    ['--player knight', 3],
    [`--player ${'Zoë'.normalize('NFD')}`, 3],
    ['--player 3', 3],
  ])('is found by name, class or id: "%s"', async (args, id) => {
    expect(await verdictOn(drawn(ROOM, candidates), args)).toMatchObject({ passed: true, player: { id } });
  });

  test.each([
    ['', '"player", "hero" or "spawn"'],
    ['--player Bob', '"Bob"'],
  ])('may be missing, and then the hint lists what there is: "%s"', async (args, called) => {
    expect((await verdictOn(corridor('#cck#'), args)).faults).toEqual([
      {
        code: 'no_spawn',
        message: `There is no spawn: no object is called ${called}.`,
        hint: 'Name it with --player NAME. The level has "coin", "key".',
      },
    ]);
  });

  test('needs --size if it is a point', async () => {
    expect((await verdictOn(drawn(ROOM, point('spawn', 25, 25.126)))).faults).toMatchObject([
      {
        code: 'no_size',
        message: 'The spawn "spawn" (id 9) at (25, 25.13) has no size.',
        hint: expect.stringContaining('--size'),
      },
    ]);
  });

  test.each([
    ['middle', [25, 25], { x: 22, y: 21 }],
    ['feet', [25, 40], { x: 22, y: 32 }],
    ['top-left corner', [10, 10], { x: 10, y: 10 }],
  ])('has the %s of the player on it, if that is the first to fit', async (_, [x, y], start) => {
    expect(await verdictOn(drawn(ROOM, point('spawn', x, y)), '--size 6x8')).toMatchObject({
      passed: true,
      player: { ...start, width: 6, height: 8 },
    });
  });

  test('takes the size of --size, which decides what the player fits through', async () => {
    const level = drawn(['######', '#...##', '#.P.c#', '#...##', '######']);
    expect(await verdictOn(level, '--size 4X10')).toMatchObject({ passed: true });
    expect(await verdictOn(level, '--size 4x10.5')).toMatchObject({ faults: [{ object: { name: 'coin' } }] });
  });

  test('in a wall is the only fault, and names the wall', async () => {
    expect(await verdictOn(drawn(['###c'], point('hero', 15, 5)), '--size 4x4')).toMatchObject({
      faults: [{ code: 'stuck', message: 'The player "hero" (id 9) at (13, 3) starts inside "Walls".' }],
    });
  });

  test('may lie outside the bounds', async () => {
    expect(messagesOf(await verdictOn(drawn(['#'], point('hero', 50, 5)), '--size 4x4 --bounds'))).toEqual([
      'The player "hero" (id 9) at (48, 3) starts outside the bounds.',
    ]);
  });

  test('is made solid and active in all its colliders', async () => {
    const ghost = { id: 'hero', x: 1, y: 1, active: false, colliders: [{ width: 1, height: 1, type: 'sensor' }] };
    expect(await verdictOn({ objects: [ring, ghost, coin] })).toMatchObject({ passed: true, reached: ['coin'] });
  });
});

describe('a leak', () => {
  const LEAKY = ['#######', '#P#...#', '#...#.#', '#####.#'];

  test('is reported with its place and the turns before it, and --bounds closes it', async () => {
    expect((await verdictOn(drawn(LEAKY))).faults).toMatchObject([
      {
        code: 'leak',
        message: 'The level leaks: the player can leave it at (55, 35), by way of (35, 25), (35, 15), (55, 15).',
        hint: 'If the game keeps the player inside the map, give --bounds.',
      },
    ]);
    expect(await verdictOn(drawn(LEAKY), '--bounds')).toMatchObject({ passed: true });
  });

  test('has only the last turns of a long way', async () => {
    const level = drawn(['#########', '#P#...#..', '#...#...#', '#########']);
    expect(messagesOf(await verdictOn(level))[0]).toMatch(
      /at \(85, 15\), by way of \(55, 25\), \(75, 25\), \(75, 15\)/,
    );
  });

  test.each([
    [['###', '.P#', '###'], '(5, 15)'],
    [['###', '#P.', '###'], '(25, 15)'],
    [['#.#', '#P#', '###'], '(15, 5)'],
    [['###', '#P#', '#.#'], '(15, 25)'],
  ])('may be on any side: %j', async (rows, place) => {
    expect(messagesOf(await verdictOn(drawn(rows)))).toEqual([`The level leaks: the player can leave it at ${place}.`]);
  });

  test('may lie behind a door that opens, or a crate', async () => {
    const leak = ['The level leaks: the player can leave it at (45, 15).'];
    expect(messagesOf(await verdictOn(corridor('#PkD.'), '--opens key=door'))).toEqual(leak);
    const level = corridor('#P.D.');
    expect(messagesOf(await verdictOn(level, '--layer Walls=solid --layer Things=pushable'))).toEqual(leak);
  });

  test.each([
    ['a one-way wall', { objects: [object('flap', 1, 1, 1, 1, { sides: ['right'] })] }],
    ['the bounds', { objects: [], bounds: { left: -1, top: 0, bottom: 4 } }],
  ])('is not the nearer hole, if that is shut by %s', async (_, scene) => {
    const objects = [
      bitmap('walls', 0, 0, ['########', '.....###', '####', '########']),
      object('hero', 2, 1),
      ...scene.objects,
    ];
    expect((await verdictOn({ ...scene, objects })).faults[0].way.at(-1)).toEqual({ x: 7.5, y: 2.5 });
  });

  test("is found on the player's layer", async () => {
    const objects = [bitmap('walls', 0, 0, ['###', '#..', '###']), hero].map((each) => ({ ...each, layer: 2 }));
    expect(messagesOf(await verdictOn({ objects }))).toEqual([
      'The level leaks: the player can leave it at (2.5, 1.5).',
    ]);
  });
});

describe('a sensor out of reach', () => {
  test('is named with its place', async () => {
    expect(await verdictOn(corridor('#Pk#c#'))).toMatchObject({
      passed: false,
      reached: [2],
      faults: [
        {
          code: 'out_of_reach',
          message: '"coin" (id 3) at (40, 10) is out of reach.',
          hint: expect.stringContaining('--opens KEY=DOOR'),
          object: { id: 3, x: 40, y: 10, width: 10, height: 10 },
        },
      ],
    });
  });

  test('inside a wall needs a --margin that gets to it', async () => {
    const level = corridor('#P#', '<object id="9" name="switch" x="23" y="12" width="4" height="4"/>');
    expect((await verdictOn(level, '--margin 3')).faults).toMatchObject([
      { message: expect.stringContaining('inside a wall'), hint: expect.stringContaining('--margin') },
    ]);
    expect(await verdictOn(level, '--margin 3.5')).toMatchObject({ passed: true });
  });

  test('on another layer is not checked, with a warning', async () => {
    expect(await verdictOn({ objects: [ring, hero, coin, { ...coin, id: 'far', layer: 1 }] })).toMatchObject({
      passed: true,
      reached: ['coin'],
      warnings: ["Sensors at another depth than the player's are not checked: 1."],
    });
  });
});

describe('a door', () => {
  test('that was imported as a sensor blocks, so a key behind it is a fault', async () => {
    expect(await verdictOn(corridor('#PDk#'))).toMatchObject({ passed: true });
    expect((await verdictOn(corridor('#PDk#'), '--opens key=door')).faults).toMatchObject([
      { object: { name: 'key' }, hint: expect.stringContaining('No key is reached for "door" (id 2) at (20, 10)') },
    ]);
  });

  test('opens the way to the key of the next, in any order of the flags', async () => {
    const args = '--opens lever=gate --opens key=door';
    expect(await verdictOn(corridor('#PkDKGc#'), args)).toMatchObject({ passed: true, opened: [3, 5] });
    expect((await verdictOn(corridor('#PkDGKc#'), args)).faults[0].hint).toMatch(/reached for "gate" [^"]*$/);
  });

  test('needs only one of its keys', async () => {
    expect(await verdictOn(corridor('#PKDk#'), '--opens key=door --opens lever=door')).toMatchObject({ passed: true });
  });

  test('opens for a key that only the margin gets to', async () => {
    const level = corridor('#PDc#', '<object id="9" name="switch" x="12" y="2" width="4" height="6"/>');
    expect(await verdictOn(level, '--opens switch=door --margin 3')).toMatchObject({ passed: true });
  });

  test('opens for a key of any type', async () => {
    const objects = [ring, hero, crate('key', 2, 1), object('door', 3, 1), coin];
    expect(await verdictOn({ objects }, '--opens key=door')).toMatchObject({ passed: true, opened: ['door'] });
  });

  test('that is open is no wall around a sensor', async () => {
    const level = corridor('#Pk#D#', '<object id="9" name="gem" x="42" y="12" width="4" height="4"/>');
    expect(messagesOf(await verdictOn(level, '--opens key=door'))).toEqual([
      '"gem" (id 9) at (42, 12) is out of reach.',
    ]);
  });

  test('is never the player, though it has the same name', async () => {
    const args = '--player 1 --opens key=door';
    expect(await verdictOn(corridor('#DkDc#'), args)).toMatchObject({ passed: true, opened: [3] });
  });

  test('blocks on all sides', async () => {
    const doors = [
      object('door', 3, 1, 1, 1, { sides: ['top'] }),
      { id: 'door', x: 3, y: 1, colliders: [{ width: 1, height: 1, sides: ['top'] }] },
    ];
    for (const door of doors)
      expect(await verdictOn({ objects: [ring, hero, door, coin] }, '--opens coin=door')).toMatchObject({
        reached: [],
      });
  });

  test('without a size is a fault, since it could not block', async () => {
    expect(messagesOf(await verdictOn(corridor('#Pk#', point('hatch', 15, 15)), '--opens key=hatch'))).toEqual([
      'The door "hatch" (id 9) at (15, 15) has no size, so it cannot block.',
    ]);
  });
});
