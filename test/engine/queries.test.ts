import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as reference from '../reference/queries.ts';
import { frames, lengths, places, rects, scenes } from '../support/arbitraries.ts';
import { bitmap, expectProblem, object, useService } from '../support/service.ts';

const service = useService();
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const types = maybe(fc.subarray([0, 1, 2], { minLength: 1 }));
const hitsOf = async (objects, query) =>
  (await service.ask('/v1/scenes/query', { scene: { objects }, queries: [query] })).results[0].hits;

function queries(frame) {
  const filters = {
    types,
    layer: maybe(fc.constantFrom('default', 'other')),
    exclude: maybe(fc.constant([0])),
    limit: maybe(fc.nat(3)),
  };
  const point = { x: places(frame, 10), y: places(frame, 10) };
  const kind = (name, fields) => fc.record({ kind: fc.constant(name), ...filters, ...fields });
  const reach = fc.oneof(fc.constant(0), lengths(frame, -4, 4), lengths(frame, -30, 30));
  return fc.oneof(
    fc.tuple(kind('rect', { touching: fc.boolean() }), rects(frame)).map(([a, b]) => ({ ...a, ...b })),
    kind('point', point),
    kind('ray', { ...point, dx: reach, dy: reach }),
    kind('nearest', { ...point, maxDistance: maybe(lengths(frame, 0, 5)) }),
  );
}

test('queries agree with the reference', () =>
  fc.assert(
    fc.asyncProperty(
      frames.chain((frame) =>
        fc.record({ scene: scenes(frame), queries: fc.array(queries(frame), { maxLength: 20, size: 'max' }) }),
      ),
      async (request) => {
        const { results } = await service.ask('/v1/scenes/query', request);
        const near = (hit) =>
          hit.distance === undefined
            ? hit
            : { ...hit, distance: expect.toSatisfy((got) => Math.abs(got - hit.distance) <= 1e-6) };
        expect(results).toEqual(
          request.queries.map((query) => ({ hits: reference.hits(request.scene, query).map(near) })),
        );
      },
    ),
  ));

test('overlaps agree with the reference', () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({ scene: frames.chain((frame) => scenes(frame)), touching: fc.boolean(), types }),
      async (request) => {
        expect((await service.ask('/v1/scenes/overlaps', request)).pairs).toEqual(reference.overlaps(request));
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
  expect(cells).toEqual([{ column: 1, row: 1 }]);
});

test('distances that doubles cannot tell apart are still ordered', async () => {
  const hits = await hitsOf([object('further', 9e8, 0.000001, 0, 0), object('nearer', 9e8, 0, 0, 0)], {
    kind: 'nearest',
    x: -9e8,
    y: 0,
  });
  expect(hits).toEqual([{ object: 'nearer', collider: 0, distance: 18e8 }]);
});

test('a filter that names nothing is refused', async () => {
  const ask = (filter) =>
    service.post('/v1/scenes/query', { scene: { objects: [] }, queries: [{ kind: 'point', x: 0, y: 0, ...filter }] });
  expectProblem(await ask({ exclude: ['ghost'] }), 'unknown_object', '/queries/0/exclude/0');
  expectProblem(await ask({ types: ['lava'] }), 'unknown_type', '/queries/0/types/0');
});
