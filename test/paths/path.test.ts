import { describe, expect, test } from 'vitest';
import { path } from '../../src/api/engine.ts';
import { bitmap, crate, expectProblem, object, useService } from '../support/service.ts';
import { sensor, tiles } from './rooms.ts';

const service = useService();
const PATH = '/v1/scenes/path';
const NONE = { found: false, stuck: false, length: null, waypoints: [] };

/** The mover is "p". */
const ask = (objects, request, bounds = undefined) =>
  service.ask(PATH, { scene: { objects, bounds }, object: 'p', ...request });
const pointsOf = ({ waypoints }) => waypoints.map(({ x, y }) => [x, y]);

test('it turns at corners, at any angle', async () => {
  expect(await ask([object('p', 0, 0), object('wall', 4, -9, 1, 13)], { x: 8, y: 0 })).toEqual({
    found: true,
    stuck: false,
    length: 12,
    waypoints: [
      { x: 3, y: 4 },
      { x: 5, y: 4 },
      { x: 8, y: 0 },
    ],
  });
});

test('a corridor of exactly its width is open, and closed to one a millionth wider', async () => {
  const walls = tiles(['#####', '#...#', '##.##', '#...#', '#####']);
  const through = (width) => ask([walls, object('p', 16, 16, width, 16)], { x: 16, y: 48 });
  expect(await through(16)).toMatchObject({ length: 64, waypoints: { length: 3 } });
  expect(await through(16.000001)).toEqual(NONE);
});

test('a line that grazes corners on both sides is one leg', async () => {
  const posts = [object('a', 3, 1), object('b', 3, 5), object('c', 7, 5), object('d', 5, 7)];
  expect(pointsOf(await ask([object('p', 0, 0), ...posts], { x: 9, y: 9 }))).toEqual([[9, 9]]);
});

test('where it is already, there are no waypoints', async () => {
  const there = { found: true, stuck: false, length: 0, waypoints: [] };
  const objects = [object('p', 2, 3), object('wall', 3, 3), sensor('mist', 0, 0)];
  for (const goal of [{ x: 2, y: 3 }, { to: 'wall' }, { to: 'mist' }]) expect(await ask(objects, goal)).toEqual(there);
});

test('what it would push is in its way, unless that is excluded or the rules say otherwise', async () => {
  const objects = [object('p', 0, 0), crate('crate', 2, 0)];
  const along = (request) => ask(objects, { x: 5, y: 0, ...request }, { top: 0, bottom: 1 });
  expect(await along({})).toEqual(NONE);
  expect((await along({ exclude: ['crate', 'nobody'] })).length).toBe(5);
  expect((await along({ rules: { solid: { pushable: 'overlap' } } })).length).toBe(5);
});

test('it is stuck in a crate and past the bounds, even if it is where it should go', async () => {
  const stuck = { ...NONE, stuck: true };
  expect(await ask([object('p', 0, 0), crate('crate', 0.999999, 0)], { x: 0, y: 0 })).toEqual(stuck);
  expect(await ask([object('p', 0, 0)], { x: 5, y: 0 }, { left: 0.000001 })).toEqual(stuck);
});

test('of equally short paths it takes the same one, in whatever order the objects stand', async () => {
  const objects = [object('p', 0, 0), object('a', 3, -2, 1, 5), object('b', 6, -2, 1, 5)];
  expect(await ask(objects.toReversed(), { x: 9, y: 0 })).toEqual(await ask(objects, { x: 9, y: 0 }));
});

