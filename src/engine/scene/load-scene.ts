import type { SceneObject, Scene as WireScene } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { mapUnder, quote, Refusal } from '../refusal.ts';
import { type Key, keyOf } from './body.ts';
import { BodyLoader } from './load-body.ts';
import { Rules } from './rules.ts';
import { type Base, Scene } from './scene.ts';
import { Shelf } from './shelf.ts';

/** A scene that is loaded once and then named by requests. Its types are indexes. */
export interface Level {
  readonly hash: string;
  readonly scene: WireScene;
  readonly base: Base;
}

export type Levels = ReadonlyMap<string, Level>;

const OBJECTS = '/scene/objects';

export function loadScene(wire: WireScene, budget: Budget, levels: Levels): Scene {
  if (wire.level !== undefined) return overlayLevel(findLevel(wire.level, levels), wire, budget);
  const rules = new Rules(wire);
  return new Scene(loadBase(wire, rules, budget), rules, budget);
}

/** Loads a scene that stands alone. */
export function loadBase({ objects, without }: WireScene, rules: Rules, budget: Budget): Base {
  if (!objects)
    throw new Refusal('invalid_request', 'Missing. Add "objects", or name a "level".', { pointer: OBJECTS });
  if (without) {
    const reason = 'This leaves objects out of a level. Name a "level", or remove it.';
    throw new Refusal('invalid_request', reason, { pointer: '/scene/without' });
  }
  const orders = countAndNumber(objects, budget);
  const loader = new BodyLoader(rules, budget);
  return { shelf: new Shelf(mapUnder(OBJECTS, objects, (object, order) => loader.load(object, order))), orders };
}

function overlayLevel(level: Level, wire: WireScene, budget: Budget): Scene {
  const rules = new Rules({
    typeNames: wire.typeNames ?? level.scene.typeNames,
    colliderTypes: wire.colliderTypes ?? level.scene.colliderTypes,
    bounds: wire.bounds ?? level.scene.bounds,
  });
  const scene = new Scene(level.base, rules, budget);
  if (wire.without) {
    budget.charge(8 * wire.without.length);
    for (const body of mapUnder('/scene/without', wire.without, (id) => scene.get(id, ''))) scene.remove(body);
  }
  if (wire.objects) {
    countAndNumber(wire.objects, budget);
    const loader = new BodyLoader(rules, budget);
    mapUnder(OBJECTS, wire.objects, (object) => {
      scene.put(loader.load(object, scene.find(object.id)?.order ?? scene.addOrder(object.id)));
    });
  }
  return scene;
}

/** Checks the counts before any work is spent on the objects, and gives each id its index. */
function countAndNumber(objects: readonly SceneObject[], budget: Budget): Map<Key, number> {
  budget.require('objects', objects.length, OBJECTS);
  budget.require(
    'colliders',
    objects.reduce((sum, object) => sum + (object.colliders?.length ?? 1), 0),
    OBJECTS,
  );
  const indexes = new Map<Key, number>();
  for (let index = 0; index < objects.length; index++) {
    const { id } = objects[index];
    budget.charge(10);
    if (indexes.set(keyOf(id), index).size > index) continue;
    const first = objects.findIndex((object) => keyOf(object.id) === keyOf(id));
    const reason = `Object ${first} already has the id ${quote(id)}. Give each object an id of its own.`;
    throw new Refusal('duplicate_id', reason, { pointer: `${OBJECTS}/${index}/id` });
  }
  return indexes;
}

export function findLevel(wanted: string, levels: Levels): Level {
  // A name may itself hold an @, so the whole of it is tried first.
  const named = levels.get(wanted);
  if (named) return named;
  const at = wanted.lastIndexOf('@');
  const level = at < 0 ? undefined : levels.get(wanted.slice(0, at));
  if (level?.hash === wanted.slice(at + 1)) return level;
  const reason = level
    ? `This service has another version of ${quote(wanted)}, with the hash ${level.hash}. Use that, or no hash.`
    : `No level is named ${quote(wanted)}. GET /v1/levels lists those that the service loaded with --levels.`;
  throw new Refusal('unknown_level', reason, { pointer: '/scene/level' });
}
