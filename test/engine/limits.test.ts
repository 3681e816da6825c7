// Work that can outgrow its request is refused early, and with advice that the route can follow.
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import * as engine from '../../src/api/engine.ts';
import { perform } from '../../src/api/operation.ts';
import { render } from '../../src/api/scenes/operations.ts';
import { Budget } from '../../src/engine/budget.ts';
import { box, refusalOf } from '../world/support.ts';

const pile = { objects: [0, 1, 2, 3].map((id) => box(id, id, 0)) };
const nudge = { action: 'step', object: 0, dx: 1 };
const point = { kind: 'point', x: 5, y: 5 };
const moves = [nudge, nudge];

test.each([
  ['move', { moves }, '"events": false', { events: false }, 8],
  ['run', { commands: moves }, '"only"', { only: { events: [] } }, 4],
  ['query', { queries: [point] }, '"limit"', { queries: [{ ...point, limit: 1 }] }, 4],
  ['overlaps', {}, '"types"', { types: ['sensor'] }, 4],
  ['render', {}, 'a smaller part of the scene', { scene: { objects: pile.objects.slice(2) } }, 4],
])('%s gets under the limit on results by following its advice', (name, fields, advice, followed, results) => {
  const send = (more) =>
    refusalOf(() => ({ ...engine })[name]({ scene: pile, ...fields, ...more }, { limits: { results } }));
  expect(send({})).toMatchObject({ limit: 'results', message: expect.stringContaining(advice) });
  expect(send(followed)).toBeUndefined();
});

const filled = (id, type) => ({ id, x: 0, y: 0, type, colliders: [{ rows: new Array(10).fill('#'.repeat(10)) }] });
const move = (fields) => ({ object: 'giant', dx: 0.5, ...fields });
const cast = { kind: 'cast', x: 0, y: 0, width: 10, height: 10, dx: 1, cells: true };

test.each([
  ['a sweep that is sunk in them', ['solid'], move({ action: 'sweep' })],
  ['a sweep that is sunk in two maps', ['solid', 'solid'], move({ action: 'sweep' })],
  ['a sweep that pushes them', ['pushable'], { action: 'sweep', object: 'giant', dx: 5 }],
  ['a step that names them', ['solid'], move({ action: 'step', cells: true })],
  ['`overlaps`', ['sensor', 'sensor'], move({ action: 'step', overlaps: true })],
  ['`contacts`', ['pushable', 'pushable'], { action: 'separate', object: 'giant', maxDistance: 0, contacts: true }],
  ['a cast', ['solid'], { action: 'query', query: cast }],
])('the cells that are gathered for %s are counted', (_, types, command) => {
  const scene = { objects: [box('giant', 0, 0), ...types.map((type, id) => filled(id, type))] };
  const limitAt = (colliders) =>
    refusalOf(() => engine.run({ scene, commands: [command] }, { limits: { colliders } }))?.limit;
  expect([limitAt(100 * types.length - 95), limitAt(1000)]).toEqual(['colliders', undefined]);
});

test('a picture of too many blocks is refused before all of them are found', () => {
  const rows = Array.from({ length: 400 }, (_, row) => (row % 2 ? '#.' : '.#').repeat(200));
  const budget = new Budget({ ...DEFAULT_LIMITS, results: 100 });
  const request = { scene: { objects: [{ id: 'board', x: 0, y: 0, colliders: [{ rows }] }] } };
  expect(refusalOf(() => perform(render, request, budget, new Map()))?.limit).toBe('results');
  // Finding a block costs more than ten.
  expect(budget.work).toBeLessThan(10 * 80_000);
});
