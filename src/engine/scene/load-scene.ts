import type { SceneObject, Scene as WireScene } from '../../../schemas/scene.ts';
import { mapWithPointer, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { tableOfIds } from './id-table.ts';
import { findLevel, type Level, type Levels } from './level.ts';
import { BodyLoader } from './load-body.ts';
import { loadStore, OBJECTS } from './load-store.ts';
import { hasRuleFields, loadRules } from './rules.ts';
import { Scene } from './scene.ts';

export function loadScene(wire: WireScene, budget: Budget, levels: Levels): Scene {
  const scene =
    wire.level === undefined ? loadInline(wire, budget) : overlayLevel(findLevel(wire.level, levels), wire, budget);
  scene.begin();
  return scene;
}

function loadInline(wire: WireScene, budget: Budget): Scene {
  const rules = loadRules(wire, budget);
  const loader = new BodyLoader(rules, budget);
  return new Scene(loadStore(ownObjects(wire), rules, loader, budget), rules, loader, budget);
}

/** The objects of a scene that stands alone. */
export function ownObjects({ objects, without }: WireScene): SceneObject[] {
  if (!objects)
    throw new Refusal('invalid_request', 'Missing. Add "objects", or name a "level".', { pointer: OBJECTS });
  if (!without) return objects;
  const reason = 'This leaves objects out of a level. Name a "level", or remove it.';
  throw new Refusal('invalid_request', reason, { pointer: '/scene/without' });
}

function overlayLevel(level: Level, wire: WireScene, budget: Budget): Scene {
  const { ruleFields: own } = level;
  const {
    typeNames = own.typeNames,
    colliderTypes = own.colliderTypes,
    bounds = own.bounds,
    extraTypes,
    without,
    objects,
  } = wire;
  const rules = hasRuleFields(wire)
    ? loadRules({ typeNames, colliderTypes, bounds, extraTypes, rules: wire.rules }, budget)
    : level.rules;
  const scene = new Scene(level.store, rules, new BodyLoader(rules, budget), budget);
  if (without) {
    budget.charge(8 * without.length);
    for (const body of mapWithPointer('/scene/without', without, (id) => scene.get(id, ''))) scene.remove(body);
  }
  if (objects) putObjects(scene, objects, OBJECTS);
  return scene;
}

/** Adds each after the others, or replaces the one with its id in place. */
export function putObjects(scene: Scene, objects: readonly SceneObject[], pointer: string): void {
  scene.loader.admit(objects, pointer);
  if (objects.length > 1) tableOfIds(objects, pointer, scene.budget);
  mapWithPointer(pointer, objects, (object) => scene.put(scene.loader.load(object, scene.sceneIndexFor(object.id))));
}
