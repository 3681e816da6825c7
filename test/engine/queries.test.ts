import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '../reference/pairs.ts';
import { query } from '../reference/queries.ts';
import { expectAgreement } from '../support/agreement.ts';
import { frames, maybe, scenes } from '../support/arbitraries.ts';
import { games } from '../support/games.ts';
import { bitmap, expectProblem, object, useService } from '../support/service.ts';

const service = useService();
const hitsOf = async (objects, one) =>
  (await service.ask('/v1/scenes/query', { scene: { objects }, queries: [one] })).results[0].hits;

test('queries agree with the reference', () =>
  fc.assert(
    fc.asyncProperty(games(['query'], { length: 24 }), async ({ scene, commands }) => {
      const request = { scene, queries: commands.map((command) => command.query) };
      expectAgreement(await service.ask('/v1/scenes/query', request), query(request), { scene, commands });
    }),
  ));

test('overlaps agree with the reference', () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({
        scene: frames.chain((frame) => scenes(frame)),
        touching: fc.boolean(),
        types: maybe(fc.subarray([0, 1, 2], { minLength: 1 })),
      }),
      async (request) => {
        expect((await service.ask('/v1/scenes/overlaps', request)).pairs).toEqual(overlaps(request));
      },
    ),
  ));

test('a ray does not leak through the seam between two diagonal tiles', async () => {
  const hits = await hitsOf([bitmap('wall', 0, 0, ['.#', '#.'])], { kind: 'ray', x: 0.5, y: 0.5, dx: 1, dy: 1 });
  expect(hits).toEqual([
    { object: 'wall', collider: 0, x: 1, y: 1, distance: expect.closeTo(Math.SQRT1_2, 5), normal: { x: 0, y: -1 } },
  ]);
});

test('a point on a seam is in exactly one tile', async () => {
  const [{ cells }] = await hitsOf([bitmap('wall', 0, 0, ['##', '##'])], { kind: 'point', x: 1, y: 1 });
  expect(cells).toEqual([{ column: 1, row: 1, value: '#' }]);
});

test('distances that doubles cannot tell apart are still ordered', async () => {
  const hits = await hitsOf([object('further', 9e8, 0.000001, 0, 0), object('nearer', 9e8, 0, 0, 0)], {
    kind: 'nearest',
    x: -9e8,
    y: 0,
  });
  expect(hits).toEqual([{ object: 'nearer', collider: 0, distance: 18e8 }]);
});

test('a cast hits what it would overlap, and not what it grazes or ends flush with', async () => {
  const objects = [object('grazed', 3, 2), object('met', 5, 1), object('flush', 9, 0), object('inside', 0, 0)];
  expect(await hitsOf(objects, { kind: 'cast', x: 0, y: 0, width: 2, height: 2, dx: 7 })).toEqual([
    { object: 'inside', collider: 0, x: 0, y: 0, distance: 0, normal: { x: 0, y: 0 } },
    { object: 'met', collider: 0, x: 3, y: 0, distance: 3, normal: { x: -1, y: 0 } },
  ]);
});

test.each([{ kind: 'ray' }, { kind: 'cast', width: 1, height: 1 }])(
  'with oneWay, a $kind hits a ledge only from above',
  async (shape) => {
    const objects = [object('ledge', 0, 20, 32, 4, { sides: ['top'] })];
    const hits = async (y, dy, oneWay) => (await hitsOf(objects, { ...shape, x: 16, y, dy, oneWay })).length;
    expect([await hits(0, 40, true), await hits(40, -40, true), await hits(21, 9, true)]).toEqual([1, 0, 0]);
    expect([await hits(40, -40), await hits(21, 9)]).toEqual([1, 1]);
  },
);

test('with oneWay, the normal at a corner is that of the listed side', async () => {
  const gate = object('gate', 4, 4, 4, 4, { sides: ['left'] });
  const hits = await hitsOf([gate], { kind: 'ray', x: 0, y: 0, dx: 6, dy: 6, oneWay: true });
  expect(hits).toMatchObject([{ x: 4, y: 4, normal: { x: -1, y: 0 } }]);
});

test('a ray from one object to another leaves out the first, and keeps to its layer', async () => {
  const objects = [
    object('guard', 10, 10, 2, 2),
    object('far', 14, 0, 1, 99, { layer: 2 }),
    object('thief', 20, 10, 2, 2),
  ];
  const hits = await hitsOf(objects, { kind: 'ray', from: 'guard', x: 1, y: 1, to: 'thief' });
  expect(hits).toMatchObject([{ object: 'thief', x: 20, y: 11, distance: 9 }]);
});

test('an unknown target or type is refused, and an unknown id in `exclude` matches nothing', async () => {
  const ask = (filter) =>
    service.post('/v1/scenes/query', { scene: { objects: [] }, queries: [{ kind: 'point', x: 0, y: 0, ...filter }] });
  expect((await ask({ exclude: ['ghost'] })).json).toEqual({ results: [{ hits: [] }] });
  expectProblem(await ask({ kind: 'ray', to: 'ghost', limit: 0 }), 'unknown_object', '/queries/0/to');
  expectProblem(await ask({ types: ['lava'] }), 'unknown_type', '/queries/0/types/0');
});
