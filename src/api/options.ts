import { DEFAULT_LIMITS, forEachLimit, LIMIT_NAMES } from '../../schemas/constants/limits.ts';
import * as validators from '../../schemas/generated/validators.ts';
import type { NamedLevel } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { Budget } from '../engine/budget.ts';
import type { Level, Levels } from '../engine/scene/level.ts';
import { didYouMean } from '../errors/did-you-mean.ts';
import { quote, Refusal } from '../errors/refusal.ts';
import { isObject } from './input/shape.ts';
import { withValid } from './input/validate.ts';
import { indexLevel } from './named-levels.ts';

/** A level as `GET /v1/levels/{name}` or an import gives it. Only `name@hash` needs the hash. */
export type LibraryLevel = Omit<NamedLevel, 'hash'> & { hash?: string };

export interface Options {
  /** What a scene's `level` may name. Each is indexed once, so do not change it. */
  readonly levels?: readonly LibraryLevel[];
  /** Limits other than the default ones, such as those from `GET /v1/limits`. */
  readonly limits?: Partial<Limits>;
}

const OPTION_NAMES = ['levels', 'limits', 'events'];
const NO_LEVELS: Levels = new Map();

export function readOptions(options: Options | undefined): { limits: Limits; levels: Levels } {
  for (const name in options) {
    const hint = !OPTION_NAMES.includes(name) && didYouMean(name, OPTION_NAMES);
    if (hint) throw new Refusal('invalid_request', `There is no option ${quote(name)}. ${hint}`);
  }
  return {
    limits: options?.limits ? readLimits(options.limits) : DEFAULT_LIMITS,
    levels: options?.levels ? readLevels(options.levels) : NO_LEVELS,
  };
}

/** It has no pointer, since that would point into the request. */
const badOption = (place: string, reason: string): Refusal =>
  new Refusal('invalid_request', `In options.${place}: ${reason}`);

function readLimits(given: Partial<Limits>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name in given) {
    const value: unknown = given[name as keyof Limits];
    if (value === undefined || value === null) continue;
    if (name in limits) {
      if (!(typeof value === 'number' && value >= 0))
        throw badOption(`limits.${name}`, 'Must be a number of at least 0. Use Infinity for no limit.');
      limits[name as keyof Limits] = value;
    } else {
      // A later release of the service may list limits that this one does not know, so only a misspelling is refused.
      const hint = didYouMean(name, LIMIT_NAMES);
      if (hint) throw badOption('limits', `There is no limit ${quote(name)}. ${hint}`);
    }
  }
  return limits;
}

const indexed = new WeakMap<LibraryLevel, Level>();

function readLevels(list: readonly LibraryLevel[]): Levels {
  if (!Array.isArray(list)) throw badOption('levels', 'Must be a list of levels.');
  const byName = new Map<string, Level>();
  for (const [index, given] of list.entries()) {
    const level = indexed.get(given) ?? readLevel(given, index);
    byName.set(given.name, level);
  }
  return byName;
}

/**
 * A level is indexed once for all calls, so no call's limits apply to it: they would make an answer depend on which call
 * came first. Some limit on depth must stay, for a level that contains itself.
 */
const LEVEL_LIMITS: Limits = /* @__PURE__ */ forEachLimit((name) => (name === 'depth' ? 1000 : Infinity));

function readLevel(given: LibraryLevel, index: number): Level {
  try {
    const named = isObject(given) ? { name: given.name, hash: given.hash ?? '', scene: given.scene } : given;
    const budget = new Budget(LEVEL_LIMITS);
    const level = withValid(validators.NamedLevel, named, budget, (valid) => indexLevel(valid, LEVEL_LIMITS));
    indexed.set(given, level);
    return level;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const place = `options.levels[${index}]${error.pointer ? `, at ${error.pointer}` : ''}`;
    throw new Refusal(error.code, `In ${place}: ${error.reason}`, { limit: error.limit });
  }
}
