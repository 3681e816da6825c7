import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { piecesOf } from '../reference/objects.ts';
import { move } from '../reference/run.ts';
import { asRect } from '../reference/shapes.ts';
import { frames, lengths, places, rects, WHOLE } from '../support/arbitraries.ts';
import { commands } from '../support/commands.ts';
import { games, isStuck, MOVES, unstuck } from '../support/games.ts';
import { bitmap, crate, expectProblem, object, told, useService, withChanges } from '../support/service.ts';

const service = useService();
const sweep = (dx, dy, response = 'stop') => ({ action: 'sweep', object: 'ball', dx, dy, response });
const ball = object('ball', 0, 0);
const resultOf = async (scene, one) => (await service.move(scene, one)).results[0];
const FREE = { plain: true, prepare: unstuck };

describe('with the default matrix and nothing stuck at the start', () => {
  test('no move begins an overlap, and a returned scene is not stuck', () =>
    fc.assert(
      fc.asyncProperty(games(MOVES, FREE), async ({ scene: start, commands }) => {
        let scene = start;
        for (const command of commands) {
          const { changed } = await service.move(scene, command);
          scene = withChanges(scene, changed);
          expect(changed.filter((object) => isStuck(scene, object))).toEqual([]);
        }
        const probes = scene.objects.map(({ id }) => ({ action: 'separate', object: id, maxDistance: 0 }));
        expect((await service.move(scene, ...probes)).results.filter(({ blocked }) => blocked)).toEqual([]);
      }),
    ));

  test('a sweep along an axis ends where steps of one unit would', () =>
    fc.assert(
      fc.asyncProperty(
        games(['sweep'], { ...FREE, frame: fc.constant(WHOLE) }),
        fc.constantFrom('dx', 'dy'),
        async ({ scene, commands }, axis) => {
          for (const { object, [axis]: length } of commands) {
            const moves = new Array(Math.abs(length)).fill({ action: 'step', object, [axis]: Math.sign(length) });
            const { changed } = await service.move(scene, { action: 'sweep', object, [axis]: length });
            expect(changed).toEqual(move({ scene, moves }).changed);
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
        sweeps: fc.array(commands(frame, ['sweep'], { plain: true }), {
          minLength: 1,
          maxLength: 8,
          size: 'max',
        }),
      })
      .map(({ mover, walls, sweeps }) => {
        const ball = { id: 'ball', ...mover };
        const clear = walls
          .map((wall, id) => ({ id, ...wall }))
          .filter((wall) => !isStuck({ objects: [wall, ball] }, ball));
        return { unit: frame.unit, ball, walls: clear, sweeps: sweeps.map((one) => ({ ...one, object: 'ball' })) };
      }),
  );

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
});

test('a block names the lowest collider that met the wall, even by less than a millionth', async () => {
  const colliders = [0, 1].map((y) => ({ x: 0, y, width: 1, height: 1 }));
  const scene = { objects: [{ id: 'ball', x: 0, y: 0, colliders }, object('wall', 2, 1)] };
  const moves = [sweep(2, 0.000001)];
  for (const { results } of [await service.move(scene, ...moves), move({ scene, moves })])
    expect(results[0].events[0]).toMatchObject({ type: 'blocked', collider: 0, other: 'wall' });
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

test('what gives way on both axes at once is pushed along x', async () => {
  const { changed } = await service.move({ objects: [ball, crate('beside', 1, 0), crate('below', 0, 1)] }, sweep(1, 1));
  expect(changed).toMatchObject([
    { id: 'ball', x: 1, y: 1 },
    { id: 'beside', x: 2, y: 0 },
  ]);
});

test('a mover that a crate has hooked takes the rest in two legs', async () => {
  const hook = { ...bitmap('hook', 0, 0, ['.#', '##']), type: 'pushable' };
  const { events } = await resultOf({ objects: [ball, hook, object('post', 3, 4)] }, sweep(6, 6));
  expect(events.filter(({ type }) => type === 'move' || type === 'block')).toMatchObject([
    { object: 'hook', dx: 6, dy: 6 },
    { object: 'ball', dx: 6, dy: 6 },
  ]);
});

test('a one-way corner resists on the other axis if only that one counts', async () => {
  const result = await resultOf({ objects: [ball, object('door', 2, 2, 1, 1, { sides: ['left'] })] }, sweep(3, 3));
  expect(result).toMatchObject({ x: 1, y: 1, blockedSides: ['right'] });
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

test('a pushed crate enters a sensor too', async () => {
  const objects = [ball, crate('box', 1, 0, 4, 1), object('plate', 6, 0, 1, 1, { type: 'sensor' })];
  expect(told(await resultOf({ objects }, sweep(2, 0)))).toContain('box overlap plate');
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
