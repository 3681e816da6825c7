import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as reference from '../reference/movement.ts';
import { fine, piecesOf } from '../reference/shapes.ts';
import { frames, games, WHOLE } from '../support/arbitraries.ts';
import { bitmap, expectProblem, object, told, useService } from '../support/service.ts';

const service = useService();
const rotate = (turn, rest = {}) => ({ action: 'rotate', object: 'piece', turn, ...rest });
const outline = (shape) =>
  piecesOf(shape)
    .map(({ l, t, r, b }) => [l, t, r, b].join())
    .sort();

test('a rotation takes the first free pose of the reference', () =>
  fc.assert(
    fc.asyncProperty(games(frames, ['rotate']), async ({ scene, moves: [move] }) => {
      const { results, changed } = await service.move(scene, { ...move, dryRun: false });
      const pose = reference.turned(scene.objects[move.object], move);
      const kick = [{ dx: 0, dy: 0 }, ...move.kicks].find(({ dx, dy }) =>
        reference.isFree(scene, pose, fine(dx), fine(dy)),
      );
      expect(results[0]).toMatchObject({ blocked: !kick, moved: !!kick });
      expect(changed.map(outline)).toEqual(
        kick ? [outline(reference.movedBy(pose, fine(kick.dx), fine(kick.dy)))] : [],
      );
    }),
  ));

test('separate finds the nearest free position of the reference', () =>
  fc.assert(
    fc.asyncProperty(
      games(fc.constant(WHOLE), ['separate']),
      async ({ scene, moves: [{ object, maxDistance = 7 }] }) => {
        const [result] = (await service.move(scene, { action: 'separate', object, maxDistance })).results;
        const free = reference.nearestFreeShift(scene, scene.objects[object], maxDistance);
        expect(result).toMatchObject({ blocked: !free, dx: free?.dx ?? 0, dy: free?.dy ?? 0 });
      },
    ),
  ));

test('a bitmap turns about its centre and keeps its characters', async () => {
  const { changed } = await service.move({ objects: [bitmap('piece', 0, 0, ['.A.', 'B🧱D', '...'])] }, rotate('cw'));
  expect(changed[0].colliders[0]).toMatchObject({ x: 0, y: 0, rows: ['.B.', '.🧱A', '.D.'] });
});

test('one-way sides turn with their collider', async () => {
  const { changed } = await service.move({ objects: [object('piece', 0, 0, 4, 2, { sides: ['top'] })] }, rotate('cw'));
  expect(changed).toEqual([
    { id: 'piece', x: 0, y: 0, colliders: [{ x: 1, y: -1, width: 2, height: 4, sides: ['right'] }] },
  ]);
});

test('a turn against a wall is kicked away from it, or blocked', async () => {
  const scene = { objects: [object('piece', 0, 0, 1, 3)], bounds: { left: 0 } };
  const { results } = await service.move(scene, rotate('ccw'), rotate('ccw', { kicks: [{ dx: -1 }, { dx: 1 }] }));
  expect(told(results[0])).toEqual(['piece blocked left']);
  expect(results[1]).toMatchObject({ moved: true, dx: 1 });
});

test('several colliders need a pivot', async () => {
  const piece = {
    id: 'piece',
    x: 0,
    y: 0,
    colliders: [
      { width: 1, height: 1 },
      { x: 1, width: 1, height: 1 },
    ],
  };
  expectProblem(
    await service.post('/v1/scenes/move', { scene: { objects: [piece] }, moves: [rotate('cw')] }),
    'pivot_required',
    '/moves/0/pivot',
  );
});

test('separate with no distance says what an object is stuck in', async () => {
  const objects = [object('piece', 1, 1), object('wall', 0, 0, 3, 3)];
  const { results } = await service.move(
    { objects },
    { action: 'separate', object: 'piece', maxDistance: 0 },
    { action: 'separate', object: 'piece' },
  );
  expect(results).toMatchObject([
    { blocked: true, blockedBy: ['wall'] },
    { blocked: false, dx: 0, dy: -2 },
  ]);
});
