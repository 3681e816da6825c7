import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { move } from '../../src/api/engine.ts';
import { perform } from '../../src/api/operation.ts';
import * as operations from '../../src/api/scenes/operations.ts';
import { Budget } from '../../src/engine/budget.ts';
import * as reference from '../reference/run.ts';
import { Scene } from '../reference/scene.ts';
import { expectAgreement } from '../support/agreement.ts';
import { attempt, CROWDED, games, isStuck, settled } from '../support/games.ts';
import { bitmap, crate, object, useService, withChanges } from '../support/service.ts';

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
  expect(riders).toBeGreaterThan(0);
});

describe('a conveyor', () => {
  const int = (min, max) => fc.integer({ min, max });
  /** Columns of crates side by side, mostly without a gap. A `plough` pushes the posts that block the others. */
  const column = fc.record({
    gap: fc.constantFrom(0, 0, 0, 1, -1),
    width: int(1, 3),
    stack: fc.array(fc.tuple(int(1, 2), fc.constantFrom('pushable', 'pushable', 'pushable', 'plough', 'post')), {
      minLength: 1,
      maxLength: 3,
    }),
  });
  function conveyor(columns, stops) {
    const objects = [object('belt', -20, 0, 80, 1)];
    let x = 0;
    for (const { gap, width, stack } of columns) {
      x += gap;
      let y = 0;
      for (const [height, type] of stack) {
        y -= height;
        objects.push(object(objects.length, x, y, width, height, { type }));
      }
      x += width;
    }
    for (const [gap, y, type] of stops) objects.push(object(objects.length, x + gap, y, 1, 1, { type }));
    const rules = {
      solid: { plough: 'push' },
      pushable: { plough: 'push', post: 'block' },
      plough: { '*': 'push', solid: 'block' },
      post: { solid: 'block' },
    };
    return { objects, bounds: { right: x + 4 }, extraTypes: ['plough', 'post'], rules };
  }

  const movesAgree = (scene, moves) =>
    expectAgreement(move({ scene, moves }), reference.move({ scene, moves }), { scene, commands: moves });

  test('that jams agrees with the reference', () => {
    const stops = fc.array(fc.tuple(int(0, 3), int(-4, -1), fc.constantFrom('solid', 'post')), { maxLength: 3 });
    const scenes = fc.tuple(fc.array(column, { minLength: 2, maxLength: 7 }), stops).map((parts) => conveyor(...parts));
    const moves = [1, 2, 2].map((dx) => ({ action: 'carry', object: 'belt', dx }));
    fc.assert(
      fc.property(scenes, (scene) => {
        const played = new Scene(scene);
        const commands = moves.filter((command) => !attempt(played, command));
        movesAgree(scene, commands);
      }),
    );
  });

  test('reports a block once, though two of its crates lead to it', () => {
    const riders = [crate('last', 0, -2, 1, 2), crate('low', 1, -1), crate('high', 1, -2)];
    const beyond = [crate('off the belt', 2, -2, 1, 2), object('foot', 3, -1), object('head', 3, -2)];
    const scene = { objects: [object('belt', -2, 0, 4, 1), ...riders, ...beyond] };
    movesAgree(scene, [{ action: 'carry', object: 'belt', dx: 1 }]);
  });

  test.each([0, 0.5])('takes work in proportion to the crates that jam after %d', (gap) => {
    const workFor = (count) => {
      const crates = Array.from({ length: count }, (_, id) => crate(id, id, -1));
      const objects = [object('belt', 0, 0, count + 9, 1), object('stop', count + gap, -1), ...crates];
      const budget = new Budget(DEFAULT_LIMITS);
      const moves = [{ action: 'carry', object: 'belt', dx: 1 }];
      perform(operations.move, { scene: { objects }, moves }, budget, new Map());
      return budget.work;
    };
    expect(workFor(1000) / workFor(100)).toBeLessThan(15);
  });
});

test('a stack rides along and down', async () => {
  expect(await carry([crate('hat', 2, 7), lift, rider], 3, 2)).toMatchObject({
    carried: ['hat', 'rider'],
    places: { lift: [3, 12], rider: [4, 10], hat: [5, 9] },
  });
});

describe('who rides', () => {
  test('only what is pushable, and does not hover', async () => {
    const others = [object('solid', 0, 9), crate('hovering', 3, 8.999999)];
    expect((await carry([lift, ...others], 3, 0)).carried).toEqual([]);
  });

  test('what is sunk a little, unless the platform is one-way', async () => {
    const sunk = { ...rider, y: 8.000003 };
    expect((await carry([lift, sunk], 2, 0)).places.rider).toEqual([3, 8.000003]);
    expect((await carry([{ ...lift, sides: ['top'] }, sunk], 3, 0)).carried).toEqual([]);
  });

  test('what is sunk astride a seam of the platform', async () => {
    const tiles = bitmap('lift', 0, 10, ['##'], { cellWidth: 8, cellHeight: 8 });
    expect((await carry([tiles, crate('thin', 7.5, 3, 1, 8)], 3, 0)).places.thin).toEqual([10.5, 3]);
  });

  test.each([
    [-1.9, []],
    [-1, []],
    [-0.999999, ['hat', 'rider']],
  ])('a rider at %d, partly on the quay, goes with what bears most of it', async (x, carried) => {
    const objects = [crate('hat', x, 7), lift, object('quay', -9, 10, 9, 1), { ...rider, x }];
    expect((await carry(objects, 3, 0)).carried).toEqual(carried);
  });

  test('a rider that is mostly on the quay is still lifted', async () => {
    expect((await carry([lift, object('quay', -9, 10, 9, 1), { ...rider, x: -1.9 }], 0, -1)).carried).toEqual([
      'rider',
    ]);
  });

  test('who straddles two rafts is carried once', async () => {
    const objects = [object('back', 0, 0, 16, 4), object('front', 16, 0, 16, 4), crate('hero', 12, -8, 8, 8)];
    const moves = ['front', 'back'].map((raft) => ({ action: 'carry', object: raft, dx: 2 }));
    expect((await service.move({ objects }, ...moves)).changed.map(({ x }) => x)).toEqual([2, 18, 14]);
  });

  test.each(['left', 'right'])('a plank on two crates follows the one that goes further: the %s', async (free) => {
    const [dx, post] = free === 'left' ? [-1, object('post', 3, 9)] : [1, object('post', 2, 9)];
    const objects = [lift, crate('left', 1, 9), crate('right', 4, 9), crate('plank', 1, 8, 4, 1), post];
    expect((await carry(objects, dx, 0)).carried).toEqual([free, 'plank']);
  });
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

test('a lift that meets its own end stop crushes nobody', async () => {
  expect(await carry([lift, rider, object('stop', 5, 7)], 0, -5)).toMatchObject({
    y: 8,
    blockedBy: ['stop'],
    jammed: [],
    carried: ['rider'],
  });
});

test('a beam crushes all that is under it, and not what stands beside that', async () => {
  const pile = [crate('left', 3, 9), crate('right', 5, 9), crate('plank', 3, 8, 3, 1)];
  const { jammed } = await carry([lift, rider, ...pile, object('beam', 4, 6)], 0, -5);
  expect(jammed).toEqual(['left', 'right', 'plank']);
});

test('a one-way lift passes what is below it, and picks up what is above', async () => {
  const objects = [{ ...lift, sides: ['top'] }, crate('below', 0, 12), crate('above', 0, 7)];
  expect((await carry(objects, 0, 5)).places).toEqual({ lift: [0, 15] });
  expect((await carry(objects, 0, -5)).places).toEqual({ lift: [0, 5], above: [0, 4] });
});
