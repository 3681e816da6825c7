import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test, vi } from 'vitest';
import * as engine from '../../src/api/engine.ts';
import { Scene } from '../../src/engine/scene/scene.ts';
import { box, refusalOf } from './support.ts';

const { World } = engine;
const sweep = (object, dx) => ({ action: 'sweep', object, dx });
const EVERYWHERE = { kind: 'rect', x: -1e4, y: -1e4, width: 2e4, height: 2e4 };
const idsIn = (world) => world.query(EVERYWHERE).map(({ object }) => object);
const map = (id, rows) => ({ id, x: 0, y: 50, colliders: [{ rows }] });

test('overlaps, reach and path answer as their functions do on the scene as it stands', () => {
  const world = new World({ objects: [box('hero', 0, 0), box('wall', 30, 0), box('coin', 60, 0, { type: 'sensor' })] });
  world.put(box('gem', 65, 5, { type: 'sensor' }));
  world.move(sweep('hero', 5));
  const scene = world.scene();
  expect(world.overlaps().pairs).toMatchObject([{ a: 'coin', b: 'gem' }]);
  expect(world.overlaps({ types: ['solid'] }).pairs).toEqual([]);
  expect(world.reach({ object: 'hero' })).toEqual(engine.reach({ scene, object: 'hero' }));
  expect(world.path({ object: 'hero', to: 'gem' })).toEqual(engine.path({ scene, object: 'hero', to: 'gem' }));
  expect(world.scene()).toEqual(scene);
});

test('with `events: false`, a result has all but its events', () => {
  const scene = { objects: [box('hero', 0, 0), box('crate', 12, 0, { type: 'pushable' })] };
  const { events, ...rest } = new World(scene).move(sweep('hero', 5));
  expect(events).not.toEqual([]);
  expect(new World(scene, { events: false }).move(sweep('hero', 5))).toStrictEqual(rest);
});

test('a world on a named level is written out with the level, and leaves that as it was', () => {
  const level = {
    extraTypes: ['shot'],
    rules: { shot: { '*': 'block' } },
    objects: [box('shot', 0, 0, { type: 'shot' })],
  };
  const levels = [{ name: 'range', scene: level }];
  const scene = { level: 'range', extraTypes: ['foe'], objects: [box('foe', 50, 0, { type: 'foe' })] };
  const world = new World(scene, { levels });
  const stored = world.scene();
  expect(stored).not.toHaveProperty('level');
  const stops = [world, new World(stored), new World(scene, { levels })].map((each) => each.move(sweep('shot', 99)).dx);
  expect(stops).toEqual([40, 40, 40]);
});

test('what one world removes from a level stays in the others, however often it searches there', () => {
  const objects = Array.from({ length: 100 }, (_, id) => box(id, 20 * id, 0));
  const levels = [{ name: 'row', scene: { objects } }];
  const [busy, other] = [0, 1].map(() => new World({ level: 'row' }, { levels }));
  for (const { id } of objects.slice(1)) busy.remove(id);
  for (let search = 0; search < 20; search++) expect(idsIn(busy)).toEqual([0]);
  expect(idsIn(other)).toHaveLength(100);
});

describe('a refused call', () => {
  const scene = { objects: [box('hero', 1e9 - 40, 0), box('crate', 1e9 - 30, 0, { type: 1 }), map('map', ['..'])] };

  test.each([
    ['out_of_range', '', (world) => world.move(sweep('hero', 25))],
    ['unknown_type', '/objects/1/type', (world) => world.put(box('new', 0, 0), box('bad', 0, 0, { type: 'no' }))],
    ['duplicate_id', '/objects/1/id', (world) => world.put(box('new', 0, 0), box('new', 0, 0))],
    ['out_of_range', '/rows/0', (world) => world.paint('map', { rows: ['###'] })],
    ['invalid_request', '/expect', (world) => world.move({ ...sweep('hero', 1), expect: { blocked: false } })],
    ['invalid_request', '/activ', (world) => world.set('hero', { activ: false })],
    ['invalid_request', '/data', (world) => world.set('hero', { data: 1n })],
    ['invalid_request', '/object', (world) => world.get(undefined)],
    ['invalid_request', '/scene', (world) => world.overlaps({ scene })],
    ['invalid_request', '', (world) => world.move(undefined)],
    ['unknown_object', '/object', (world) => world.remove('nobody')],
    ['invalid_request', '', (world) => world.restore(new World(scene).snapshot())],
    ['invalid_request', '', (world) => world.restore(world.scene())],
  ])('%# is %s at "%s", and changes nothing', (code, pointer, refused) => {
    const world = new World(scene);
    expect(refusalOf(() => refused(world))).toMatchObject({ code, pointer });
    expect(world.scene()).toEqual(scene);
  });
});

