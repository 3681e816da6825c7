import { describe, expect, test } from 'vitest';
import { bitmap, crate, expectProblem, object, useService } from '../support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const RUN = '/v1/scenes/run';
const run = (objects, ...commands) => service.ask(RUN, { scene: { objects }, commands });

const hero = object('hero', 0, 0);
const wall = object('wall', 5, 0);
const walk = { action: 'sweep', object: 'hero', dx: 9 };
const put = (...objects) => ({ action: 'put', objects });
const remove = (id) => ({ action: 'remove', object: id });
const set = (id, fields) => ({ action: 'set', object: id, ...fields });
const paint = (id, rows, fields = {}) => ({ action: 'paint', object: id, rows, ...fields });
const everything = { action: 'query', query: { kind: 'rect', x: -99, y: -99, width: 999, height: 999 } };
const idsHit = ({ results }) => results.at(-1).hits.map((hit) => hit.object);

describe('the scene', () => {
  test('forgets an object that is removed just after it moved', async () => {
    const answer = await run([hero, wall], { action: 'step', object: 'wall', dx: 1 }, remove('wall'), walk);
    expect(answer).toMatchObject({ changed: [{ id: 'hero', x: 9 }], removed: ['wall'] });
  });

  test('keeps objects apart and in order through put, remove, put, put', async () => {
    const [a, b] = [object('a', 3, 0), object('b', 3, 0)];
    const answer = await run([hero], put(a), remove('a'), put(a), put(b), walk, everything);
    expect(answer.results[4].blockedBy).toEqual(['a', 'b']);
    expect(idsHit(answer)).toEqual(['hero', 'a', 'b']);
    expect(answer.removed).toEqual([]);
  });

  test('keeps the place of what is replaced, and puts last what was removed first', async () => {
    expect(idsHit(await run([hero, wall], put(hero), everything))).toEqual(['hero', 'wall']);
    const answer = await run([hero, wall], remove('hero'), put(hero), everything);
    expect(idsHit(answer)).toEqual(['wall', 'hero']);
    expect(answer).toMatchObject({ changed: [hero], removed: ['hero'] });
  });

  test('has an edit in `changed`, also one that moves nothing', async () => {
    expect((await run([hero, wall], set('wall', { data: 7 }))).changed).toEqual([{ ...wall, data: 7 }]);
  });

  test('keeps earlier edits when a dry run is put back', async () => {
    const answer = await run([hero], put(crate('box', 2, 0)), set('box', { x: 4 }), { ...walk, dryRun: true });
    expect(answer.results[2].pushed).toEqual(['box']);
    expect(answer.changed).toEqual([crate('box', 4, 0)]);
  });

  test('finds an object on the layer that it was set to, and only there', async () => {
    const on = (layer) => ({ action: 'query', query: { ...everything.query, layer } });
    const { results } = await run([hero, wall], set('wall', { layer: 'far' }), walk, on('default'), on('far'));
    expect(results.slice(1)).toMatchObject([{ x: 9 }, { hits: [{ object: 'hero' }] }, { hits: [{ object: 'wall' }] }]);
  });
});

describe('set', () => {
  const door = { id: 'door', x: 3, y: 0, colliders: [{ width: 1, height: 1, type: 'solid' }] };

  test("of the whole object overrules its colliders' own", async () => {
    expect((await run([hero, door], set('door', { type: 'sensor' }), walk)).results[1].x).toBe(9);
  });

  test('gives its fields to the object as it now stands', async () => {
    const turn = { action: 'rotate', object: 'bar', turn: 'cw', pivot: { x: 0, y: 0 } };
    const { changed } = await run([object('bar', 0, 0, 3, 1)], turn, set('bar', { collider: 0, height: 5 }));
    expect(changed).toEqual([{ id: 'bar', x: 0, y: 0, colliders: [{ x: -1, y: 0, width: 1, height: 5 }] }]);
  });

  test('resizes a rect that was turned, and moves the object by its `x`', async () => {
    const turn = { action: 'rotate', object: 'bar', turn: 'cw', pivot: { x: 0, y: 0 } };
    const { changed } = await run([object('bar', 0, 0, 3, 1)], turn, set('bar', { x: 7, height: 5 }));
    expect(changed).toEqual([{ id: 'bar', x: 7, y: 0, colliders: [{ x: -1, y: 0, width: 1, height: 5 }] }]);
  });

  test('of one collider is kept when the object is then turned', async () => {
    const turn = { action: 'rotate', object: 'door', turn: 'half' };
    const { changed } = await run([door], set('door', { collider: 0, type: 'sensor' }), turn);
    expect(changed[0].colliders).toMatchObject([{ type: 'sensor' }]);
  });
});

