// `hitbox-server/engine`: the geometry routes as plain functions. All that is exported here is a promise to keep.
import { NamedLevel } from '../../schemas/levels.ts';
import { DEFAULT_LIMITS, type Limits } from '../../schemas/limits.ts';
import type { MoveAnswer, MoveRequest } from '../../schemas/moves.ts';
import type { OverlapsAnswer, OverlapsRequest, QueryAnswer, QueryRequest } from '../../schemas/queries.ts';
import type {
  CompareAnswer,
  CompareRequest,
  ContainsAnswer,
  IntersectionAnswer,
  IntersectRequest,
  IntersectsAnswer,
  PairsAnswer,
  PairsRequest,
  RectPair,
  UnionAnswer,
} from '../../schemas/rects.ts';
import type { RenderRequest } from '../../schemas/render.ts';
import { Budget } from '../engine/budget.ts';
import type { Level } from '../engine/scene/load-scene.ts';
import { validate } from './input/validate.ts';
import { indexLevel } from './named-levels.ts';
import { OPERATIONS, type Operation } from './operations.ts';
import { writeJson } from './write-json.ts';

export type { NamedLevel } from '../../schemas/levels.ts';
export type { Limits } from '../../schemas/limits.ts';
export type {
  Move,
  MoveAnswer,
  MoveRequest,
  MoveResult,
  Rotate,
  SceneEvent,
  Separate,
  Step,
  Sweep,
} from '../../schemas/moves.ts';
export type { Problem } from '../../schemas/problem.ts';
export type {
  Hit,
  Overlap,
  OverlapsAnswer,
  OverlapsRequest,
  Query,
  QueryAnswer,
  QueryRequest,
} from '../../schemas/queries.ts';
export type {
  CompareAnswer,
  CompareRequest,
  Comparison,
  ContainsAnswer,
  IntersectionAnswer,
  IntersectRequest,
  IntersectsAnswer,
  PairsAnswer,
  PairsRequest,
  Rect,
  RectPair,
  UnionAnswer,
} from '../../schemas/rects.ts';
export type { RenderRequest } from '../../schemas/render.ts';
export type { Bounds, Collider, Scene, SceneObject } from '../../schemas/scene.ts';
export { Refusal } from '../engine/refusal.ts';

export interface Options {
  /** What a scene's `level` may name, as `GET /v1/levels/{name}` gives it. Each is indexed once, so do not change it. */
  readonly levels?: readonly NamedLevel[];
  /** Limits other than the default ones, such as those from `GET /v1/limits`. */
  readonly limits?: Partial<Limits>;
}

/** Answers as the route of the same name does, or throws a `Refusal` whose `problem` is the route's error. */
export type Route<Request, Answer> = (request: Request, options?: Options) => Answer;

export const intersects: Route<IntersectRequest, IntersectsAnswer> = route(OPERATIONS.intersects);
export const intersection: Route<IntersectRequest, IntersectionAnswer> = route(OPERATIONS.intersection);
export const union: Route<RectPair, UnionAnswer> = route(OPERATIONS.union);
export const contains: Route<RectPair, ContainsAnswer> = route(OPERATIONS.contains);
export const compare: Route<CompareRequest, CompareAnswer> = route(OPERATIONS.compare);
export const pairs: Route<PairsRequest, PairsAnswer> = route(OPERATIONS.pairs);
export const move: Route<MoveRequest, MoveAnswer> = route(detached(OPERATIONS.move));
export const overlaps: Route<OverlapsRequest, OverlapsAnswer> = route(OPERATIONS.overlaps);
export const query: Route<QueryRequest, QueryAnswer> = route(OPERATIONS.query);
export const render: Route<RenderRequest, string> = route(OPERATIONS.render);

const indexed = new WeakMap<NamedLevel, Level>();

function route<Answer>(operate: Operation<Answer>): Route<unknown, Answer> {
  return (request, { levels = [], limits } = {}) => {
    const allLimits = { ...DEFAULT_LIMITS, ...limits };
    const byName = new Map(levels.map((named) => [named.name, levelOf(named, allLimits)]));
    const budget = new Budget(allLimits);
    requireWithinLimits(request, budget);
    return operate(request, budget, byName);
  };
}

/** The answer to a move shares lists with other answers, and objects with its request or level. A caller gets its own. */
function detached<Answer>(operate: Operation<Answer>): Operation<Answer> {
  return (request, budget, levels) => JSON.parse(writeJson(operate(request, budget, levels), budget));
}

function levelOf(named: NamedLevel, limits: Limits): Level {
  const level = indexed.get(named) ?? indexLevel(validate(NamedLevel, named, new Budget(limits)), limits);
  indexed.set(named, level);
  return level;
}

/** The service counts these two in the text of a request. Here there is none. */
function requireWithinLimits(request: unknown, budget: Budget): void {
  let values = 0;
  const count = (value: unknown, depth: number): void => {
    if (value !== undefined) budget.require('values', ++values);
    if (typeof value !== 'object' || value === null) return;
    budget.require('depth', depth);
    for (const inner of Array.isArray(value) ? value : Object.values(value)) count(inner, depth + 1);
  };
  count(request, 1);
}
