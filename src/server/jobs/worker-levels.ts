import type { Limits } from '../../../schemas/limits.ts';
import { withoutTimeLimit } from '../../engine/budget.ts';
import type { Level, Levels } from '../../engine/scene/level.ts';
import { type PackedLevel, unpackLevel } from '../../levels/sharing/packed-level.ts';

/**
 * The named levels as a worker has them. Each is unpacked when a request names it, and is held weakly, or one picture of a
 * whole level would leave the worker with a copy of it for good.
 */
export class WorkerLevels implements Levels {
  private readonly unpacked = new Map<string, WeakRef<Level>>();
  private readonly packed: ReadonlyMap<string, PackedLevel>;
  private readonly limits: Limits;

  constructor(packed: ReadonlyMap<string, PackedLevel>, limits: Limits) {
    this.packed = packed;
    this.limits = limits;
  }

  get(name: string): Level | undefined {
    const kept = this.unpacked.get(name)?.deref();
    const packed = this.packed.get(name);
    if (kept || !packed) return kept;
    const level = unpackLevel(packed, withoutTimeLimit(this.limits));
    this.unpacked.set(name, new WeakRef(level));
    return level;
  }
}