describe('limits', () => {
  test.each([
    ['objects', (id) => box(id, 0, 0)],
    ['colliders', (id) => box(id, 0, 0)],
    ['cells', (id) => map(id, ['#'])],
  ])('that on %s counts what is alive', (limit, make) => {
    const world = new World({ objects: [make('first')] }, { limits: { [limit]: 2 } });
    const roomForOne = world.snapshot();
    for (let id = 0; id < 9; id++) {
      world.put(make(id));
      world.put(make(id));
      const refusal = refusalOf(() => world.put(make('third')));
      expect(refusal).toMatchObject({ limit, message: expect.stringContaining('Remove') });
      if (id % 2) world.remove(id);
      else world.restore(roomForOne);
    }
  });

  test("an object that replaces a level's counts in its place", () => {
    const levels = [{ name: 'a', scene: { objects: [map('map', ['#'])] } }];
    const world = new World({ level: 'a', objects: [map('map', ['###'])] }, { levels, limits: { cells: 3 } });
    expect(refusalOf(() => world.put(map('more', ['##'])))?.limit).toBe('cells');
    world.put(map('more', ['#']));
  });

  test('those on time and results hold for each call, and idle time counts for nothing', () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
    const objects = Array.from({ length: 1000 }, (_, id) => box(id, id, 0));
    const world = new World({ objects }, { limits: { milliseconds: 50, results: 1001 } });
    for (let call = 0; call < 3; call++, now += 1e6) expect(idsIn(world)).toHaveLength(1000);
    world.put(box('one more', 0, 0));
    expect(refusalOf(() => idsIn(world))).toMatchObject({ limit: 'results' });
    expect(world.scene().objects).toHaveLength(1001);
    world.remove(0);
    clock.mockImplementation(() => (now += 100));
    expect(refusalOf(() => idsIn(world))).toMatchObject({ limit: 'milliseconds' });
    expect(world.scene().objects).toHaveLength(1000);
    clock.mockRestore();
  });

  test('a mover on a level is held to `movingRects`, whatever an earlier call allowed', () => {
    const levels = [{ name: 'a', scene: { objects: [map('big', ['###'])] } }];
    const limitAt = (movingRects) =>
      refusalOf(() => new World({ level: 'a' }, { levels, limits: { movingRects } }).move(sweep('big', 1)))?.limit;
    expect([2, 3, 2].map(limitAt)).toEqual(['movingRects', undefined, 'movingRects']);
  });
});

/** Overwrites everything in a value. */
function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    scribbleOn(value[key]);
    value[key] = 'scribble';
  }
}

test('changing what a world was given, or what it returned, does not change it', () => {
  const parts = () => ({ sides: ['top'], data: { keys: [1] } });
  const ledge = (id) => ({ id, x: 0, y: 20, ...parts(), colliders: [{ rows: ['##'], sides: ['top'] }] });
  const play = (pass) => {
    const rules = { extraTypes: ['ghost'], rules: { ghost: { solid: 'block' } }, bounds: { right: 99 } };
    const world = pass({ ...rules, objects: [ledge('a'), box('hero', 0, 0)] }, (scene) => new World(scene));
    pass(ledge('b'), (object) => world.put(object));
    pass(parts(), (fields) => world.set('hero', fields));
    pass({ collider: 0, sides: ['top', 'left'] }, (fields) => world.set('b', fields));
    pass({ rows: ['x'] }, (fields) => world.paint('a', fields));
    const fall = { action: 'sweep', object: 'hero', dy: 50, cells: true, dryRun: true };
    for (const returned of [world.get('a'), world.get('hero'), world.scene(), world.move(fall)])
      pass(returned, () => {});
    return [world.move(fall), world.scene()];
  };
  const scribbled = play((value, use) => {
    const result = use(value);
    scribbleOn(value);
    return result;
  });
  expect(scribbled).toEqual(play((value, use) => use(value)));
});

