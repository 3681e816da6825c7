import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BINARY } from '../../harness/client.ts';
import { mutateText } from '../../harness/mutation/mutate.ts';
import { seeded } from '../../harness/random.ts';
import { toBinary } from '../../harness/rect-layouts.ts';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { respond } from '../../src/api/endpoint.ts';
import { refused } from '../../src/api/exchange.ts';
import { pairs as pairsOperation } from '../../src/api/rects/operations.ts';
import { scanRectSets } from '../../src/api/rects/pairs/scan-json.ts';
import { writeJsonPairs } from '../../src/api/rects/pairs/write-json.ts';
import { Budget } from '../../src/engine/budget.ts';
import { loadRectSets } from '../../src/engine/rects.ts';
import { frames, rects } from '../support/arbitraries.ts';
import { expectProblem, rect, useService } from '../support/service.ts';

const service = useService();
const URL = '/v1/rects/pairs';
const budget = (limits = {}) => new Budget({ ...DEFAULT_LIMITS, ...limits });
const withoutFastPaths = { ...pairsOperation, endpoint: undefined };

function outcomeOf(operation, text, limits) {
  const asText = ({ body, ...rest }) => ({ ...rest, body: Buffer.from(body).toString() });
  try {
    return asText(respond(operation, { bytes: Buffer.from(text) }, budget(limits), new Map()));
  } catch (refusal) {
    return asText(refused(refusal));
  }
}

/** Sizes in every form that JSON has, many of them at or next to the half between two millionths. */
const sizes = fc.oneof(
  fc.nat(20).map(String),
  fc.double({ min: 0, max: 30, noNaN: true }).map(String),
  fc.stringMatching(/^(0|[1-9]\d{0,7})\.\d{6}(5|50{1,18}1?|49{5,20})$/),
  fc.stringMatching(/^[1-9](\.\d{1,20})?[eE](-\d{1,2}|\+?[0-7])$/),
);
const coordinates = fc.tuple(fc.constantFrom('', '-'), sizes).map((parts) => parts.join(''));

const bodies = fc
  .record({ space: fc.constantFrom('', '', ' ', '\r\n\t'), order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }) })
  .chain(({ space, order }) => {
    const objectOf = (fields) =>
      `{${space}${fields.map(([name, value]) => `"${name}":${space}${value}`).join(`,${space}`)}${space}}`;
    const one = fc.tuple(coordinates, coordinates, sizes, sizes, fc.nat(9)).map(([x, y, width, height, whim]) => {
      const fields = Object.entries({ x, y, width, height });
      return objectOf(whim === 0 ? fields : order.map((index) => fields[index]));
    });
    const list = fc.array(one, { maxLength: 12, size: 'max' }).map((all) => `[${all.join(`,${space}`)}]`);
    return fc
      .record({ others: list, rects: list, touching: fc.boolean() }, { requiredKeys: ['rects'] })
      .map((top) => objectOf(Object.entries(top)));
  });

test('the scanner takes clean bodies, and reads the very edges of the general path', () =>
  fc.assert(
    fc.property(bodies, (text) => {
      expect(scanRectSets(Buffer.from(text), budget())).toEqual(loadRectSets(JSON.parse(text), budget()));
    }),
    { numRuns: 4 * fc.readConfigureGlobal().numRuns },
  ));

test('mutated and truncated bodies give the bytes of the general path, errors included', () => {
  const limits = fc.record(
    { rects: fc.nat(20), values: fc.nat(100), depth: fc.nat(4), pairs: fc.nat(5), responseBytes: fc.nat(40) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(bodies, fc.nat(), limits, (clean, seed, tight) => {
      const random = seeded(seed);
      expect(outcomeOf(pairsOperation, clean, tight)).toEqual(outcomeOf(withoutFastPaths, clean, tight));
      for (const text of [clean, ...Array.from({ length: 20 }, () => mutateText(clean, random))]) {
        expect(outcomeOf(pairsOperation, text, {}), text).toEqual(outcomeOf(withoutFastPaths, text, {}));
      }
    }),
  );
});

test('a body cut off at any byte gives the error of the general path', () => {
  const text = JSON.stringify({
    rects: [rect(1, 2, 3, 4), rect(-1.5, 2, 3, 4), rect(1, 2, 3, 4), rect(1, 2, 3, 4e-7)],
    touching: false,
  });
  for (let length = 0; length < text.length; length++) {
    expect(outcomeOf(pairsOperation, text.slice(0, length), {})).toEqual(
      outcomeOf(withoutFastPaths, text.slice(0, length), {}),
    );
  }
});

test('the writer gives the bytes of JSON.stringify for indexes of every length', () => {
  const pairs = Array.from({ length: 10 }, (_, power) => [10 ** power - 1, 10 ** power]);
  expect(Buffer.from(writeJsonPairs(Uint32Array.from(pairs.flat()), budget())).toString()).toBe(
    JSON.stringify({ pairs }),
  );
});

test('a binary request gives the bytes of its JSON twin, errors included', () => {
  const bad = fc.constantFrom(rect(0, 0, -1, 1), rect(2e9, 0, 1, 1), rect(0, 9e8, 1, 9e8));
  const lists = frames.chain((frame) =>
    fc.array(fc.oneof({ weight: 40, arbitrary: rects(frame) }, { weight: 1, arbitrary: bad }), {
      maxLength: 20,
      size: 'max',
    }),
  );
  return fc.assert(
    fc.asyncProperty(lists, fc.option(fc.nat(20)), fc.boolean(), async (all, from, touching) => {
      const split = from === null ? undefined : Math.min(from, all.length);
      const twin = await service.post(URL, {
        rects: all.slice(0, split),
        others: from === null ? undefined : all.slice(split),
        touching,
      });
      const url = `${URL}?touching=${touching}${from === null ? '' : `&othersFrom=${split}`}`;
      expect((await service.post(url, toBinary(all), { 'content-type': BINARY['content-type'] })).text).toBe(twin.text);
      if (twin.status !== 200) return;
      expect((await service.post(url, toBinary(all), BINARY)).body).toEqual(
        Buffer.from(Uint32Array.from(twin.json.pairs.flat()).buffer),
      );
    }),
  );
});

test.each([Number.NaN, Infinity, -Infinity, -1])(
  'a binary width of %d is refused with the index of its rect',
  async (width) => {
    expectProblem(
      await service.post(URL, toBinary([rect(0, 0, 1, 1), rect(0, 0, width, 1)]), BINARY),
      'invalid_request',
      '/rects/1/width',
    );
  },
);

test('a binary body of the wrong length, or with a bad option, is refused', async () => {
  expectProblem(await service.post(URL, Buffer.alloc(33), BINARY), 'malformed_body');
  for (const query of ['othersFrom=2', 'othersFrom=-1', 'touching=no', 'touchng=true']) {
    expectProblem(await service.post(`${URL}?${query}`, Buffer.alloc(32), BINARY), 'invalid_request');
  }
});

test('the answer is JSON unless binary is named', async () => {
  const typeFor = async (accept) => (await service.post(URL, { rects: [] }, { accept })).type;
  expect(await typeFor('*/*')).toContain('json');
  expect(await typeFor('application/octet-stream;q=0, */*')).toContain('json');
  expect(await typeFor('text/html, application/octet-stream;q=0.5')).toBe('application/octet-stream');
});
