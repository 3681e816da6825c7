import type { NamedLevel } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { withoutTimeLimit } from '../engine/budget.ts';
import { asLevelScene, type Level } from '../engine/scene/level.ts';
import { BodyLoader } from '../engine/scene/load-body.ts';
import { ownObjects } from '../engine/scene/load-scene.ts';
import { loadStore } from '../engine/scene/load-store.ts';
import { loadRules } from '../engine/scene/rules.ts';

/** Loads and indexes a level, once for all requests. */
export function indexLevel({ hash, scene: given }: NamedLevel, limits: Limits): Level {
  const budget = withoutTimeLimit(limits);
  const scene = asLevelScene(given, budget);
  const { typeNames, colliderTypes, bounds } = scene;
  const ruleFields = { typeNames, colliderTypes, bounds, rules: scene.rules };
  const rules = loadRules(ruleFields, budget);
  const objects = ownObjects(scene);
  const store = loadStore(objects, rules, new BodyLoader(rules, budget), budget).indexed(budget);
  return { hash, objects: objects.length, ruleFields, rules, store };
}
