import { expect, test } from 'vitest';
import { bitmap, crate, expectProblem, object, told, useService } from '../support/service.ts';

const service = useService();
const step = (dx, dy = 0, rest = {}) => ({ action: 'step', object: 'player', dx, dy, ...rest });
const player = object('player', 0, 0);

test('a chain of crates moves as one until the last is blocked', async () => {
  const objects = [player, crate('a', 1, 0), crate('b', 2, 0), bitmap('wall', 0, 0, ['....#'])];
  const { results, changed } = await service.move({ objects }, step(1), step(1));
  expect(told(results[0])).toEqual([
    'player push a',
    'a pushed player',
    'a move',
    'a push b',
    'b pushed a',
    'b move',
    'player move',
  ]);
  expect(results[1]).toMatchObject({ moved: false, blocked: true, jammed: ['a', 'b'], blockedBy: ['wall'] });
  expect(changed.map(({ x }) => x)).toEqual([1, 2, 3]);
});

test('a row of 20,000 crates is pushed without recursion', async () => {
  const objects = [player, ...Array.from({ length: 20_000 }, (_, id) => crate(id, id + 1, 0))];
  const { results } = await service.ask('/v1/scenes/move', { scene: { objects }, moves: [step(1)], events: false });
  expect(results[0].pushed).toHaveLength(20_000);
  expect(results[0]).not.toHaveProperty('events');
});

test('a one-way platform stops a fall but not a jump', async () => {
  const ledge = object('ledge', 0, 1, 1, 1, { sides: ['top'] });
  expect((await service.move({ objects: [player, ledge] }, step(0, 1))).results[0].blocked).toBe(true);
  expect((await service.move({ objects: [{ ...player, y: 2 }, ledge] }, step(0, -1))).results[0].blocked).toBe(false);
});

test('the bounds stop only what their type would', async () => {
  const isBlockedBy = async (type) =>
    (await service.move({ objects: [player], bounds: { right: 1, type } }, step(1))).results[0].blocked;
  expect(await Promise.all(['solid', 'pushable', 'sensor'].map(isBlockedBy))).toEqual([true, true, false]);
});

test("an object's `sides` are those of its colliders that give none", async () => {
  const colliders = [
    { width: 1, height: 1 },
    { x: 1, width: 1, height: 1, sides: ['left'] },
  ];
  const objects = [player, { id: 'ledge', x: 1, y: 0, sides: ['top'], colliders }];
  const { results } = await service.move({ objects }, step(1), step(1));
  expect(results.map(({ blocked }) => blocked)).toEqual([false, true]);
});

test('named types use their own matrix', async () => {
  const rules = {
    typeNames: ['ghost', 'wall'],
    colliderTypes: [
      ['block', 'overlap'],
      ['block', 'block'],
    ],
  };
  const objects = [{ ...player, type: 'ghost' }, object('wall', 1, 0, 1, 1, { type: 'wall' })];
  expect(told((await service.move({ objects, ...rules }, step(1))).results[0])).toContain('player overlap wall');
});

test('7 and "7" are one id, and answers spell it as the scene did', async () => {
  const data = { Nested: [null, '1.5'] };
  const answer = await service.move(
    { objects: [object(7, 0, 0, 1, 1, { data }), object('07', 5, 5)] },
    step(1, 0, { object: '7' }),
  );
  expect(answer).toMatchObject({ results: [{ object: 7 }], changed: [{ id: 7, data }] });
});

const twoTypes = (colliderTypes) => ({ objects: [player], typeNames: ['a', 'b'], colliderTypes });

test.each([
  ['duplicate_id', '/scene/objects/1/id', { objects: [object(7, 0, 0), object('7', 1, 1)] }, step(1)],
  ['unknown_object', '/moves/0/object', { objects: [] }, step(1)],
  ['unknown_type', '/scene/objects/0/type', { objects: [{ ...player, type: 'lava' }] }, step(1)],
  ['incomplete_matrix', '/scene/colliderTypes', { objects: [player], typeNames: ['a'] }, step(1)],
  ['incomplete_matrix', '/scene/colliderTypes/0', twoTypes([['block'], ['block', 'block']]), step(1)],
  ['incomplete_matrix', '/scene/colliderTypes/1', twoTypes([['block', 'block'], ['block']]), step(1)],
  ['incomplete_matrix', '/scene/colliderTypes', twoTypes([['block', 'block']]), step(1)],
  ['invalid_request', '/scene/objects/0', { objects: [{ ...player, colliders: [] }] }, step(1)],
  ['invalid_request', '/scene/objects/0/height', { objects: [{ id: 1, x: 0, y: 0, width: 1 }] }, step(1)],
  ['invalid_request', '/scene/objects/0/colliders/0', { objects: [bitmap(1, 0, 0, ['#'], { width: 1 })] }, step(1)],
  ['invalid_request', '/scene/objects', {}, step(1)],
  ['out_of_range', '/moves/0', { objects: [player] }, step(1e9)],
  ['unknown_level', '/scene/level', { level: 'cave' }, step(1)],
])('%s is refused at %s', async (code, pointer, scene, move) => {
  expectProblem(await service.post('/v1/scenes/move', { scene, moves: [move] }), code, pointer);
});
