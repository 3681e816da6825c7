import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { reach } from '../../src/api/engine.ts';
import { Budget } from '../../src/engine/budget.ts';
import { reachInScene } from '../../src/engine/paths/reach.ts';
import { loadScene } from '../../src/engine/scene/load-scene.ts';
import { NoAnswer } from '../reference/scene.ts';
import { frames, lengths, merged, rarely, types } from '../support/arbitraries.ts';
import { bitmap, crate, expectProblem, object, rect, useService } from '../support/service.ts';
import { flood } from './flood.ts';
import { rooms, sensor, tiles } from './rooms.ts';

const service = useService();
const REACH = '/v1/scenes/reach';

const requests = (frame) =>
  merged(
    rooms(frame, 7),
    fc.record({ margin: rarely(lengths(frame, 0, 2)), types: rarely(fc.array(types, { maxLength: 2 })) }),
  );

test('it agrees with a flood that tries every position', async () => {
  const outcomes = new Set();
  const samples = frames.chain((frame) => fc.tuple(fc.constant(frame.unit), requests(frame)));
  await fc.assert(
    fc.asyncProperty(samples, async ([unit, request]) => {
      const response = await service.post(REACH, request);
      try {
        const expected = flood(request, unit, 36);
        expect(response.json).toEqual(expected);
        outcomes.add(expected.stuck ? 'stuck' : expected.enclosed ? 'enclosed' : 'leak');
      } catch (error) {
        if (!(error instanceof NoAnswer)) throw error;
        expectProblem(response, error.code, '/object');
      }
    }),
  );
  expect(outcomes).toEqual(new Set(['stuck', 'enclosed', 'leak']));
});

test('a corridor of exactly its width is open, and closed to one a millionth wider', async () => {
  const walls = tiles(['#####', '#...#', '##.##', '#...#', '#####']);
  const ask = (width) =>
    service.ask(REACH, {
      scene: { objects: [walls, object('p', 16, 16, width, 16), sensor('key', 20, 52)] },
      object: 'p',
    });
  expect(await ask(16)).toMatchObject({ extent: { x: 16, y: 16, width: 48, height: 48 }, reached: ['key'] });
  expect(await ask(16.000001)).toMatchObject({ extent: { x: 16, y: 16, width: 48, height: 16 }, reached: [] });
});

test('it gets through where two corners leave just one position', async () => {
  const corners = [object('a', 3, 0), object('b', 0, 3)];
  const scene = {
    objects: [...corners, object('p', 0, 0, 2, 2), sensor('key', 3.5, 3.5, 0)],
    bounds: { left: 0, top: 0, right: 4, bottom: 4 },
  };
  expect((await service.ask(REACH, { scene, object: 'p' })).reached).toEqual(['key']);
});

test('a mover one millionth high meets a point between two of its positions', async () => {
  const scene = { objects: [object('p', 0, 0, 2, 0.000001), object('ledge', 9, 5, 1, 1), sensor('point', 1, 5, 0)] };
  expect((await service.ask(REACH, { scene, object: 'p' })).reached).toEqual(['point']);
});

test('a point that only the seam between two of its cells can pass is not reached', async () => {
  const ask = (shape) => {
    const objects = [{ id: 'p', x: 0, y: 0, ...shape }, sensor('point', 1, 5, 0), sensor('bar', 1, 7, 0.000001)];
    return service.ask(REACH, { scene: { objects, bounds: { left: 0, right: 2 } }, object: 'p' });
  };
  expect((await ask({ width: 2, height: 1 })).reached).toEqual(['point', 'bar']);
  expect((await ask({ colliders: [{ rows: ['##'] }] })).reached).toEqual(['bar']);
});

describe('a one-way floor', () => {
  const ask = (y, floor = object('floor', 16, 40, 32, 4, { sides: ['top'] })) => {
    const room = tiles(['####', '#..#', '#..#', '#..#', '####']);
    const objects = [room, floor, object('p', 18, y, 12, 12), sensor('high', 30, 18), sensor('low', 30, 54)];
    return service.ask(REACH, { scene: { objects }, object: 'p' });
  };

  test('stops what comes from above', async () => {
    expect(await ask(20)).toMatchObject({ enclosed: true, extent: rect(16, 16, 32, 24), reached: ['high'] });
  });

  test('lets through what comes from below, though it cannot get back', async () => {
    expect(await ask(50)).toMatchObject({ extent: rect(16, 16, 32, 48), reached: ['floor', 'high', 'low'] });
  });

  test('lets go of what overlaps it, on any side', async () => {
    expect(await ask(28.000001)).toMatchObject({ stuck: false, reached: ['floor', 'high', 'low'] });
  });

  test('of tiles has a top at every row', async () => {
    const floor = bitmap('floor', 16, 36, ['#', '#'], { cellWidth: 32, cellHeight: 4, sides: ['top'] });
    expect(await ask(25, floor)).toMatchObject({ extent: rect(16, 16, 32, 24), unreached: ['walls', 'low'] });
  });
});

