import { expect, test } from 'vitest';
import { seeded } from '../../harness/random.ts';
import { match, union } from '../../src/api/engine.ts';
import { expectProblem, rect, serviceWith, useService } from '../support/service.ts';

const service = useService();
const ask = (route, request) => service.ask(`/v1/rects/${route}`, request);
const one = rect(0, 0, 1, 1);

test.each([
  ['xywh', [1, 2, 4, 6]],
  ['xyxy', [1, 2, 5, 8]],
  ['cxcywh', [3, 5, 4, 6]],
])('four numbers in %s are the same rect', async (format, numbers) => {
  expect((await ask('region', { format, rects: [numbers] })).rects).toEqual([rect(1, 2, 4, 6)]);
  const { matches } = await ask('match', {
    format,
    rects: [numbers, { bbox: numbers }],
    others: [rect(1, 2, 4, 6)],
    atLeast: 1,
  });
  expect(matches).toHaveLength(2);
});

test('answers name items by their ids, as they were spelled, and 7 and "7" are one layer', async () => {
  const rects = [
    { ...one, id: 5, layer: 7 },
    { ...one, id: '6', layer: '7', score: 1, data: [null] },
  ];
  expect(await ask('suppress', { rects, above: 0.5 })).toEqual({ kept: ['6'], dropped: [{ id: 5, by: '6' }] });
});

test('a threshold is compared exactly, where doubles would err', async () => {
  // The shared 0.1 over the covered 0.3 - 0.1 is a little more than a half in doubles.
  const request = {
    format: 'xyxy',
    rects: [
      [0.1, 0, 0.3, 1],
      [0.1, 0, 0.2, 1],
    ],
  };
  expect((await ask('match', { ...request, above: 0.5 })).matches).toEqual([]);
  expect((await ask('match', { ...request, atLeast: 0.5 })).matches).toEqual([{ a: 0, b: 1, value: 0.5 }]);
  // These two shares differ by less than a double can tell.
  const [far, near] = [999_999_999.999999, 999_999_999.999998];
  const others = [rect(0, 0, 1e9, near), rect(0, 0, far, far)];
  const { matches } = await ask('match', { rects: [rect(0, 0, 1e9, 1e9)], others, pick: 'best' });
  expect(matches).toMatchObject([{ b: 1 }]);
});

test('the value that is reported passes atLeast and fails above, and compare reports the same', async () => {
  const random = seeded(1);
  const any = () => rect(random(), random(), 2 + 999 * random(), 2 + 999 * random());
  const pairs = [
    { a: rect(0, 0, 2, 1), b: rect(0, 0, 3, 1) },
    { a: rect(0, 0, 1e-6, 1e-6), b: rect(0, 0, 1e9, 1e9) },
    ...Array.from({ length: 100 }, () => ({ a: any(), b: any() })),
  ];
  const { results } = await ask('compare', { pairs });
  expect(results.slice(0, 2).map(({ iou }) => iou)).toEqual([2 / 3, 1e-30]);
  pairs.forEach(({ a, b }, at) => {
    for (const measure of ['iou', 'coverage']) {
      const value = results[at][measure];
      expect(match({ rects: [a, b], measure, atLeast: value }).matches).toEqual([{ a: 0, b: 1, value }]);
      expect(match({ rects: [a, b], measure, above: value }).matches).toEqual([]);
    }
  });
});

test('a box that sticks out by a millionth is not contained, however large it is', async () => {
  const rects = [
    [-1e9, -1e9, 1e9, 1e9],
    [-1e9, -1e9, 1e9, 999_999_999.999999],
  ];
  const matchesBy = async (measure) => (await ask('match', { format: 'xyxy', rects, measure, atLeast: 1 })).matches;
  expect(await matchesBy('iou')).toEqual([]);
  expect(await matchesBy('shareOfA')).toEqual([{ a: 1, b: 0, value: 1 }]);
});

test('an area is rounded only once', async () => {
  // Dividing the area in square millionths by 1e12 would give 2073845.8811070002.
  expect((await ask('region', { rects: [rect(0, 0, 1920.009, 1080.123)] })).area).toBe(2073845.881107);
});

test('place names items by their ids, and gives top-left corners whatever the format', async () => {
  const rects = ['a', 'b', 'c'].map((id) => ({ id, bbox: [5, 5, 10, 10] }));
  expect(await ask('place', { format: 'cxcywh', rects, within: rect(0, 0, 20, 10) })).toEqual({
    placed: [
      { id: 'a', x: 0, y: 0 },
      { id: 'b', x: 10, y: 0 },
    ],
    unplaced: ['c'],
  });
});

