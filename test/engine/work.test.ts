import { expect, test } from 'vitest';
import { seeded } from '../../harness/random.ts';
import { rectsOf, SCENES } from '../../harness/rect-layouts.ts';
import { DEFAULT_LIMITS } from '../../schemas/limits.ts';
import { perform } from '../../src/api/operation.ts';
import { Budget } from '../../src/engine/budget.ts';
import { OPERATIONS } from '../../src/server/jobs/operations.ts';
import { bitmap, object, rect } from '../support/service.ts';

/** Work as the budget counts it, which does not depend on the machine. */
function workOf(operation, request) {
  let checkIns = 0;
  const answer = perform(OPERATIONS.get(operation), request, new Budget(DEFAULT_LIMITS, () => checkIns++), new Map());
  return { checkIns, answer };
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
    const { checkIns, answer } = workOf('pairs', { rects: LAYOUTS[name](count) });
    return (checkIns + 1) / (count + answer.pairs.length);
  });
  expect(large / small).toBeLessThan(3);
});

test('a long diagonal sweep reads the cells near its path, not all in its box', () => {
  const rows = Array.from({ length: 2000 }, () => `${'.'.repeat(1999)}#`);
  const scene = { objects: [object('ball', 0, 0), bitmap('map', 0, 0, rows)] };
  const { checkIns, answer } = workOf('move', {
    scene,
    moves: [{ action: 'sweep', object: 'ball', dx: 3000, dy: 2900 }],
  });
  expect(answer.results[0]).toMatchObject({ x: 1998, blockedBy: ['map'] });
  // Reading every cell would take two hundred.
  expect(checkIns - workOf('move', { scene, moves: [] }).checkIns).toBeLessThan(10);
});
