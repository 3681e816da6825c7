import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as reference from '../reference/movement.ts';
import { asRect, coarse, fine, partOf, piecesOf } from '../reference/shapes.ts';
import { frames, games, lengths, moves, places, rects, WHOLE } from '../support/arbitraries.ts';
import { bitmap, crate, expectProblem, object, told, useService, withChanges } from '../support/service.ts';

const service = useService();
const sweep = (dx, dy, response = 'stop') => ({ action: 'sweep', object: 'ball', dx, dy, response });
const ball = object('ball', 0, 0);
const resultOf = async (scene, move) => (await service.move(scene, move)).results[0];
const PLAIN = { oneWay: false, matrix: false };

describe('with the default matrix and nothing stuck at the start', () => {
  const freeGames = (frameChoices, actions?) =>
    games(frameChoices, actions, PLAIN).map(({ frame, scene: all, moves }) => {
      const scene = reference.unstuck(all);
      return { frame, scene, moves: moves.filter((move) => scene.objects.some(({ id }) => id === move.object)) };
    });

  test('no move begins an overlap, and a returned scene is not stuck', () =>
    fc.assert(
      fc.asyncProperty(freeGames(frames), async ({ scene: start, moves }) => {
        let scene = start;
        for (const move of moves) {
          scene = withChanges(scene, (await service.move(scene, move)).changed);
          expect(scene.objects.filter((object) => !reference.isFree(scene, object))).toEqual([]);
        }
        const probes = scene.objects.map(({ id }) => ({ action: 'separate', object: id, maxDistance: 0 }));
        expect((await service.move(scene, ...probes)).results.filter(({ blocked }) => blocked)).toEqual([]);
      }),
    ));

  test('a sweep along an axis ends where steps of one unit would', () =>
    fc.assert(
      fc.asyncProperty(
        freeGames(fc.constant(WHOLE), ['sweep']),
        fc.constantFrom('dx', 'dy'),
        async ({ scene, moves }, axis) => {
          for (const { object, [axis]: length } of moves) {
            let expected = scene;
            for (let gone = 0; gone < Math.abs(length); gone++)
              expected = reference.step(expected, { object, [axis]: Math.sign(length) }).scene;
            const { changed } = await service.move(scene, { action: 'sweep', object, [axis]: length });
            expect(withChanges(scene, changed)).toEqual(expected);
          }
        },
      ),
    ));
});

describe('among walls', () => {
  const courses = frames.chain((frame) =>
    fc
      .record({
        mover: fc.record({
          x: places(frame),
          y: places(frame),
          width: lengths(frame, 1, 3),
          height: lengths(frame, 1, 3),
        }),
        walls: fc.array(rects(frame, 12), { maxLength: 20, size: 'max' }),
        sweeps: fc.array(moves(frame, ['sweep']), { minLength: 1, maxLength: 8, size: 'max' }),
      })
      .map(({ mover, walls, sweeps }) => {
        const ball = { id: 'ball', ...mover };
        const clear = walls
          .map((wall, id) => ({ id, ...wall }))
          .filter((wall) => reference.isFree({ objects: [wall] }, ball));
        return { unit: frame.unit, ball, walls: clear, sweeps: sweeps.map((move) => ({ ...move, object: 'ball' })) };
      }),
  );

  test('a sweep stops at the exact time of impact, never beyond a wall on its path', () =>
    fc.assert(
      fc.asyncProperty(courses, async ({ ball, walls, sweeps }) => {
        for (const { dx, dy } of sweeps) {
          const time = reference.timeOfImpact(
            piecesOf(ball)[0],
            walls.flatMap((wall) => reference.solidPieces(wall)),
            fine(dx),
            fine(dy),
          );
          const expected = {
            dx: coarse(partOf(fine(dx), time)),
            dy: coarse(partOf(fine(dy), time)),
            blocked: time[0] < time[1],
          };
          expect(await resultOf({ objects: [ball, ...walls] }, sweep(dx, dy))).toMatchObject(expected);
        }
      }),
    ));

  test('cutting walls into tiles, as objects or as bitmaps, changes no position', () =>
    fc.assert(
      fc.asyncProperty(courses, async ({ unit, ball, walls, sweeps }) => {
        const rowsOf = ({ width, height }) =>
          new Array(Math.round(height / unit)).fill('#'.repeat(Math.round(width / unit)));
        const bitmaps = walls.map((wall) =>
          bitmap(wall.id, wall.x, wall.y, rowsOf(wall), { cellWidth: unit, cellHeight: unit }),
        );
        const tiles = bitmaps.flatMap(piecesOf).map((piece, id) => ({ id, ...asRect(piece) }));
        const pathAmong = async (solids) =>
          (await service.move({ objects: [ball, ...solids] }, ...sweeps)).results.map(({ x, y }) => [x, y]);
        const whole = await pathAmong(walls);
        expect(await pathAmong(bitmaps)).toEqual(whole);
        expect(await pathAmong(tiles)).toEqual(whole);
      }),
    ));

  test('the fast path for plain sweeps gives the results of the general one', () =>
    fc.assert(
      fc.asyncProperty(courses, async ({ ball, walls, sweeps }) => {
        const request = { scene: { objects: [ball, ...walls] }, moves: sweeps };
        const { results, changed } = await service.ask('/v1/scenes/move', request);
        const expected = JSON.stringify({ results: results.map(({ events: _, ...rest }) => rest), changed });
        expect((await service.post('/v1/scenes/move', { ...request, events: false })).text).toBe(expected);
      }),
    ));
});

