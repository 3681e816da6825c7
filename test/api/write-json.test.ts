import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { writeJson } from '../../src/api/write-json.ts';
import { withoutTimeLimit } from '../../src/engine/budget.ts';

const written = (value, limits = {}) =>
  Buffer.from(writeJson(value, withoutTimeLimit({ ...DEFAULT_LIMITS, ...limits }))).toString();

const millionths = fc.nat(16).chain((digits) => fc.maxSafeInteger().map((whole) => (whole % 10 ** digits) / 1e6));
const EDGES = [0, -0, 1e-6, -1e-6, 1e-7, 0.1 + 0.2, 999_999_999.999999, 1e9, -1e9, 2 ** 53, 1e21, Infinity];

test('numbers are written as JSON.stringify writes them', () => {
  expect(written(EDGES)).toBe(JSON.stringify(EDGES));
  fc.assert(
    fc.property(fc.array(fc.oneof(millionths, fc.double(), fc.integer()), { minLength: 50 }), (numbers) => {
      expect(written(numbers)).toBe(JSON.stringify(numbers));
    }),
  );
});

test('any value is written as JSON.stringify writes it', () => {
  const lone = { '\ud800': 'a\udc00"\\\n\x7f', absent: undefined, list: [undefined], ...JSON.parse('{"__proto__":1}') };
  expect(written(lone)).toBe(JSON.stringify(lone));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.jsonValue(), fc.jsonValue({ stringUnit: 'binary' })), { size: 'medium' }),
      (values) => {
        expect(written(values)).toBe(JSON.stringify(values));
      },
    ),
  );
});

test.each(['漢', '😀', '\u0001', 'x'])('a long text of %j gets all the room that it needs', (character) => {
  for (const length of [30, 100, 1000]) {
    const answer = { id: character.repeat(length), next: 1 };
    expect(written(answer)).toBe(JSON.stringify(answer));
  }
});

test('an answer is refused from its first byte past the limit', () => {
  const answer = Array(1000).fill('é');
  const responseBytes = Buffer.byteLength(JSON.stringify(answer));
  expect(written(answer, { responseBytes })).toBe(JSON.stringify(answer));
  expect(() => written(answer, { responseBytes: responseBytes - 1 })).toThrow('responseBytes');
});
