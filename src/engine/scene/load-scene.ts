import type { Id, SceneObject, Scene as WireScene } from '../../../schemas/scene.ts';
import { Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import type { Body } from './body.ts';
import { NOT_FOUND } from './id-table.ts';
import { keyOf } from './key.ts';
import { findLevel, type Level, type Levels, ruleFieldsOver, rulesOver } from './level.ts';
import { BodyLoader } from './load-body.ts';
import { loadStore, OBJECTS } from './load-store.ts';
import { loadRules, type RuleFields } from './rules.ts';
import { Scene } from './scene.ts';
import { sizeWithout } from './scene-size.ts';

/** The scene of a request, which can tell afterwards what has changed in it. */
export function loadScene(wire: WireScene, budget: Budget, levels: Levels): Scene {
  const scene = openScene(wire, budget, levels);
  scene.begin();
  return scene;
}

/** The scene of a world, which holds on to no object that is gone from it. */
export function loadLastingScene(wire: WireScene, budget: Budget, levels: Levels): Scene {
  const scene = openScene(wire, budget, levels);
  if (wire.objects?.length) scene.takeStoredBodies();
  return scene;
}

/** The fields with which a scene that stands alone has the same types, rules and bounds as this one. */
export function ruleFieldsOf(wire: WireScene, budget: Budget, levels: Levels): RuleFields {
  const { objects: _, level, ...own } = wire;
  return level === undefined ? own : ruleFieldsOver(findLevel(level, levels), own, budget);
}

function openScene(wire: WireScene, budget: Budget, levels: Levels): Scene {
  return wire.level === undefined
    ? loadInline(wire, budget)
    : overlayLevel(findLevel(wire.level, levels), wire, budget);
}

function loadInline(wire: WireScene, budget: Budget): Scene {
  const rules = loadRules(wire, budget);
  const loader = new BodyLoader(rules, budget);
  const store = loadStore(ownObjects(wire), rules, loader, budget);
  return new Scene(store, rules, loader.size, budget);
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
  const { without = [], objects = [] } = wire;
  const rules = rulesOver(level, wire, budget);
  const loader = new BodyLoader(rules, budget);
  const store = objects.length > 0 ? loadStore(objects, rules, loader, budget, level.store) : level.store;
  const scene = new Scene(store, rules, loader.size, budget);
  const inLevel = (id: Id): Body | undefined => {
    budget.charge(8);
    const sceneIndex = level.store.findId(keyOf(id), scene);
    return sceneIndex === NOT_FOUND ? undefined : scene.at(sceneIndex);
  };
  for (const id of without) {
    const body = inLevel(id);
    if (body) scene.remove(body);
  }
  for (const [index, { id }] of objects.entries()) {
    const replaced = inLevel(id);
    if (replaced) takePlace(scene, scene.at(store.start + index) as Body, replaced);
  }
  return scene;
}

/** An object that has the id of one in the level takes that one's place in the scene's order. */
function takePlace(scene: Scene, body: Body, replaced: Body): void {
  const size = sizeWithout(scene.size, replaced);
  scene.remove(body);
  scene.put(body.withSceneIndex(replaced.sceneIndex));
  scene.size = size;
}
