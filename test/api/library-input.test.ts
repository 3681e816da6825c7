// What only a caller of the library can send: options, instances of classes, and values that JSON does not have.
import { expect, test } from 'vitest';
import { move, overlaps, query, Refusal } from '../../src/api/engine.ts';
import { object } from '../support/service.ts';

function refusalOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return error.problem;
  }
  expect.unreachable('The call was not refused.');
}

const nudge = (...objects) => ({ scene: { objects }, moves: [{ action: 'sweep', object: 'a', dx: 1 }] });

test.each([undefined, null])('a limit of %s keeps its default', (bounces) => {
  const scene = { objects: [object('a', 0, 0)], bounds: { left: 0, right: 2 } };
  const moves = [{ action: 'sweep', object: 'a', dx: 5000, response: 'bounce' }];
  expect(refusalOf(() => move({ scene, moves }, { limits: { bounces } })).limit).toBe('bounces');
  expect(move({ scene, moves }, { limits: { bounces: Infinity } }).results).toHaveLength(1);
});

test.each([
  [{ limits: { bounces: Number.NaN } }, 'In options.limits.bounces: Must be a number'],
  [{ limits: { bounces: '5' } }, 'In options.limits.bounces: Must be a number'],
  [{ limits: { bounce: 5 } }, 'Did you mean "bounces"?'],
  [{ level: [] }, 'There is no option "level". Did you mean "levels"?'],
  [{ levels: { cave: {} } }, 'In options.levels: Must be a list'],
  [{ levels: [null] }, 'In options.levels[0]: '],
  [{ levels: [{ name: 'a', scene: { objects: [{ id: 1, x: 'no', y: 0 }] } }] }, 'levels[0], at /scene/objects/0/x: '],
  [{ levels: [{ name: 'a', scene: { objects: [object(1, 0, 0), object(1, 0, 0)] } }] }, 'at /scene/objects/1/id: '],
])('a fault in the options %j is reported there, and not in the request', (options, words) => {
  const { detail, errors } = refusalOf(() => move(nudge(object('a', 0, 0)), options));
  expect(detail).toContain(words);
  expect(errors).toBeUndefined();
});

test('a limit that this release does not know is ignored', () => {
  expect(move(nudge(object('a', 0, 0)), { limits: { futureThing: 1 } }).changed).toHaveLength(1);
});

test('an answer on a level does not depend on the limits of an earlier call', () => {
  const level = () => ({ name: 'two', scene: { objects: [object(1, 0, 0), object(2, 0, 0)] } });
  const request = { scene: { level: 'two' }, queries: [{ kind: 'point', x: 0, y: 0 }] };
  const used = level();
  const answer = query(request, { levels: [used] });
  for (const levels of [[used], [level()]]) expect(query(request, { levels, limits: { objects: 1 } })).toEqual(answer);
});

class Crate {
  id = 'a';
  x = 0;
  y = 0;
  width = 1;
  #data;
  constructor(data) {
    this.#data = data;
  }
  get height() {
    return 2;
  }
  get data() {
    return this.#data;
  }
}

test('getters of a class are fields like any other', () => {
  expect(move(nudge(new Crate({ gold: 3 }))).changed).toEqual([object('a', 1, 0, 1, 2, { data: { gold: 3 } })]);
});

test.each([
  ['a plain object', object('a', 0, 0, 1, 1, { data: { gold: [3n] } })],
  ['a getter', new Crate({ gold: [3n] })],
])('a BigInt in the data of %s is refused at its place', (_, crate) => {
  const { code, errors } = refusalOf(() => overlaps({ scene: { objects: [crate] } }));
  expect([code, errors[0].pointer]).toEqual(['invalid_request', '/scene/objects/0/data/gold/0']);
});
