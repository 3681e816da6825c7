import fc from 'fast-check';
import { expect, test } from 'vitest';
import { move } from '../../src/api/engine.ts';
import { CROWDED, games, isStuck, settled } from '../support/games.ts';
import { crate, object, useService, withChanges } from '../support/service.ts';

const service = useService();
const lift = object('lift', 0, 10, 6, 1);
const rider = crate('rider', 1, 8, 2, 2);
const carry = async (objects, dx, dy) => {
  const { results, changed } = await service.move({ objects }, { action: 'carry', object: 'lift', dx, dy });
  return { ...results[0], places: Object.fromEntries(changed.map(({ id, x, y }) => [id, [x, y]])) };
};

test('after a carry in a scene where nothing was stuck, nothing is', () => {
  let riders = 0;
  fc.assert(
    fc.property(
      games(['carry'], { ...CROWDED, length: 12, plain: true, prepare: settled }),
      ({ scene: start, commands }) => {
        let scene = start;
        for (const command of commands) {
          const { results, changed } = move({ scene, moves: [command] });
          riders += results[0].carried.length;
          scene = withChanges(scene, changed);
          expect(changed.filter((object) => isStuck(scene, object))).toEqual([]);
        }
      },
    ),
  );
  expect(riders).toBeGreaterThan(10);
});

test('a stack rides along and down', async () => {
  expect(await carry([crate('hat', 2, 7), lift, rider], 3, 2)).toMatchObject({
    carried: ['hat', 'rider'],
    places: { lift: [3, 12], rider: [4, 10], hat: [5, 9] },
  });
});

test('only what is pushable and flush rides', async () => {
  const others = [object('solid', 0, 9), crate('hovering', 3, 8.999999)];
  expect((await carry([lift, ...others], 3, 0)).carried).toEqual([]);
});

test('a rider that a wall scrapes off blocks nothing', async () => {
  expect(await carry([lift, rider, object('wall', 4, 0, 1, 10)], 5, 0)).toMatchObject({
    blocked: false,
    blockedBy: [],
    jammed: [],
    places: { lift: [5, 10], rider: [2, 8] },
  });
});

test('a rider that is crushed is named in `jammed`', async () => {
  expect(await carry([lift, rider, object('roof', 0, 5, 9, 1)], 0, -5)).toMatchObject({
    y: 8,
    blockedSides: ['top'],
    blockedBy: ['roof'],
    jammed: ['rider'],
  });
});

test('a one-way lift passes what is below it, and picks up what is above', async () => {
  const objects = [{ ...lift, sides: ['top'] }, crate('below', 0, 12), crate('above', 0, 7)];
  expect((await carry(objects, 0, 5)).places).toEqual({ lift: [0, 15] });
  expect((await carry(objects, 0, -5)).places).toEqual({ lift: [0, 5], above: [0, 4] });
});
