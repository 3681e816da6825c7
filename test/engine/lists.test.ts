// What a move tells when it is asked to: contacts, overlaps, cells, the kick and the heading.
import { expect, test } from 'vitest';
import { bitmap, crate, object, useService } from '../support/service.ts';

const service = useService();
const hero = object('hero', 0, 0, 2, 2);
const sweep = (dx, dy, rest = {}) => ({ action: 'sweep', object: 'hero', dx, dy, ...rest });
const resultOf = async (others, move, bounds?) =>
  (await service.move({ objects: [hero, ...others], bounds }, move)).results[0];

test('what is not asked for is not told', async () => {
  const result = await resultOf([bitmap('floor', 0, 3, ['##'])], sweep(0, 5));
  expect(JSON.stringify(result)).not.toMatch(/contacts|overlaps|cells|heading|kick|carried/);
});

test('a slide off the end of a floor was stopped below, but does not stand', async () => {
  const result = await resultOf([object('floor', 0, 2, 3, 1)], sweep(5, 1, { response: 'slide', contacts: true }));
  expect(result).toMatchObject({ blockedSides: ['bottom'], contacts: [] });
});

test('an exact landing was not stopped, but stands', async () => {
  const result = await resultOf([object('floor', 0, 3, 3, 1)], sweep(0, 1, { contacts: true }), { left: 0 });
  expect(result.blockedSides).toEqual([]);
  expect(result.contacts).toEqual([
    { collider: 0, other: 'floor', otherCollider: 0, side: 'bottom' },
    { collider: 0, side: 'left' },
  ]);
});

test('a step of 0, 0 has in `pushed` what it overlaps, and moves nothing', async () => {
  const answer = await service.move({ objects: [hero, crate('box', 1, 1)] }, { action: 'step', object: 'hero' });
  expect(answer).toMatchObject({ results: [{ moved: false, pushed: ['box'] }], changed: [] });
});

test("a line without thickness blocks nothing, and a mover's own sides play no part", async () => {
  const objects = [{ ...hero, sides: ['top'] }, object('line', 3, 0, 0, 2), object('wall', 7, 0)];
  expect((await service.move({ objects }, sweep(9, 0))).results[0]).toMatchObject({ x: 5, blockedBy: ['wall'] });
});

test('overlaps name what the mover began in and each cell that it passed', async () => {
  const others = [
    object('mist', 0, 0, 1, 1, { type: 'sensor' }),
    bitmap('coins', 3, 0, ['a.b...c'], { type: 'sensor' }),
  ];
  expect((await resultOf(others, sweep(7, 0, { overlaps: true, dryRun: true }))).overlaps).toMatchObject([
    { other: 'mist' },
    {
      other: 'coins',
      cells: [
        { column: 0, value: 'a' },
        { column: 2, value: 'b' },
      ],
    },
  ]);
});

test('a bump of the head names the bricks above it, and not the one at its corner', async () => {
  const { events } = await resultOf([bitmap('bricks', 0, -3, ['?#!'])], sweep(0, -9, { cells: true }));
  expect(events[0].cells).toEqual([
    { column: 0, row: 0, value: '?' },
    { column: 1, row: 0, value: '#' },
  ]);
});

test('a bounce tells its heading, with 0 for an axis that it dropped', async () => {
  const result = await resultOf([], sweep(5, 3, { response: 'bounce' }), { top: 0, bottom: 2, right: 4 });
  expect(result).toMatchObject({ x: -1, y: 0, heading: { x: -1, y: 0 } });
});

test('a turn tells which kick it took', async () => {
  const turn = { action: 'rotate', object: 'hero', turn: 'cw', pivot: { x: 0, y: 0 }, kicks: [{ dx: 1 }, { dx: 2 }] };
  expect(await resultOf([], turn, { left: 0 })).toMatchObject({ kick: 1, dx: 2 });
  expect(await resultOf([], turn)).not.toHaveProperty('kick');
});

test('separate toward one side lifts what has sunk into a ledge', async () => {
  const ledge = object('ledge', -5, 1.99, 9, 1, { sides: ['top'] });
  const lift = (toward) => resultOf([ledge], { action: 'separate', object: 'hero', toward, maxDistance: 1 });
  expect(await lift(['top'])).toMatchObject({ y: -0.01 });
  expect(await lift(['top', 'left'])).toMatchObject({ moved: false, blocked: false });
});
