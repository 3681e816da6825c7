import type { Limits } from '../../../schemas/limits.ts';
import { withoutTimeLimit } from '../../engine/budget.ts';
import type { Level, Levels } from '../../engine/scene/level.ts';
import { adoptLevel, type SharedLevel } from '../../levels/sharing/shared-level.ts';

/**
 * The named levels as a worker has them. Each is adopted when a request names it, and is held weakly, or one picture of a
 * whole level would leave the worker with a copy of it for good.
 */
export class WorkerLevels implements Levels {
  private readonly adopted = new Map<string, WeakRef<Level>>();
  private readonly shared: ReadonlyMap<string, SharedLevel>;
  private readonly limits: Limits;

  constructor(shared: ReadonlyMap<string, SharedLevel>, limits: Limits) {
    this.shared = shared;
    this.limits = limits;
  }

  get(name: string): Level | undefined {
    const kept = this.adopted.get(name)?.deref();
    const shared = this.shared.get(name);
    if (kept || !shared) return kept;
    const level = adoptLevel(shared, withoutTimeLimit(this.limits));
    this.adopted.set(name, new WeakRef(level));
    return level;
  }
}
