import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import * as validators from '../../schemas/generated/validators.ts';
import type { NamedLevel } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { Budget } from '../engine/budget.ts';
import type { Level, Levels } from '../engine/scene/level.ts';
import { validate } from './input/validate.ts';
import { indexLevel } from './named-levels.ts';
import { type Operation, perform, withAdvice } from './operation.ts';

export interface Options {
  /** What a scene's `level` may name, as `GET /v1/levels/{name}` gives it. Each is indexed once, so do not change it. */
  readonly levels?: readonly NamedLevel[];
  /** Limits other than the default ones, such as those from `GET /v1/limits`. */
  readonly limits?: Partial<Limits>;
}

/** Answers as the route of the same name does, or throws a `Refusal` whose `problem` is the route's error. */
export type Route<Request, Answer> = (request: Request, options?: Options) => Answer;

/** An operation as the library exports it. */
export function asFunction<Request, Answer>(operation: Operation<Request, Answer>): Route<Request, Answer> {
  return (request, options) => {
    const { limits, levels } = readOptions(options);
    try {
      const answer = perform(operation, request, new Budget(limits), levels);
      return operation.forLibrary ? operation.forLibrary(answer) : answer;
    } catch (error) {
      throw withAdvice(operation, limits, error);
    }
  };
}

export function readOptions(options: Options | undefined): { limits: Limits; levels: Levels } {
  const limits = options?.limits ? { ...DEFAULT_LIMITS, ...options.limits } : DEFAULT_LIMITS;
  return { limits, levels: options?.levels?.length ? levelsByName(options.levels, limits) : NO_LEVELS };
}

const NO_LEVELS: Levels = new Map();
const indexed = new WeakMap<NamedLevel, Level>();
/** The list that each level last headed. A game passes the same levels at every call, though often in a new list. */
const lastLists = new WeakMap<NamedLevel, { list: readonly NamedLevel[]; byName: Levels }>();

function levelsByName(list: readonly NamedLevel[], limits: Limits): Levels {
  const last = lastLists.get(list[0]);
  if (last?.list.length === list.length && last.list.every((named, at) => named === list[at])) return last.byName;
  const byName = new Map(list.map((named) => [named.name, levelOf(named, limits)]));
  lastLists.set(list[0], { list: list.slice(), byName });
  return byName;
}

function levelOf(named: NamedLevel, limits: Limits): Level {
  const level = indexed.get(named) ?? indexLevel(validate(validators.NamedLevel, named, new Budget(limits)), limits);
  indexed.set(named, level);
  return level;
}
