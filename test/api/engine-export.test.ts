import { expect, test } from 'vitest';
import { mutateValue } from '../../bench/stress/mutate.ts';
import { SEEDS } from '../../bench/stress/seeds.ts';
import { seeded } from '../../bench/support/random.ts';
import * as engine from '../../src/api/engine.ts';
import { object, useService } from '../support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function attempt(route, request, options?) {
  try {
    return { ...engine }[route](request, options);
  } catch (error) {
    expect(error).toBeInstanceOf(engine.Refusal);
    return error.problem;
  }
}

test('it exports just what we promise to keep', () => {
  const routes = [
    'compare',
    'contains',
    'intersection',
    'intersects',
    'move',
    'overlaps',
    'pairs',
    'query',
    'render',
    'union',
  ];
  expect(Object.keys(engine).sort()).toEqual(['Refusal', ...routes]);
});

test('it gives the answers and the refusals of the service, and never changes a request', async () => {
  const levels = [frozen((await service.get('/v1/levels/cave')).json)];
  const random = seeded(3);
  for (const { path, request: seed } of SEEDS.filter(({ path }) => !path.includes('levels'))) {
    for (const request of [seed, ...Array.from({ length: 40 }, () => mutateValue(seed, random))]) {
      const body = JSON.stringify(request);
      const { json, text } = await service.post(path, body);
      expect(attempt(path.split('/').pop(), frozen(JSON.parse(body)), { levels }), body).toStrictEqual(json ?? text);
    }
  }
});

test('it keeps to the limits, on nesting too', () => {
  const data = { self: {} };
  data.self = data;
  expect(attempt('move', { scene: { objects: [object(1, 0, 0, 1, 1, { data })] }, moves: [] })).toMatchObject({
    limit: 'depth',
  });
  const scene = { objects: [object(1, 0, 0), object(2, 0, 0)] };
  expect(attempt('overlaps', { scene }, { limits: { objects: 1 } })).toMatchObject({ limit: 'objects' });
});

test('changing an answer changes no later one', () => {
  const request = { scene: { objects: [object(1, 0, 0)] }, moves: [{ action: 'sweep', object: 1, dx: 1 }] };
  const [first] = engine.move(request).results;
  first.pushed.push('x');
  first.blockedSides.push('top');
  expect(engine.move(request).results).toMatchObject([{ pushed: [], blockedSides: [] }]);
});