test('the other accepted forms work inside items', async () => {
  const request = {
    Format: 'XYXY',
    Measure: 'shareofa',
    rects: [['0', 0, '2.5', 1], { BBox: [0, 0, 5, '1'], Score: null }],
  };
  expect((await ask('match', request)).matches).toMatchObject([{ value: 1 }, { value: 0.5 }]);
});

const xyxy = { format: 'xyxy' };
test.each([
  ['match', { rects: [[0, 0, 1, 1]] }, '/rects/0', 'Add "format"'],
  ['match', { rects: [one], others: [{ bbox: [0, 0, 1, 1] }] }, '/others/0/bbox', 'Add "format"'],
  ['match', { ...xyxy, rects: [[5, 0, 1, 1]] }, '/rects/0/2', 'the right edge, and must be at least 5, not 1'],
  [
    'match',
    { format: 'xywh', rects: [{ bbox: [0, 0, 1, -1] }] },
    '/rects/0/bbox/3',
    'the height, and must be at least 0',
  ],
  ['match', { ...xyxy, rects: [[0, 0, 1]] }, '/rects/0', 'exactly 4 items, not 3'],
  ['match', { ...xyxy, rects: [[0, 0, 1, 1, 0.9]] }, '/rects/0', 'exactly 4 items, not 5'],
  ['match', { ...xyxy, rects: [[0, 0, 1, null]] }, '/rects/0/3', 'a number, not null'],
  ['match', { format: 'xyhw', rects: [] }, '/format', 'Did you mean'],
  ['match', { rects: ['box'] }, '/rects/0', 'an object or a list'],
  ['match', { rects: [{ ...one, bbox: [0, 0, 1, 1] }] }, '/rects/0', 'Remove one of the two'],
  ['match', { rects: [{ score: 1 }] }, '/rects/0', 'Add one of the two'],
  ['match', { rects: [{ x: 0, y: 0, width: 1 }] }, '/rects/0/height', 'Add "height"'],
  ['match', { rects: [{ ...one, width: null }] }, '/rects/0/width', 'a number, not null'],
  ['match', { rects: [{ ...one, scor: 1 }] }, '/rects/0/scor', 'Did you mean "score"?'],
  ['match', { rects: [{ ...one, id: 1 }, one] }, '/rects/1', 'has no "id"'],
  ['match', { rects: [one, { ...one, id: 1 }] }, '/rects/1', 'has an "id"'],
  ['match', { rects: [], pick: 'unique' }, '/others', 'Add them'],
  ['match', { rects: [], above: 0.5, atLeast: 0.5 }, '/atLeast', 'one threshold'],
  ['match', { rects: [], atMost: 1 }, '/atMost', '"measure": "distance"'],
  ['match', { rects: [], measure: 'distance', above: 1 }, '/above', 'Use "atMost"'],
  ['match', { rects: [], atLeast: 50 }, '/atLeast', 'at most 1'],
  ['suppress', { rects: [] }, '/above', 'A threshold is required'],
  ['suppress', { rects: [], measure: 'distance' }, '/atMost', 'Add "atMost"'],
  ['union', { a: { ...one, right: 2 }, b: one }, '/a/right', 'x + width, which is 1'],
  ['union', { a: { ...one, Top: 0.000002 }, b: one }, '/a/Top', 'y, which is 0'],
  ['union', { a: { ...one, left: true }, b: one }, '/a/left', 'x, which is 0'],
  ['union', { a: { left: 0, top: 0, right: 1, bottom: 1 }, b: one }, '/a/right', 'only allowed beside "x" and "width"'],
  ['group', { rects: [], gap: {}, measure: 'iou' }, '/measure', 'Remove "measure", or "gap"'],
  ['group', { rects: [], gap: { x: 1 }, atMost: 1 }, '/atMost', 'Remove "atMost", or "gap"'],
  ['group', { rects: [], gap: 5 }, '/gap', 'Must be an object'],
  ['group', { rects: [], atMost: 5 }, '/atMost', '"measure": "distance"'],
  ['place', { rects: [], gap: -1 }, '/gap', 'at least 0'],
  ['place', { rects: [{ ...one, candidates: [] }] }, '/rects/0/candidates', 'at least 1'],
  ['place', { rects: [{ ...one, candidates: [{ x: 1 }] }] }, '/rects/0/candidates/0/y', 'Add "y"'],
  ['place', { rects: [], others: [{ ...one, candidates: [{ x: 1, y: 1 }] }] }, '/others/0/candidates', 'no field'],
  ['union', { a: { ...one, width: -1, left: -1, right: 0 }, b: one }, '/a/width', 'at least 0'],
])('%s refuses %j at %s', async (route, request, pointer, words) => {
  expect(expectProblem(await service.post(`/v1/rects/${route}`, request), 'invalid_request', pointer)).toContain(words);
});

