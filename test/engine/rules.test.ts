import { expect, test } from 'vitest';
import { crate, expectProblem, object, useService } from '../support/service.ts';

const service = useService();
const hero = object('hero', 0, 0);
const walk = (rest = {}) => ({ action: 'sweep', object: 'hero', dx: 9, dryRun: true, ...rest });
const endsOf = async (scene, ...moves) => (await service.move(scene, ...moves)).results.map(({ x }) => x);

test('an extra type overlaps everything until a rule names it', async () => {
  const scene = { objects: [hero, object('glass', 5, 0, 1, 1, { type: 3 })], extraTypes: ['sensor', 'glass'] };
  expect(await endsOf(scene, walk())).toEqual([9]);
  expect(await endsOf({ ...scene, rules: { solid: { glass: 'block' } } }, walk())).toEqual([4]);
});

test.each([
  [{ solid: { pushable: 'block', '*': 'overlap' } }, 4],
  [{ solid: { '*': 'block' }, '*': { pushable: 'overlap' } }, 4],
  [{ '*': { pushable: 'block', '*': 'overlap' } }, 4],
  [{ '*': { '*': 'block' } }, 4],
  [{ sensor: { '*': 'block' } }, 9],
])('the most exact of the rules %j counts', async (rules, x) => {
  expect(await endsOf({ objects: [hero, crate('box', 5, 0)], rules }, walk())).toEqual([x]);
});

test("a move's rules and exclusions end with it", async () => {
  const scene = { objects: [hero, object('wall', 5, 0)], rules: { solid: { solid: 'block' } } };
  const moves = [walk({ rules: { '*': { '*': 'overlap' } } }), walk(), walk({ exclude: ['wall', 'hero'] }), walk()];
  expect(await endsOf(scene, ...moves)).toEqual([9, 4, 9, 4]);
});

test('a type name in another letter case is accepted, unless it could mean two', async () => {
  const objects = [hero, object('box', 5, 0, 1, 1, { type: 'PUSHABLE' })];
  expect((await service.move({ objects }, walk())).results[0].pushed).toEqual(['box']);
  const twofold = { scene: { objects, extraTypes: ['Pushable'] }, moves: [] };
  expectProblem(await service.post('/v1/scenes/move', twofold), 'unknown_type', '/scene/objects/1/type');
});

test("an object's `active` is the default of its colliders", async () => {
  const colliders = [
    { width: 1, height: 1 },
    { x: 2, width: 1, height: 1, active: true },
  ];
  expect(await endsOf({ objects: [hero, { id: 'gate', x: 3, y: 0, active: false, colliders }] }, walk())).toEqual([4]);
});

test.each([
  ['unknown_type', '/scene/rules/soild', { rules: { soild: { sensor: 'block' } } }],
  ['invalid_request', '/scene/rules/solid/sensor', { rules: { solid: { sensor: 'bounce' } } }],
  ['invalid_request', '/scene/extraTypes/1', { extraTypes: ['ledge', '*'] }],
])('%s is refused at %s', async (code, pointer, fields) => {
  expectProblem(await service.post('/v1/scenes/move', { scene: { objects: [], ...fields }, moves: [] }), code, pointer);
});
