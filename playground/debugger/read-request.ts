// Turns what was pasted into a run, once the service has accepted it.
import type { Validator } from '../../schemas/compiled.ts';
import * as validators from '../../schemas/generated/validators.ts';
import type { Limits, Move, PathRequest, Query, ReachRequest, RunAnswer, RunRequest } from '../../src/api/engine.ts';
import { validate } from '../../src/api/input/validate.ts';
import { Budget } from '../../src/engine/budget.ts';
import { call, ServiceError } from '../shell/service.ts';
import { errorAt, jsonIn, parseJson } from './pasted-json.ts';

/** A request to `reach` or `path`, less its scene. */
export type Exploration = Omit<ReachRequest & PathRequest, 'scene'>;

export interface Run extends Pick<RunRequest, 'scene' | 'commands'>, Pick<RunAnswer, 'stopped'> {
  readonly exploration?: Exploration;
}

type AnyRequest = Pick<RunRequest, 'scene'> & Partial<RunRequest & Exploration & { moves: Move[]; queries: Query[] }>;

/** A request is for the first route of which it has a key field. */
const ROUTES: readonly { route: string; keyFields: string[]; validator: Validator<AnyRequest> }[] = [
  { route: 'run', keyFields: ['commands'], validator: validators.RunRequest },
  { route: 'move', keyFields: ['moves'], validator: validators.MoveRequest },
  { route: 'query', keyFields: ['queries'], validator: validators.QueryRequest },
  { route: 'path', keyFields: ['to', 'x', 'y'], validator: validators.PathRequest },
  { route: 'reach', keyFields: ['object'], validator: validators.ReachRequest },
  { route: 'overlaps', keyFields: ['touching', 'types'], validator: validators.OverlapsRequest },
];
const SCENE_FIELDS = Object.keys(validators.RunRequest.shape.fields?.scene.fields ?? {});

export async function readRequest(text: string, limits: Limits): Promise<Run> {
  const json = jsonIn(text);
  const value = parseJson(json);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Error('A scene is a JSON object, such as {"objects": [...]}.');
  if (hasField(value, ['orientation', 'defs']))
    throw new Error('This is a Tiled map or an LDtk project. To import it, use "Open files".');
  const isWrapped = hasField(value, ['scene']);
  const sent = isWrapped ? value : withSceneWrapped(value);
  const found = ROUTES.find(({ keyFields }) => hasField(sent, keyFields));
  const { route, validator } = found ?? ROUTES[1];
  const request = found ? sent : { ...sent, moves: [] };

  const { stopped } = await call<Pick<RunAnswer, 'stopped'>>(`v1/scenes/${route}`, request).catch((error: unknown) => {
    const pointer = error instanceof ServiceError ? error.problem?.errors?.[0]?.pointer : undefined;
    if (!pointer) throw error;
    throw errorAt(isWrapped ? pointer : pointer.replace(/^\/scene/, ''), (error as Error).message, json);
  });
  // The page works on the normalized copy, in which "Objects" is `objects` and "12" is 12.
  const { scene, commands, moves, queries = [], object, ...options } = validate(validator, request, new Budget(limits));
  return {
    scene,
    commands: commands ?? moves ?? queries.map((query) => ({ action: 'query', query })),
    stopped,
    exploration: object === undefined ? undefined : { object, ...options },
  };
}

/** The service takes field names in any letter case. */
const isOneOf = (field: string, names: readonly string[]): boolean =>
  names.some((name) => name.toLowerCase() === field.toLowerCase());
const hasField = (value: object, names: readonly string[]): boolean =>
  Object.keys(value).some((field) => isOneOf(field, names));

/** A bare scene becomes a request. What people add beside its `objects`, such as `moves`, goes beside the scene. */
function withSceneWrapped(value: object): object {
  // On its own, `object` is more likely a typo for `objects`.
  const isAboutObject = hasField(value, ['object']) && hasField(value, SCENE_FIELDS);
  if (!isAboutObject && !hasField(value, ['commands', 'moves', 'queries'])) return { scene: value };
  const fields = Object.entries(value);
  return {
    scene: Object.fromEntries(fields.filter(([field]) => isOneOf(field, SCENE_FIELDS))),
    ...Object.fromEntries(fields.filter(([field]) => !isOneOf(field, SCENE_FIELDS))),
  };
}
