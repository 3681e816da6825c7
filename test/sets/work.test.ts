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
  expect(workFor(8000) / workFor(2000)).toBeLessThan(6);
});
