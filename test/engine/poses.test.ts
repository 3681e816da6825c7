import { expect, test } from 'vitest';
import { bitmap, expectProblem, object, told, useService } from '../support/service.ts';

const service = useService();
const rotate = (turn, rest = {}) => ({ action: 'rotate', object: 'piece', turn, ...rest });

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
