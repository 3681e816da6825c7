import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reach } from '../../src/api/engine.ts';
import { NoAnswer } from '../reference/scene.ts';
import { frames, lengths, merged, rarely, types } from '../support/arbitraries.ts';
import { bitmap, expectProblem, object, serviceWith, useService } from '../support/service.ts';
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
  [{ exclude: ['nobody'] }, 'unknown_object', '/exclude/0'],
  [{ types: ['coin'] }, 'unknown_type', '/types/0'],
  [{ rules: { solid: { coin: 'block' } } }, 'unknown_type', '/rules/solid/coin'],
  [{ margin: -1 }, 'invalid_request', '/margin'],
])('%j is refused', async (fields, code, pointer) => {
  const scene = { objects: [object('p', 0, 0), object('point', 5, 5, 0, 0)] };
  expectProblem(await service.post(REACH, { scene, object: 'p', ...fields }), code, pointer);
});

test('bars that cross, and a mover of many rects, are held to the limit on pairs', async () => {
  const { post } = await serviceWith({ HITBOX_MAX_PAIRS: '100' });
  const bars = Array.from({ length: 12 }, (_, n) => [
    object(`h${n}`, 0, 9 * n, 120, 1),
    object(`v${n}`, 9 * n, 0, 1, 120),
  ]).flat();
  const comb = bitmap('p', -50, -50, ['#.#.#.#.#.#']);
  for (const mover of [object('p', 2, 2), comb]) {
    const { json } = await post(REACH, { scene: { objects: [...bars, mover] }, object: 'p' });
    expect(json).toMatchObject({ code: 'limit_exceeded', limit: 'pairs' });
  }
});