describe('going to an object', () => {
  const endAt = async (target, request = {}) =>
    pointsOf(await ask([object('p', 0, 0, 2, 2), target], { to: 'it', ...request })).at(-1);

  test('ends touching what is in the way, and a millionth inside anything else', async () => {
    expect(await endAt(object('it', 9, 0))).toEqual([7, 0]);
    expect(await endAt(object('it', 9, 0, 1, 1, { sides: ['top'] }))).toEqual([7, 0]);
    expect(await endAt(sensor('it', 9, 0))).toEqual([7.000001, 0]);
    expect(await endAt(object('it', 9, 1, 0, 0))).toEqual([7.000001, 0]);
    expect(await endAt(object('it', 9, 0), { exclude: ['it'] })).toEqual([7.000001, 0]);
  });

  test('ends at the nearest filled cell of its active colliders', async () => {
    const colliders = [{ rows: ['#..........#'] }, { x: 2, width: 1, height: 1, active: false }];
    expect(await endAt({ id: 'it', x: -6, y: 0, colliders })).toEqual([3, 0]);
    expect(await ask([object('p', 0, 0), object('it', 5, 0, 1, 1, { active: false })], { to: 'it' })).toEqual(NONE);
  });

  test('does not count a point on the seam between two cells of the mover', async () => {
    const objects = [bitmap('p', 0, 0, ['##']), sensor('point', 1, 5, 0)];
    expect(await ask(objects, { to: 'point' }, { left: 0, right: 2 })).toEqual(NONE);
  });
});

describe('a one-way floor', () => {
  const floor = object('floor', -4, 5, 20, 1, { sides: ['top'] });

  test('is passed from below, and is gone round from above, turning a millionth past its end', async () => {
    expect(pointsOf(await ask([object('p', 0, 8), floor], { x: 0, y: 0 }))).toEqual([[0, 0]]);
    expect(pointsOf(await ask([object('p', 0, 0), floor], { x: 0, y: 8 }))).toEqual([
      [-5, 4],
      [-5, 4.000001],
      [0, 8],
    ]);
  });

  test('stops each cell of a mover that has not yet entered it', async () => {
    const down = (mover) => ask([mover, floor], { x: 0, y: 8 }, { left: 0, right: 1 });
    expect((await down(object('p', 0, 3.5, 1, 2))).length).toBe(4.5);
    expect(await down(bitmap('p', 0, 3.5, ['#', '#']))).toEqual(NONE);
  });
});

describe('the search', () => {
  test('finds a detour that is far longer than the straight line', async () => {
    const wall = object('wall', 1, -3e6, 1, 5e6);
    expect(await ask([object('p', 0, 0), wall], { x: 2, y: 0 })).toMatchObject({ length: 4_000_002 });
  });

  test('prefers a far way round to a longer one that winds nearby', async () => {
    const teeth = Array.from({ length: 9 }, (_, n) => object(n, 2 + 2 * n, n % 2 ? -7 : -5, 1, 13));
    const sides = [object('roof', 1, -7, 19, 0.5), object('floor', 1, 7.5, 19, 0.5)];
    const posts = [object('up', 10, -24, 1, 17), object('down', 10, 8, 1, 30)];
    const objects = [object('p', 0, 0), ...teeth, ...sides, ...posts];
    expect(pointsOf(await ask(objects, { x: 20, y: 0 }))).toContainEqual([9, -25]);
  });

  test('finds the far way into a shaft whose only entrance is one-way', async () => {
    const shaft = [object('left', -2, 2, 1, 99), object('right', 2, 2, 1, 99), object('lid', -2, 2, 5, 1)];
    const floor = object('floor', -1, 5, 3, 0.5, { sides: ['top'] });
    const answer = await ask([object('p', 0, 0), ...shaft, floor], { x: 0, y: 3 });
    expect(pointsOf(answer).at(-1)).toEqual([0, 3]);
  });

  test('goes to a far part of an object whose near part is shut in', async () => {
    const colliders = [0, 90].map((x) => ({ x, width: 1, height: 1, type: 'sensor' }));
    const objects = [
      object('p', 0, 0),
      bitmap('cage', -4, -1, ['###', '#.#', '###']),
      { id: 'it', x: -3, y: 0, colliders },
    ];
    expect(pointsOf(await ask(objects, { to: 'it' }))).toEqual([[86.000001, 0]]);
  });

  test('ends where both sides of a wall go on without end', async () => {
    const objects = [object('p', 0, 0), object('wall', 3, 0, 1, 5)];
    expect(await ask(objects, { x: 6, y: 0 }, { top: 0, bottom: 5 })).toEqual(NONE);
  });

  test('crosses the whole range, and does not leave it', async () => {
    const across = (height) =>
      ask([object('p', -9e8, 0), object('wall', 0, -1e9, 1, 1e9), object('more', 0, 0, 1, height)], { x: 9e8, y: 0 });
    expect(pointsOf(await across(1e9 - 1))).toEqual([
      [-1, 1e9 - 1],
      [1, 1e9 - 1],
      [9e8, 0],
    ]);
    expect(await across(1e9 - 0.5)).toEqual(NONE);
  });
});