test('an id given twice, and an edge out of range, are refused where they are', async () => {
  const twice = [7, '7'].map((id) => ({ ...one, id }));
  expectProblem(await service.post('/v1/rects/match', { rects: twice }), 'duplicate_id', '/rects/1/id');
  const request = { format: 'cxcywh', rects: [], intersect: [[-1e9, 0, 2, 2]] };
  expectProblem(await service.post('/v1/rects/region', request), 'out_of_range', '/intersect/0');
});

test.each([
  [{ rects: [], within: rect(1e9, 0, 1, 1) }, '/within'],
  [
    {
      rects: [
        {
          ...one,
          candidates: [
            { x: 0, y: 0 },
            { x: 0, y: 1e9 },
          ],
        },
      ],
    },
    '/rects/0/candidates/1',
  ],
  [{ rects: [one, rect(0, -1e9, 9, 1), rect(0, -1e9, 9, 1)] }, '/rects/2'],
])('place refuses to put an edge out of range: %j', async (request, pointer) => {
  expectProblem(await service.post('/v1/rects/place', request), 'out_of_range', pointer);
});

const plain = rect(10.5, 20.25, 100.1, 30);
const dom = { ...plain, top: 20.25, right: 110.600001, bottom: 50.25, left: 10.5 };

test.each([
  ...['intersects', 'intersection', 'union', 'contains'].map((route) => [route, (each) => ({ a: each, b: each })]),
  ['compare', (each) => ({ pairs: [{ a: each, b: each }] })],
  ['pairs', (each) => ({ rects: [each], others: [each] })],
  ['match', (each) => ({ rects: [{ ...each, id: 'a' }], others: [each] })],
  ['suppress', (each) => ({ rects: [each, each], above: 0 })],
  ['region', (each) => ({ rects: [each], intersect: [each] })],
  ['group', (each) => ({ rects: [each] })],
  ['place', (each) => ({ rects: [each], others: [each] })],
  ['place', (each) => ({ rects: [plain], within: each })],
])('%s takes a DOMRect, and left and top for x and y', async (route, requestOf) => {
  const expected = await ask(route, requestOf(plain));
  expect(await ask(route, requestOf(dom))).toEqual(expected);
  expect(await ask(route, requestOf({ left: 10.5, top: 20.25, width: 100.1, height: 30 }))).toEqual(expected);
});

test('the library takes a DOMRect whose fields are on its prototype', () => {
  const a = Object.create({ ...dom, toJSON: () => dom });
  expect(union({ a, b: a }).union).toEqual(plain);
});

test('the limits on rects and results hold, and that on pairs does not apply', async () => {
  const small = await serviceWith({ HITBOX_MAX_RECTS: '6', HITBOX_MAX_RESULTS: '4', HITBOX_MAX_PAIRS: '1' });
  const limitOf = async (route, request) => (await small.post(`/v1/rects/${route}`, request)).json.limit;
  const row = (length) => Array.from({ length }, (_, x) => rect(2 * x, 0, 1, 1));
  expect(await limitOf('match', { rects: row(3), others: row(4) })).toBe('rects');
  expect(await limitOf('suppress', { rects: row(7), above: 0 })).toBe('rects');
  expect(await limitOf('region', { rects: row(3), intersect: row(2), subtract: row(2) })).toBe('rects');
  expect(await limitOf('group', { rects: row(7) })).toBe('rects');
  expect(await limitOf('place', { rects: row(3), others: row(4) })).toBe('rects');
  expect(await limitOf('group', { rects: row(3) })).toBe('results');
  expect(await limitOf('place', { rects: row(5) })).toBe('results');
  expect(await limitOf('region', { rects: row(3).map((each, layer) => ({ ...each, layer })) })).toBe('results');
  expect(await limitOf('match', { rects: [one, one, one, one] })).toBe('results');
  expect(await limitOf('match', { rects: row(5) })).toBe('results');
  expect(await limitOf('suppress', { rects: row(5), above: 0 })).toBe('results');
  expect(await limitOf('region', { rects: row(5) })).toBe('results');
  const adviceOf = async (route, request) => (await small.post(`/v1/rects/${route}`, request)).json.detail;
  expect(await adviceOf('match', { rects: [one, one, one, one] })).toContain('"pick": "best"');
  expect(await adviceOf('region', { rects: row(5) })).toContain('"intersect"');
  expect(await adviceOf('group', { rects: row(3) })).toContain('by layer');
  expect(await adviceOf('place', { rects: row(7) })).toContain('by layer');
  expect(await adviceOf('pairs', { rects: [one, one, one] })).toContain('"others"');
  expect((await small.ask('/v1/rects/group', { rects: [one, one, one] })).groups).toHaveLength(1);
  expect((await small.ask('/v1/rects/match', { rects: [one, one, one] })).matches).toHaveLength(3);
});
