import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { perform } from '../../src/api/operation.ts';
import * as operations from '../../src/api/sets/operations.ts';
import { Budget } from '../../src/engine/budget.ts';
import { rect } from '../support/service.ts';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const same = (count, rest = {}) => many(count, () => ({ ...rect(0, 0, 1e5, 1e5), ...rest }));
const specks = (count) => many(count, (at) => rect(3 * (at % 100), 3 * Math.floor(at / 100), 1, 1));
const columns = (count) => many(count, (at) => rect(2 * at, 0, 1, 1e5));
const nested = (count) => many(count, (at) => rect(-at, -at, 1000 + 2 * at, 1000 + 2 * at));
const rows = (count) => many(count, (at) => rect(0, 2 * at, 1e5, 1));

test.each([
  ['suppress', 'identical boxes', (n) => ({ rects: same(n), above: 0.5 })],
  ['suppress', 'identical boxes that all stay', (n) => ({ rects: same(n), above: 1 })],
  ['suppress', 'identical points', (n) => ({ rects: same(n, { width: 0, height: 0 }), above: 0 })],
  ['suppress', 'identical boxes over many that are kept', (n) => ({ rects: [...specks(n), ...same(n)], above: 0.5 })],
  [
    'suppress',
    'one box on each of many layers',
    (n) => ({ rects: many(n, (layer) => same(1, { layer })[0]), above: 0 }),
  ],
  ['match', 'lists on different layers', (n) => ({ rects: same(n), others: same(n, { layer: 1 }) })],
  [
    'match',
    'the nearest at any distance',
    (n) => ({ rects: specks(n), measure: 'distance', atMost: 1e9, pick: 'best' }),
  ],
  ['match', 'small boxes in large ones', (n) => ({ rects: specks(n), others: same(n), atLeast: 0.5 })],
  [
    'match',
    'boxes that all miss the threshold exactly',
    (n) => ({ rects: same(n), others: same(n, { width: 5e4 }), above: 0.5 }),
  ],
  ...['best', 'unique'].flatMap((pick) =>
    ['iou', 'shareOfA', 'shareOfB', 'coverage', 'distance'].flatMap((measure) => [
      [
        'match',
        `identical boxes, ${pick} by ${measure}`,
        (n) => ({ rects: same(n), others: same(n, { x: 7 }), measure, pick }),
      ],
      ['match', `nested boxes, ${pick} by ${measure}`, (n) => ({ rects: nested(n), others: nested(n), measure, pick })],
    ]),
  ),
  [
    'match',
    'small boxes in nested ones',
    (n) => ({ rects: specks(n), others: nested(n).reverse(), measure: 'shareOfA', pick: 'best' }),
  ],
  ['group', 'identical boxes', (n) => ({ rects: same(n) })],
  [
    'group',
    'identical boxes that are too thin to be linked',
    (n) => ({ rects: same(n, { width: 1 }), gap: { x: -2 } }),
  ],
  ['group', 'nested boxes', (n) => ({ rects: nested(n), above: 0.99 })],
  ['group', 'a lattice', (n) => ({ rects: [...columns(n), ...rows(n)] })],
  ['place', 'a row that arrives in order', (n) => ({ rects: columns(n) })],
  ['place', 'pairs of boxes', (n) => ({ rects: specks(n), others: specks(n) })],
  ['place', 'one spot, with a maxDistance', (n) => ({ rects: same(n), maxDistance: 1e5 })],
  [
    'region',
    'many layers under one mask',
    (n) => ({ rects: specks(n).map((each, layer) => ({ ...each, layer })), subtract: specks(n) }),
  ],
  ['region', 'identical boxes', (n) => ({ rects: same(n) })],
  ['region', 'a lattice under one box', (n) => ({ rects: [...columns(n), ...rows(n), ...same(1)] })],
  ['region', 'a lattice seen through a keyhole', (n) => ({ rects: [...columns(n), ...rows(n)], intersect: specks(1) })],
  [
    'region',
    'a comb of many flush slices',
    (n) => ({ rects: many(n, (y) => rect(0, y, 1e5, 1)), subtract: columns(n) }),
  ],
])('the work of %s on %s grows about as its input does', (route, _, requestOf) => {
  const workFor = (count) => {
    const budget = new Budget(DEFAULT_LIMITS);
    perform({ ...operations }[route], requestOf(count), budget, new Map());
    return budget.work;
  };
  expect(workFor(4000) / workFor(1000)).toBeLessThan(6);
});
