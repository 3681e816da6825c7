import type { NamedLevel } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { unhurried } from '../engine/budget.ts';
import { type Level, loadBase } from '../engine/scene/load-scene.ts';
import { Rules } from '../engine/scene/rules.ts';

/** Loads and indexes a level, once for all requests. */
export function indexLevel({ hash, scene }: NamedLevel, limits: Limits): Level {
  const budget = unhurried(limits);
  const base = loadBase(scene, new Rules(scene), budget);
  base.shelf.buildIndex(budget);
  return { hash, scene, base };
}