test('what it could push is not in its way', async () => {
  const objects = [tiles(['#####', '#...#', '#####']), object('p', 16, 16, 16, 16), crate('crate', 32, 16, 16, 16)];
  const { reached } = await service.ask(REACH, {
    scene: { objects: [...objects, sensor('key', 52, 20)] },
    object: 'p',
  });
  expect(reached).toEqual(['crate', 'key']);
});

test('a room may span the whole range', async () => {
  const scene = {
    objects: [object('p', -1e9, -1e9), sensor('key', 1e9, 1e9, 0)],
    bounds: { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 },
  };
  const extent = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };
  expect(await service.ask(REACH, { scene, object: 'p' })).toMatchObject({ extent, unreached: ['key'] });
  expect(await service.ask(REACH, { scene, object: 'p', margin: 1e9 })).toMatchObject({ extent, reached: ['key'] });
});

test('a sensor is refused, with rules that make the question a real one', async () => {
  const request = { scene: { objects: [tiles(['###', '#.#', '###']), sensor('spawn', 20, 20)] }, object: 'spawn' };
  const detail = expectProblem(await service.post(REACH, request), 'unblockable_mover', '/object');
  const rules = JSON.parse(/"rules": (\{.*\})/.exec(detail)[1]);
  expect(reach({ ...request, rules })).toMatchObject({ enclosed: true, unreached: ['walls'] });
});

test.each([
  [{ object: 'nobody' }, 'unknown_object', '/object'],
  [{ object: 'point' }, 'empty_mover', '/object'],
  [{ types: ['coin'] }, 'unknown_type', '/types/0'],
  [{ rules: { solid: { coin: 'block' } } }, 'unknown_type', '/rules/solid/coin'],
  [{ margin: -1 }, 'invalid_request', '/margin'],
])('%j is refused', async (fields, code, pointer) => {
  const scene = { objects: [object('p', 0, 0), object('point', 5, 5, 0, 0)] };
  expectProblem(await service.post(REACH, { scene, object: 'p', ...fields }), code, pointer);
});

test('bars that cross, and a mover of many rects, are held to the limit on pairs', () => {
  const bars = Array.from({ length: 12 }, (_, n) => [
    object(`h${n}`, 0, 9 * n, 120, 1),
    object(`v${n}`, 9 * n, 0, 1, 120),
  ]).flat();
  const comb = bitmap('p', -50, -50, ['#.#.#.#.#.#']);
  for (const mover of [object('p', 2, 2), comb]) {
    const ask = () => reach({ scene: { objects: [...bars, mover] }, object: 'p' }, { limits: { pairs: 100 } });
    expect(ask).toThrow(expect.objectContaining({ code: 'limit_exceeded', limit: 'pairs' }));
  }
});

test('a map of too many rects is refused before most of it is read', () => {
  const rows = Array.from({ length: 500 }, (_, row) => (row % 2 ? '#.' : '.#').repeat(250));
  const budget = new Budget({ ...DEFAULT_LIMITS, pairs: 1000 });
  const scene = loadScene({ objects: [object('p', -30, -30), tiles(rows)] }, budget, new Map());
  const loading = budget.work;
  expect(() => reachInScene(scene, { object: 'p' })).toThrow('limit "pairs"');
  expect(budget.work - loading).toBeLessThan(20_000);
});

test('more objects than the limit on results are refused, with advice that works', () => {
  const scene = { objects: [object('p', 0, 0), object('wall', 2, 0), sensor('key', 4, 0)] };
  const ask = (types) => reach({ scene, object: 'p', types }, { limits: { results: 1 } });
  expect(() => ask(undefined)).toThrow('some "types"');
  expect(ask(['sensor']).reached).toEqual(['key']);
});

test('what stops only a part of it is reached by another part', async () => {
  const colliders = [rect(0, 0, 2, 2), { ...rect(2, 0, 2, 2), type: 'sensor' }];
  const scene = { objects: [{ id: 'p', x: 0, y: 0, colliders }, object('wall', 9, 0)] };
  expect((await service.ask(REACH, { scene, object: 'p' })).reached).toEqual(['wall']);
});
