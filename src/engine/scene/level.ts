import type { ColliderType, Scene as WireScene } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { hasRuleFields, loadRules, type RuleFields, type Rules } from './rules.ts';
import type { Store } from './store.ts';
import { WILDCARD } from './type-names.ts';

/** A scene that is loaded once and then named by requests. */
export interface Level {
  readonly hash: string;
  /** How many objects it has. */
  readonly objects: number;
  /** Its names, matrix and bounds, each of which a request may replace, and any `rules` with a wildcard. */
  readonly ruleFields: RuleFields;
  readonly rules: Rules;
  readonly store: Store;
}

export interface Levels {
  get(name: string): Level | undefined;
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
    : `No level is named ${quote(wanted)}. GET /v1/levels lists those that the service loaded with --levels. The library takes them in the option "levels".`;
  throw new Refusal('unknown_level', reason, { pointer: '/scene/level' });
}

/**
 * A scene in the form in which a level is kept: its types are indexes, so that a request's `typeNames` can only rename
 * them, and its `extraTypes` and `rules` are part of its names and its matrix, so that a request can add its own.
 * Rules with a wildcard stay as well, since they also speak of the types that a request adds.
 */
export function asLevelScene(scene: WireScene, budget: Budget): WireScene {
  const rules = loadRules(scene, budget);
  let typeCount = Math.max(
    rules.typeNames.length,
    ...(scene.colliderTypes ?? []).map((row, index) => Math.max(row.length, index + 1)),
  );
  const indexed = <Typed extends { type?: ColliderType }>(typed: Typed, pointer: () => string): Typed => {
    if (typed.type === undefined) return typed;
    const type = typeof typed.type === 'number' ? typed.type : rules.typeOf(typed.type, `${pointer()}/type`);
    typeCount = Math.max(typeCount, type + 1);
    return type === typed.type ? typed : { ...typed, type };
  };
  const objects = scene.objects?.map((object, sceneIndex) => {
    const pointer = (): string => `/scene/objects/${sceneIndex}`;
    const colliders = object.colliders?.map((collider, index) =>
      indexed(collider, () => `${pointer()}/colliders/${index}`),
    );
    return colliders ? { ...indexed(object, pointer), colliders } : indexed(object, pointer);
  });
  const { extraTypes, rules: byName, ...rest } = scene;
  const kept = { ...rest, objects, ...(scene.bounds && { bounds: indexed(scene.bounds, () => '/scene/bounds') }) };
  if (!extraTypes && !byName) return kept;
  const types = Array.from({ length: typeCount }, (_, type) => type);
  const colliderTypes = types.map((moving) => types.map((passive) => rules.between(moving, passive)));
  const hasWildcard = byName && [byName, ...Object.values(byName)].some((keyed) => Object.hasOwn(keyed, WILDCARD));
  return { ...kept, typeNames: [...rules.typeNames], colliderTypes, ...(hasWildcard && { rules: byName }) };
}

/** The rules of a request that names a level. A matrix of its own replaces the level's rules too. */
export function rulesOver(level: Level, request: RuleFields, budget: Budget): Rules {
  if (!hasRuleFields(request)) return level.rules;
  return loadRules(withDefaults(request, level.ruleFields), budget, request.colliderTypes ? [] : level.rules.tables);
}

/** The fields of an inline scene that has the same rules as this request on this level. */
export function ruleFieldsOver(level: Level, request: RuleFields, budget: Budget): RuleFields {
  const fields = withDefaults(request, level.ruleFields);
  if (request.colliderTypes || !level.ruleFields.rules) return fields;
  const rules = rulesOver(level, request, budget);
  // The level's rules may speak of types that the request's shorter `typeNames` leave without a name.
  const nameOf = (type: number): string => rules.typeNames[type] ?? `type ${type}`;
  const unnamed = level.rules.typeNames.map((_, type) => nameOf(type)).slice(rules.typeNames.length);
  const extraTypes = unnamed.length > 0 ? [...(fields.extraTypes ?? []), ...unnamed] : fields.extraTypes;
  return { ...fields, extraTypes, rules: rules.toNamedRules(nameOf) };
}

function withDefaults(request: RuleFields, level: RuleFields): RuleFields {
  const { typeNames = level.typeNames, colliderTypes = level.colliderTypes, bounds = level.bounds } = request;
  return { typeNames, colliderTypes, bounds, extraTypes: request.extraTypes, rules: request.rules };
}
