import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rectsOf, SCENES } from '../../harness/rect-layouts.ts';
import * as reference from '../reference/pairs.ts';
import { around, asRect, edges, fine, holds, meet, overlap, relation, shared, shift } from '../reference/shapes.ts';
import { frames, rects } from '../support/arbitraries.ts';
import { expectProblem, rect, useService } from '../support/service.ts';

const service = useService();
const compare = async (a, b, touching?) =>
  (await service.ask('/v1/rects/compare', { pairs: [{ a, b }], touching })).results[0];

test('decimals that were meant to touch do', async () => {
  expect(await compare(rect(0.1, 0, 0.2, 1), rect(0.3, 0, 1, 1))).toMatchObject({ relation: 'touching', distance: 0 });
  const columns = Array.from({ length: 12 }, (_, index) => rect((index * 1280) / 12, 0, 1280 / 12, 1));
  expect((await service.ask('/v1/rects/pairs', { rects: columns, touching: false })).pairs).toEqual([]);
  expect((await service.ask('/v1/rects/pairs', { rects: columns })).pairs).toHaveLength(11);
});

test('halves of a millionth round away from zero, and what is just below one does not', async () => {
  const rounded = async (x) =>
    (await service.ask('/v1/rects/union', { a: rect(x, 0, 0, 0), b: rect(x, 0, 0, 0) })).union.x;
  for (const x of [0.0000005, -0.0000005, 0.0000025, -0.0000025, 4.999999999999999e-7, 4.9999999999999987e-7, 1e9]) {
    expect(await rounded(x)).toBe(fine(x) / 1e6);
  }
});

test('a comparison measures area, distance and the way out', async () => {
  expect(await compare(rect(0, 0, 4, 4), rect(2, 3, 4, 2))).toMatchObject({
    iou: 2 / 22,
    coverage: 0.25,
    separation: { dx: 0, dy: -1 },
  });
  expect(await compare(rect(0, 0, 1, 1), rect(4, 5, 1, 1))).toMatchObject({ distance: 5, iou: 0, intersection: null });
  expect((await compare(rect(0, 0, 2, 2), rect(0, 0, 2, 2))).separation).toEqual({ dx: 0, dy: -2 });
});

test('an edge beyond the range is refused with its rect', async () => {
  const pairs = [{ a: rect(0, 0, 1, 1), b: rect(1e9, 0, 0.000001, 1) }];
  expectProblem(await service.post('/v1/rects/compare', { pairs }), 'out_of_range', '/pairs/0/b');
});

test('every route about two rects agrees with the reference', () =>
  fc.assert(
    fc.asyncProperty(
      frames.chain((frame) => fc.tuple(rects(frame, 4), rects(frame, 4))),
      fc.boolean(),
      async ([a, b], touching) => {
        const [p, q] = [edges(a), edges(b)];
        const intersects = meet(p, q, touching);
        const intersection = intersects ? asRect(shared(p, q)) : null;
        const [union, contains] = [asRect(around([p, q])), holds(p, q)];
        expect(await service.ask('/v1/rects/intersects', { a, b, touching })).toEqual({ intersects });
        expect(await service.ask('/v1/rects/intersection', { a, b, touching })).toEqual({ intersects, intersection });
        expect(await service.ask('/v1/rects/union', { a, b })).toEqual({ union });
        expect(await service.ask('/v1/rects/contains', { a, b })).toEqual({ contains });
        const all = await compare(a, b, touching);
        expect(all).toMatchObject({
          intersects,
          intersection,
          union,
          contains,
          within: holds(q, p),
          relation: relation(p, q),
        });
        expect(overlap(shift(p, fine(all.separation.dx), fine(all.separation.dy)), q)).toBe(false);
      },
    ),
  ));

test('pairs agree with the reference, within one set and between two', () => {
  const sets = frames.chain((frame) => {
    const set = fc
      .integer({ min: 1, max: 40 })
      .chain((reach) => fc.array(rects(frame, reach), { maxLength: 150, size: 'max' }));
    return fc.record({ rects: set, others: fc.option(set, { nil: undefined, freq: 2 }), touching: fc.boolean() });
  });
  return fc.assert(
    fc.asyncProperty(sets, async (request) => {
      expect(JSON.stringify((await service.ask('/v1/rects/pairs', request)).pairs)).toBe(
        JSON.stringify(reference.pairs(request)),
      );
    }),
  );
});

test.each(Object.keys(SCENES))('pairs agree with the reference on the scene "%s"', async (name) => {
  const request = { rects: rectsOf(name, 3000) };
  expect((await service.ask('/v1/rects/pairs', request)).pairs).toEqual(reference.pairs(request));
});
