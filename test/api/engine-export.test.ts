import { expect, test } from 'vitest';
import { mutateValue } from '../../harness/mutation/mutate.ts';
import { seedsFor } from '../../harness/mutation/seeds.ts';
import { seeded } from '../../harness/random.ts';
import * as engine from '../../src/api/engine.ts';
import { object, useService } from '../support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });

const isGeometry = (path) => /^\/v1\/(rects|scenes)\//.test(path);
const nameOf = (path) => path.split('/').pop();
const seeds = () => seedsFor(service.document).filter(({ path }) => isGeometry(path));
const cave = async () => frozen((await service.get('/v1/levels/cave')).json);
const contentsOf = (value) => (typeof value === 'object' && value !== null ? Object.values(value) : []);
/** The value and all that is in it. */
const valuesIn = (value) => [value, ...contentsOf(value).flatMap(valuesIn)];
const depthOf = (value) =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...contentsOf(value).map(depthOf)) : 0;

function frozen(value) {
  valuesIn(value).forEach(Object.freeze);
  return value;
}

function attempt(name, request, options?) {
  try {
    return { ...engine }[name](request, options);
  } catch (error) {
    expect(error).toBeInstanceOf(engine.Refusal);
    return error.problem;
  }
}

test('it exports a function for each route of geometry, and else only classes', () => {
  const routes = Object.keys(service.document.paths).filter(isGeometry).map(nameOf);
  expect(
    Object.keys(engine)
      .filter((name) => !['Refusal', 'World'].includes(name))
      .sort(),
  ).toEqual(routes.sort());
});

test('it gives the answers and the refusals of the service, and never changes a request', async () => {
  const levels = [await cave()];
  const random = seeded(3);
  for (const { path, request: seed } of seeds()) {
    for (const request of [seed, ...Array.from({ length: 15 }, () => mutateValue(seed, random))]) {
      const body = JSON.stringify(request);
      const { json, text } = await service.post(path, body);
      expect(attempt(nameOf(path), frozen(JSON.parse(body)), { levels }), body).toStrictEqual(json ?? text);
    }
  }
});

test('no list or object is in an answer twice, or also in another answer, a request or a level', async () => {
  const oneWay = { id: 'all', x: 0, y: -99, sides: ['top'], data: [{}], colliders: [{ rows: ['#'], sides: ['left'] }] };
  const levels = [await cave(), { name: 'own', scene: { objects: [oneWay] } }];
  const moves = [{ action: 'sweep', object: 'all', dx: 1 }];
  const requests = [
    ...seeds(),
    ...[{ level: 'own' }, { objects: [oneWay] }].map((scene) => ({ path: 'move', request: { scene, moves } })),
  ];
  const seen = new Set(valuesIn([levels, requests]));
  for (const { path, request } of [...requests, ...requests]) {
    const parts = valuesIn({ ...engine }[nameOf(path)](request, { levels })).filter((part) => part instanceof Object);
    expect(
      parts.filter((part) => seen.size === seen.add(part).size),
      path,
    ).toEqual([]);
  }
});

test('the limits on values and on depth hold to the last one', async () => {
  const levels = [await cave()];
  const data = JSON.parse(`${'['.repeat(30)}1${']'.repeat(30)}`);
  const deep = { path: 'overlaps', request: { scene: { objects: [object(1, 0, 0, 1, 1, { data })] } } };
  for (const { path, request } of [...seeds(), deep]) {
    for (const [limit, needed] of Object.entries({ values: valuesIn(request).length, depth: depthOf(request) })) {
      const limitAt = (max) => attempt(nameOf(path), request, { levels, limits: { [limit]: max } }).limit;
      expect([limitAt(needed), limitAt(needed - 1)], path).toEqual([undefined, limit]);
    }
  }
});

test('a request that holds itself is refused, and so is one past another limit', () => {
  const data = { self: {} };
  data.self = data;
  expect(attempt('move', { scene: { objects: [object(1, 0, 0, 1, 1, { data })] }, moves: [] }).limit).toBe('depth');
  const scene = { objects: [object(1, 0, 0), object(2, 0, 0)] };
  expect(attempt('overlaps', { scene }, { limits: { objects: 1 } }).limit).toBe('objects');
});

test('a list of levels may change between calls', () => {
  const level = (name, id) => ({ name, scene: { objects: [object(id, 0, 0)] } });
  const levels = [level('a', 1)];
  const look = (name) =>
    attempt('query', { scene: { level: name }, queries: [{ kind: 'point', x: 0, y: 0 }] }, { levels });
  expect(look('b').code).toBe('unknown_level');
  levels.push(level('b', 2));
  expect(look('b').results[0].hits).toMatchObject([{ object: 2 }]);
  levels[1] = level('b', 3);
  expect(look('b').results[0].hits).toMatchObject([{ object: 3 }]);
});