describe('paint', () => {
  test('keeps the characters around it, and fills the gap in a ragged row', async () => {
    const well = bitmap('well', 0, 0, ['a__🧱', 'b'], { empty: '_.' });
    const { changed } = await run([well], paint('well', ['TT?', '?T'], { column: 1, transparent: '?' }));
    expect(changed[0].colliders[0].rows).toEqual(['aTT🧱', 'b_T']);
  });

  test('may begin outside the frame, if only transparent cells lie there', async () => {
    const stamp = paint('well', ['...', '.##'], { column: -1, row: -1, transparent: '.' });
    expect((await run([bitmap('well', 0, 0, ['...'])], stamp)).changed[0].colliders[0].rows).toEqual(['##.']);
  });

  test('is met by the next move, and so is what it erases', async () => {
    const map = bitmap('map', 0, 0, ['..#......']);
    expect((await run([hero, map], paint('map', ['.#'], { column: 2 }), walk)).results[1].x).toBe(2);
  });

  test('in a named level is seen by its own request only', async () => {
    const probe = { action: 'query', query: { kind: 'point', x: 1, y: 1 } };
    const inCave = (...commands) => service.ask(RUN, { scene: { level: 'cave' }, commands, changed: false });
    expect(idsHit(await inCave(paint('Walls', ['.']), probe))).toEqual([]);
    expect(idsHit(await inCave(probe))).toEqual(['Walls']);
  });
});

test('a false claim ends the run with its move made, and `only` leaves just the verdict', async () => {
  const commands = [
    { ...walk, dx: 1, expect: { x: 1 } },
    { ...walk, expect: { blockedBy: [], y: 0, x: 10 } },
    remove('hero'),
  ];
  const answer = await service.ask(RUN, { scene: { objects: [hero, wall] }, commands, only: { events: [] } });
  expect(answer).toMatchObject({
    results: [{ index: 1, x: 4 }],
    changed: [{ x: 4 }],
    removed: [],
    stopped: { index: 1, differs: ['x', 'blockedBy'] },
  });
});

test('`only` and `expect` may name ids that the scene does not have', async () => {
  const commands = [{ ...walk, expect: { blockedBy: ['ghost'] } }];
  const answer = await service.ask(RUN, { scene: { objects: [hero] }, commands, only: { objects: ['ghost'] } });
  expect(answer).toMatchObject({ results: [{ events: [] }], stopped: { index: 0, differs: ['blockedBy'] } });
});

test('an id in `exclude` or `without` that names nothing matches nothing', async () => {
  const { results } = await run([hero, wall], { ...walk, exclude: ['ghost'] }, { ...walk, exclude: ['ghost', 'wall'] });
  expect(results).toMatchObject([{ x: 4 }, { x: 13 }]);
  const scene = { level: 'cave', without: ['ghost', 'Walls', 'Walls'] };
  const probe = { action: 'query', query: { kind: 'point', x: 1, y: 1 } };
  expect(await service.ask(RUN, { scene, commands: [probe] })).toMatchObject({ results: [{ hits: [] }], removed: [] });
});

test.each([
  ['unknown_object', '/object', { ...walk, object: 'wall' }],
  ['unknown_object', '/object', remove('wall')],
  ['unknown_object', '/query/from', { action: 'query', query: { kind: 'point', x: 0, y: 0, from: 'wall' } }],
  ['unknown_object', '/query/to', { action: 'query', query: { kind: 'ray', x: 0, y: 0, to: 'wall' } }],
  ['unknown_type', '/rules/solid/lava', { ...walk, rules: { solid: { lava: 'block' } } }],
  ['unknown_type', '/type', set('hero', { type: 'lava' })],
  ['unknown_type', '/objects/1/type', put(wall, { ...hero, type: 'lava' })],
  ['unknown_collider', '/collider', set('map', { collider: 1, x: 1 })],
  ['unknown_collider', '/collider', set('hero', { collider: 0, x: 1 })],
  ['unknown_collider', '/collider', paint('hero', ['#'], { collider: 0 })],
  ['out_of_range', '/rows', paint('map', ['##'], { column: 1 })],
  ['out_of_range', '/rows', paint('map', ['##'], { column: -1 })],
  ['out_of_range', '', set('hero', { x: 1e9 })],
  ['invalid_request', '', set('map', { width: 3 })],
  ['invalid_request', '/layer', set('map', { collider: 0, layer: 'far' })],
  ['invalid_request', '/objects/0', put({ id: 'shapeless', x: 0, y: 0 })],
  ['invalid_request', '/expect/z', { ...walk, expect: { z: 1 } }],
])('%s is refused at /commands/1%s', async (code, field, command) => {
  const scene = { objects: [hero, wall, bitmap('map', 0, 9, ['..'])] };
  const answer = await service.post(RUN, { scene, commands: [remove('wall'), command] });
  expectProblem(answer, code);
  expect(answer.json.errors[0].pointer).toMatch(new RegExp(`^/commands/1${field}(/|$)`));
});