test('a result stays as it was returned', () => {
  const world = new World({ objects: [box('hero', 0, 0), box('wall', 15, 0)] });
  const result = world.move(sweep('hero', 9));
  const copy = structuredClone(result);
  for (const dx of [-20, 40]) world.move(sweep('hero', dx));
  expect(result).toEqual(copy);
});

test('the getters of a class are fields, and the world does not read them again', () => {
  class Sprite {
    id = 'hero';
    width = 10;
    height = 10;
    #place = 5;
    get x() {
      return this.#place;
    }
    get y() {
      return this.#place;
    }
    leave() {
      this.#place = 99;
    }
  }
  const sprite = new Sprite();
  const worlds = [new World({ objects: [sprite] }), new World({ objects: [] })];
  worlds[1].put(sprite);
  sprite.leave();
  for (const world of worlds) expect(world.get('hero')).toEqual(box('hero', 5, 5));
});

test('objects keep their order, and snapshots stay good, when the indexes of removed objects are used again', () => {
  const { closeGaps } = Scene.prototype;
  const eager = vi.spyOn(Scene.prototype, 'closeGaps').mockImplementation(function () {
    closeGaps.call(this, 2);
  });
  const world = new World({ objects: [box('wall', 0, 0)] });
  const kept = [];
  let ids = ['wall'];
  for (let id = 0; id < 60; id++) {
    world.put(box(id, 20 * id, 0));
    const gone = id % 4 ? ids.at(-1 - (id % 2)) : undefined;
    if (gone !== undefined) world.remove(gone);
    ids = [...ids.filter((other) => other !== gone), id];
    expect(idsIn(world)).toEqual(ids);
    kept.push([world.snapshot(), ids]);
  }
  for (const [snapshot, then] of [...kept, ...kept.toReversed()]) {
    world.restore(snapshot);
    expect(idsIn(world)).toEqual(then);
    expect(then.map((id) => world.get(id).id)).toEqual(then);
  }
  expect(eager.mock.contexts[0].nextSceneIndex).toBeLessThan(20);
  eager.mockRestore();
});

describe('memory', () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');

  /** A world, in which `watch` names an object as it now stands, and `held` lists the names of those still in memory. */
  function watched(scene) {
    const snapshot = vi.spyOn(Scene.prototype, 'snapshot');
    const world = new World(scene, { levels: [{ name: 'empty', scene: { objects: [] } }] });
    world.snapshot();
    const [inner] = snapshot.mock.contexts;
    snapshot.mockRestore();
    const references = {};
    const watch = (name, id) => {
      references[name] = new WeakRef(inner.find(id));
    };
    const held = async () => {
      await sleep(0);
      collectGarbage();
      return Object.keys(references).filter((name) => references[name].deref());
    };
    return { world, watch, held };
  }

  test.each([undefined, 'empty'])(
    'on level %s, a kept snapshot holds only its own moment, and a dropped one nothing',
    async (level) => {
      const { world, watch, held } = watched({ level, objects: [box('hero', 0, 0), box('key', 50, 50)] });
      const snapshots = [world.snapshot()];
      watch('key', 'key');
      watch('hero at the start', 'hero');
      world.move(sweep('hero', 1));
      world.put(box('shot', 0, 20));
      idsIn(world);
      world.snapshot();
      watch('hero on the way', 'hero');
      watch('shot', 'shot');
      world.remove('shot');
      world.remove('key');
      world.move(sweep('hero', 1));
      for (const layer of [undefined, 'default']) world.query({ ...EVERYWHERE, layer });
      expect(await held()).toEqual(['key', 'hero at the start']);
      snapshots.pop();
      expect(await held()).toEqual([]);
      expect(idsIn(world)).toEqual(['hero']);
    },
  );
});