describe('in a level of far more rects than the limit', () => {
  const pillars = Array.from({ length: 400 }, (_, row) => (row % 2 ? '..' : '.#').repeat(200));
  const cell = bitmap('cell', 210, 200, ['###', '#.#', '###']);
  const levels = [{ name: 'hall', scene: { objects: [bitmap('pillars', 0, 0, pillars), cell] } }];
  const walk = ([x, y], [toX, toY]) => {
    const scene = { level: 'hall', objects: [object('p', x, y)] };
    return path({ scene, object: 'p', x: toX, y: toY }, { levels, limits: { pairs: 2000 } });
  };

  test('a short path maps only its surroundings', () => {
    expect(walk([200, 200], [204, 206]).length).toBe(10);
  });

  test('so does none, out of a closed room, into one, or into a wall', () => {
    expect(walk([211, 201], [200, 200])).toEqual(NONE);
    expect(walk([200, 200], [211, 201])).toEqual(NONE);
    expect(walk([200, 200], [205, 200])).toEqual(NONE);
  });

  test('a search counts only what it still holds against the limit', () => {
    const scene = {
      objects: [
        bitmap(
          'pillars',
          0,
          0,
          pillars.slice(0, 30).map((row) => row.slice(0, 30)),
        ),
        object('p', 0, 0),
      ],
    };
    expect(path({ scene, object: 'p', x: 28, y: 28 }, { limits: { pairs: 30_000 } }).length).toBe(56);
  });

  test('a long one is refused', () => {
    expect(() => walk([0, 0], [398, 398])).toThrow(expect.objectContaining({ code: 'limit_exceeded', limit: 'pairs' }));
  });
});

test.each([
  [{}, 'invalid_request', '/x'],
  [{ x: 1 }, 'invalid_request', '/y'],
  [{ to: 'coin', y: 1 }, 'invalid_request', '/to'],
  [{ to: 'p' }, 'invalid_request', '/to'],
  [{ to: 'cloud' }, 'invalid_request', '/to'],
  [{ to: 'nobody' }, 'unknown_object', '/to'],
  [{ x: 1e9, y: 0 }, 'out_of_range', '/x'],
  [{ x: 0, y: 1e9 }, 'out_of_range', '/y'],
  [{ object: 'point', to: 'p' }, 'empty_mover', '/object'],
  [{ object: 'coin', to: 'p' }, 'unblockable_mover', '/object'],
])('%j is refused', async (fields, code, pointer) => {
  const cloud = object('cloud', 0, 0, 1, 1, { layer: 'sky' });
  const scene = { objects: [object('p', 0, 0), sensor('coin', 3, 3), object('point', 5, 5, 0, 0), cloud] };
  expectProblem(await service.post(PATH, { scene, object: 'p', ...fields }), code, pointer);
});

test('a mover that can only push has something in its way', async () => {
  const objects = [sensor('p', 0, 0, 1), crate('crate', 1, 0)];
  const { length } = await ask(objects, { x: 2, y: 0, rules: { sensor: { pushable: 'push' } } });
  expect(length).toBe(4);
});

test('more waypoints than the limit on results are refused, with advice that works', () => {
  const scene = { objects: [object('p', 0, 0), object('wall', 4, -9, 1, 13)] };
  const to = (x, y) => path({ scene, object: 'p', x, y }, { limits: { results: 2 } });
  expect(() => to(8, 0)).toThrow('a nearer place first');
  expect(to(5, 4).found).toBe(true);
});
