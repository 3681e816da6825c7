import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../harness/random.ts';
import { asJson, frames, layers, lengths, maybe, merged, rarely, rects } from '../support/arbitraries.ts';
import { rect, useService } from '../support/service.ts';
import * as reference from './reference.ts';

const service = useService();

// Small whole sizes make these shares often, so that many pairs lie right at the threshold.
const shares = fc.constantFrom(0.1, 0.2, 0.25, 0.333333, 0.5, 0.75, 1);
const areaMeasures = fc.constantFrom('iou', 'shareOfA', 'shareOfB');
const tests = (frame) =>
  fc.oneof(
    fc.record({ measure: areaMeasures, above: fc.oneof(fc.constant(0), shares) }),
    fc.record({ measure: areaMeasures, atLeast: shares }),
    fc.record({ measure: fc.constant('distance'), atMost: lengths(frame, 0, 13) }),
  );
const scores = fc.oneof(fc.nat(3), fc.double({ noNaN: true, noDefaultInfinity: true }));
const listOf = (item) => fc.oneof(fc.array(item, { maxLength: 8 }), fc.array(item, { maxLength: 160, size: 'max' }));
const items = (frame) => listOf(merged(rects(frame), fc.record({ score: maybe(scores), layer: rarely(layers) })));
const requests = (fields) => frames.chain(fields).map(asJson);

const holds = (route, arbitrary, check) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (request) => {
      check(await service.ask(`/v1/rects/${route}`, request), { ...reference }[route](request));
    }),
    { endOnFailure: true },
  );

test.each(['all', 'best', 'unique'])('match picks %s as brute force does', (pick) => {
  const others = (frame) => (pick === 'unique' ? items(frame) : maybe(items(frame)));
  const arbitrary = requests((frame) =>
    merged(fc.record({ rects: items(frame), others: others(frame), pick: fc.constant(pick) }), tests(frame)),
  );
  const withoutValues = (answer) => ({ ...answer, matches: answer.matches.map(({ a, b }) => `${a} ${b}`) });
  return holds('match', arbitrary, (answer, expected) => {
    expect(withoutValues(answer)).toEqual(withoutValues(expected));
    expect(answer.matches.filter(({ value }, at) => !(Math.abs(value - expected.matches[at].value) <= 1e-6))).toEqual(
      [],
    );
  });
});

test('suppress keeps and drops as brute force does', () =>
  holds(
    'suppress',
    requests((frame) => merged(fc.record({ rects: items(frame) }), tests(frame))),
    (answer, expected) => expect(answer).toEqual(expected),
  ));

test('among crowds, loners and scores that nearly tie, suppress and match agree with brute force', async () => {
  const random = seeded(1);
  const below = (limit) => Math.floor(random() * limit);
  const rects = Array.from({ length: 900 }, (_, at) => {
    const side = at % 3 ? 300 : 20;
    const score = at % 2 ? below(3) + below(99) * 2 ** -40 : below(50) + below(4) * 2 ** -40;
    return { ...rect(below(side), below(side), 1 + below(16), 1 + below(16)), score };
  });
  for (const test of [{ above: 0.1 }, { measure: 'shareOfA', atLeast: 0.5 }, { measure: 'distance', atMost: 3 }]) {
    const request = { rects, ...test };
    expect(await service.ask('/v1/rects/suppress', request)).toEqual(reference.suppress(request));
    const best = { ...request, pick: 'best' };
    const partnersIn = ({ matches }) => matches.map(({ b }) => b);
    expect(partnersIn(await service.ask('/v1/rects/match', best))).toEqual(partnersIn(reference.match(best)));
  }
});

function expectRegion({ area, ...answer }, { area: expectedArea, ...expected }) {
  expect(answer).toEqual(expected);
  expect(Math.abs(area - expectedArea)).toBeLessThanOrEqual(expectedArea * 2 ** -51);
}

test('region gives the canonical rects of a painted grid', () => {
  const some = (frame) => fc.array(rects(frame), { maxLength: 30, size: 'max' });
  const arbitrary = requests((frame) =>
    fc.record({ rects: some(frame), intersect: maybe(some(frame)), subtract: maybe(some(frame)) }),
  );
  return holds('region', arbitrary, expectRegion);
});

test.each([
  ['narrow and tall', 60, 3000, 12],
  ['wide and flat', 3000, 60, 12],
  ['of long bars', 1500, 1500, 300],
])('a region %s is whole across the bands of the sweep', async (_, width, height, longest) => {
  const random = seeded(width);
  const below = (limit) => Math.floor(random() * limit);
  const some = (length) => Array.from({ length }, () => rect(below(width), below(height), below(12), below(longest)));
  for (const request of [{ rects: some(7000) }, { rects: some(5000), intersect: some(4000), subtract: some(1500) }]) {
    expectRegion(await service.ask('/v1/rects/region', request), reference.region(request));
  }
});
