import { expect, test } from 'vitest';
import { seeded } from '../../harness/random.ts';
import { rectsOf, SCENES } from '../../harness/rect-layouts.ts';
import { DEFAULT_LIMITS } from '../../schemas/limits.ts';
import { perform } from '../../src/api/operation.ts';
import { pairs } from '../../src/api/rects/operations.ts';
import { move, run } from '../../src/api/scenes/operations.ts';
import { withoutTimeLimit } from '../../src/engine/budget.ts';
import { bitmap, crate, object, rect } from '../support/service.ts';

/** Work as the budget counts it, which does not depend on the machine. */
function workOf(operation, request) {
  const budget = withoutTimeLimit(DEFAULT_LIMITS);
  const answer = perform(operation, request, budget, new Map());
  return { work: budget.work, answer };
}

const each = (make) => (count) => Array.from({ length: count }, (_, index) => make(index, count));
const random = seeded(1);
const LAYOUTS = {
  ...Object.fromEntries(Object.keys(SCENES).map((name) => [name, (count) => rectsOf(name, count)])),
  'nested corners': each((index, count) => {
    const ring = 4 * (index >> 1);
    return index % 2 ? rect(ring, ring, 2 * count - ring, 1) : rect(ring, ring + 2, 1, 2 * count - ring);
  }),
  'clusters at many scales': each((index) => {
    const scale = 2 ** (index % 29);
    return rect(scale * (1 + random()), scale * (1 + random()), scale / 1000, scale / 1000);
  }),
};

test.each(Object.keys(LAYOUTS))('the join does near-linear work on "%s"', (name) => {
  const [small, large] = [10_000, 80_000].map((count) => {
    const { work, answer } = workOf(pairs, { rects: LAYOUTS[name](count) });
    return work / (count + answer.pairs.length);
  });
  expect(large / small).toBeLessThan(3);
});

const hero = object('hero', 0, 0);
const mapOf = (size, rowAt) => bitmap('map', 0, 0, each(rowAt)(size));

/** The work of a command when it comes a second time, and so without what is prepared once for a scene. */
function workOfCommand(objects, command) {
  const [once, twice] = [[command], [command, command]].map((commands) =>
    workOf(run, { scene: { objects }, commands, changed: false }),
  );
  return { work: twice.work - once.work, result: twice.answer.results[1] };
}

test.each([
  ['sweep', { action: 'sweep', object: 'hero', dx: 3000, dy: 2900, dryRun: true }, { x: 1998 }],
  [
    'ray',
    { action: 'query', query: { kind: 'ray', from: 'hero', x: 0, y: 0, dx: 3000, dy: 2900 } },
    { hits: [{ x: 1999 }] },
  ],
  [
    'cast',
    { action: 'query', query: { kind: 'cast', from: 'hero', ...rect(0, 0, 3, 3), dx: 3000, dy: 2900 } },
    { hits: [{ x: 1996 }] },
  ],
])('a long diagonal %s reads the cells near its path, not all in its box', (_, command, wanted) => {
  // Every row has a filled cell behind the path, so that none can be passed over as empty.
  const map = mapOf(2000, (row) => `${row > 9 ? '#' : '.'}${'.'.repeat(1998)}#`);
  const { work, result } = workOfCommand([hero, map], command);
  expect(result).toMatchObject(wanted);
  expect(work).toBeLessThan(50 * 2000);
});

test.each([
  ['painting a cell', { action: 'paint', object: 'map', column: 3, row: 3, rows: ['x'] }],
  ['a sunken slide', { action: 'sweep', object: 'hero', dx: 4, dy: 1, response: 'slide', dryRun: true }],
])('%s costs no more in a large map than in a small one', (_, command) => {
  const [small, large] = [20, 2000].map((size) => {
    const ground = mapOf(size, (row) => (row < 2 ? '.' : '#').repeat(size));
    return workOfCommand([object('hero', 5, 1.25), ground], command).work;
  });
  expect(large).toBeLessThan(2 * small);
});

test.each([
  ['short', 'carry', 'carried', (count) => [object('mover', 0, 1, 2 * count, 1), 5]],
  ['long', 'carry', 'carried', (count) => [object('mover', 0, 1, 2 * count, 1), 2 * count]],
  ['long', 'sweep', 'pushed', (count) => [object('mover', -2, 0), 2 * count]],
])('a %s %s does near-linear work on a row of crates', (_, action, list, moveFor) => {
  const [small, large] = [1000, 10_000].map((count) => {
    const [mover, dx] = moveFor(count);
    const objects = [mover, ...each((id) => crate(id, 2 * id, 0))(count)];
    const { work, answer } = workOf(move, {
      scene: { objects },
      moves: [{ action, object: 'mover', dx }],
    });
    expect(answer.results[0][list]).toHaveLength(count);
    return work;
  });
  expect(large / small).toBeLessThan(15);
});

test('switching one collider costs no more among many than among few', () => {
  const [small, large] = [100, 20_000].map((count) => {
    const objects = [{ id: 'forest', x: 0, y: 0, colliders: each((index) => rect(2 * index, 5, 1, 1))(count) }];
    return workOfCommand(objects, { action: 'set', object: 'forest', collider: 7, active: false }).work;
  });
  expect(large).toBeLessThan(2 * small);
});

test('a ray to an object of many colliders does not measure it again', () => {
  const [small, large] = [100, 20_000].map((count) => {
    const objects = [{ id: 'forest', x: 0, y: 0, colliders: each((index) => rect(2 * index, 5, 1, 1))(count) }];
    const query = { kind: 'ray', x: 0, y: 0, to: 'forest', layer: 'empty' };
    return workOfCommand(objects, { action: 'query', query }).work;
  });
  expect(large).toBeLessThan(2 * small);
});

test('a conveyor with jammed crates does near-linear work', () => {
  const [small, large] = [25, 250].map((count) => {
    const crates = each((id) => crate(id, id, -1))(count);
    const objects = [object('belt', 0, 0, count + 9), object('stop', count, -1), ...crates];
    return workOfCommand(objects, { action: 'carry', object: 'belt', dx: 0.5, dryRun: true }).work;
  });
  expect(large / small).toBeLessThan(30);
});