test('a fast object does not jump a thin wall', async () => {
  const result = await resultOf({ objects: [ball, object('wall', 500, -5, 0.001, 10)] }, sweep(1e6, 0));
  expect(result).toMatchObject({
    x: 499,
    blockedSides: ['right'],
    events: [{ type: 'blocked', normal: { x: -1, y: 0 } }, { normal: { x: 1, y: 0 } }, { type: 'move' }],
  });
});

test('each response does its own with the rest of the move', async () => {
  const scene = { objects: [ball], bounds: { bottom: 3 } };
  expect(await resultOf(scene, sweep(10, 5))).toMatchObject({ x: 4, y: 2, blockedSides: ['bottom'] });
  expect(await resultOf(scene, sweep(10, 5, 'slide'))).toMatchObject({ x: 10, y: 2 });
  expect(await resultOf(scene, sweep(10, 5, 'bounce'))).toMatchObject({ x: 10, y: -1 });
});

test('a chain takes up its slack', async () => {
  const { results, changed } = await service.move(
    { objects: [ball, crate('a', 3, 0), crate('b', 6, 0)], bounds: { right: 9 } },
    sweep(20, 0),
  );
  expect(changed.map(({ x }) => x)).toEqual([6, 7, 8]);
  expect(results[0]).toMatchObject({ pushed: ['a', 'b'], jammed: ['a', 'b'], blocked: true });
});

test('a diagonal move pushes a crate along one axis until it slips off', async () => {
  const { changed } = await service.move({ objects: [ball, crate('a', 1, 0)] }, sweep(4, 2));
  expect(changed).toMatchObject([
    { x: 4, y: 2 },
    { x: 3, y: 0 },
  ]);
});

test('a sensor that is passed through is entered and left', async () => {
  const result = await resultOf({ objects: [ball, object('gate', 5, 0, 1, 1, { type: 'sensor' })] }, sweep(10, 0));
  expect(told(result)).toEqual([
    'ball overlap gate',
    'gate overlapped ball',
    'ball overlapExit gate',
    'gate overlappedExit ball',
    'ball move',
  ]);
});

test('an object inside a wall can leave by the short way, but not go deeper', async () => {
  const scene = { objects: [ball, object('wall', 0.75, -5, 10, 10)] };
  expect(await resultOf(scene, sweep(-3, 0))).toMatchObject({ x: -3, blocked: false });
  expect(await resultOf(scene, sweep(3, 0))).toMatchObject({ x: 0, blocked: true });
});

test('a jump goes through a one-way platform, and the fall lands on it', async () => {
  const { results } = await service.move(
    { objects: [ball, object('ledge', -2, -3, 5, 1, { sides: ['top'] })] },
    sweep(0, -8),
    sweep(0, 20),
  );
  expect(results).toMatchObject([
    { y: -8, blocked: false },
    { y: -4, blockedSides: ['bottom'] },
  ]);
});

test('a mover without area is refused', async () => {
  const request = { scene: { objects: [object('ball', 0, 0, 0, 0)] }, moves: [sweep(1, 1)] };
  expect(expectProblem(await service.post('/v1/scenes/move', request), 'empty_mover')).toContain('ray');
});
