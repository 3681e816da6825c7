import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../harness/random.ts';
import { asJson, frames, layers, lengths, maybe, merged, places, rarely, rects } from '../support/arbitraries.ts';
import { rect, useService } from '../support/service.ts';
import * as reference from './reference.ts';

const service = useService();

// Small whole sizes make these shares often, so that many pairs lie right at the threshold.
const shares = fc.constantFrom(0.1, 0.2, 0.25, 0.333333, 1 / 3, 0.5, 2 / 3, 0.75, 1);
const areaMeasures = fc.constantFrom('iou', 'shareOfA', 'shareOfB', 'coverage');
const tests = (frame) =>
  fc.oneof(
    fc.record({ measure: areaMeasures, above: fc.oneof(fc.constant(0), shares) }),
    fc.record({ measure: areaMeasures, atLeast: shares }),
    fc.record({ measure: fc.constant('distance'), atMost: lengths(frame, 0, 13) }),
  );
const scores = fc.oneof(fc.nat(3), fc.double({ noNaN: true, noDefaultInfinity: true }));
const listOf = (item) => fc.oneof(fc.array(item, { maxLength: 8 }), fc.array(item, { maxLength: 90, size: 'max' }));
const items = (frame) => listOf(merged(rects(frame), fc.record({ score: maybe(scores), layer: rarely(layers) })));
const requests = (fields) => frames.chain(fields).map(asJson);

const expectEqual = (answer, expected) => expect(answer).toEqual(expected);
const holds = (route, arbitrary, check = expectEqual) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (request) => {
      check(await service.ask(`/v1/rects/${route}`, request), { ...reference }[route](request), request);
    }),
    { endOnFailure: true },
  );

/** Shares are the very doubles of the reference. Distances are reported to within a millionth. */
function expectMatches(answer, expected, { measure }) {
  const matches = expected.matches.map((each, at) => {
    const value = answer.matches[at]?.value;
    return measure === 'distance' && Math.abs(value - each.value) <= 1e-6 ? { ...each, value } : each;
  });
  expect(JSON.stringify(answer)).toBe(JSON.stringify({ ...expected, matches }));
}

test.each(['all', 'best', 'unique'])('match picks %s as brute force does', (pick) => {
  const others = (frame) => (pick === 'unique' ? items(frame) : maybe(items(frame)));
  const arbitrary = requests((frame) =>
    merged(fc.record({ rects: items(frame), others: others(frame), pick: fc.constant(pick) }), tests(frame)),
  );
  return holds('match', arbitrary, expectMatches);
});

test('suppress keeps and drops as brute force does', () =>
  holds(
    'suppress',
    requests((frame) => merged(fc.record({ rects: items(frame) }), tests(frame))),
  ));

test('group links as brute force does', () => {
  const gaps = (frame) =>
    fc.record({ gap: fc.record({ x: maybe(lengths(frame, -4, 2)), y: maybe(lengths(frame, -4, 2)) }) });
  return holds(
    'group',
    requests((frame) => merged(fc.record({ rects: items(frame) }), fc.oneof(tests(frame), gaps(frame)))),
  );
});

test('place finds the positions that brute force does', () => {
  const arbitrary = requests((frame) => {
    const corners = fc.array(fc.record({ x: places(frame), y: places(frame) }), { minLength: 1, maxLength: 4 });
    const some = (fields) =>
      fc.array(merged(rects(frame, 4), fc.record({ layer: rarely(layers), ...fields })), {
        maxLength: 24,
        size: 'max',
      });
    return fc.record({
      rects: some({ score: maybe(fc.nat(3)), candidates: rarely(corners) }),
      others: maybe(some({})),
      within: maybe(
        fc.record({ x: places(frame), y: places(frame), width: lengths(frame, 0, 20), height: lengths(frame, 0, 20) }),
      ),
      gap: maybe(lengths(frame, 0, 2)),
      maxDistance: maybe(lengths(frame, 0, 13)),
    });
  });
  return holds('place', arbitrary);
});

test('among hundreds of obstacles that come one by one, place agrees with brute force', async () => {
  const random = seeded(2);
  const below = (limit) => Math.floor(random() * limit);
  const any = () => rect(below(40), below(40), 1 + below(4), 1 + below(4));
  const candidates = () => [any(), any()].map(({ x, y }) => ({ x, y }));
  const rects = Array.from({ length: 500 }, (_, at) => ({ ...any(), candidates: at % 8 ? candidates() : undefined }));
  const request = { rects, others: Array.from({ length: 40 }, any) };
  expect(await service.ask('/v1/rects/place', request)).toEqual(reference.place(request));
});

test('among crowds, loners and scores that nearly tie, the searches agree with brute force', async () => {
  const random = seeded(1);
  const below = (limit) => Math.floor(random() * limit);
  const rects = Array.from({ length: 360 }, (_, at) => {
    const side = at % 3 ? 180 : 14;
    const score = at % 2 ? below(3) + below(99) * 2 ** -40 : below(50) + below(4) * 2 ** -40;
    return { ...rect(below(side), below(side), 1 + below(16), 1 + below(16)), score };
  });
  for (const test of [{ above: 0.1 }, { measure: 'shareOfA', atLeast: 0.5 }, { measure: 'distance', atMost: 3 }]) {
    const request = { rects, ...test };
    expect(await service.ask('/v1/rects/suppress', request)).toEqual(reference.suppress(request));
    expect(await service.ask('/v1/rects/group', request)).toEqual(reference.group(request));
    const best = { ...request, pick: 'best' };
    const partnersIn = ({ matches }) => matches.map(({ b }) => b);
    expect(partnersIn(await service.ask('/v1/rects/match', best))).toEqual(partnersIn(reference.match(best)));
  }
});

test('region gives the canonical rects of a painted grid', () => {
  const layered = (frame) =>
    merged(rects(frame), fc.record({ layer: maybe(fc.constantFrom('default', 'other', 3, '3')) }));
  const some = (frame) =>
    fc.oneof(...[rects, layered].map((item) => fc.array(item(frame), { maxLength: 40, size: 'max' })));
  const arbitrary = requests((frame) =>
    fc.record({ rects: some(frame), intersect: maybe(some(frame)), subtract: maybe(some(frame)) }),
  );
  return holds('region', arbitrary);
});

test.each([
  ['narrow and tall', 30, 2000, 12],
  ['wide and flat', 2000, 30, 12],
  ['of long bars', 1500, 400, 100],
])('a region %s is whole across the bands of the sweep', async (_, width, height, longest) => {
  const random = seeded(width);
  const below = (limit) => Math.floor(random() * limit);
  const some = (length) => Array.from({ length }, () => rect(below(width), below(height), below(12), below(longest)));
  for (const request of [{ rects: some(5000) }, { rects: some(2500), intersect: some(2000), subtract: some(800) }]) {
    expect(JSON.stringify(await service.ask('/v1/rects/region', request))).toBe(
      JSON.stringify(reference.region(request)),
    );
  }
});
