// A run's answer says where things end. The engine's tracer also tells where they passed, as at a bounce.
import { asFunction } from '../../src/api/call.ts';
import type { Limits, Rect, RunAnswer, RunRequest } from '../../src/api/engine.ts';
import { run } from '../../src/api/scenes/operations.ts';
import { runInScene } from '../../src/engine/commands/run.ts';
import { type Box, shifted, union } from '../../src/engine/geometry/box.ts';
import { toUnits } from '../../src/engine/geometry/millionths.ts';
import { loadScene } from '../../src/engine/scene/load-scene.ts';
import type { Id } from '../shared/objects.ts';

/** Is given each place that an object takes or passes through, as the box around its colliders. */
export type Tracer = (id: Id, box: Rect) => void;

export function tracedRun(request: RunRequest, limits: Limits, tracer: Tracer): RunAnswer {
  const compute: typeof run.compute = (clean, budget, levels) => {
    const scene = loadScene(clean.scene, budget, levels);
    scene.tracer = ({ id, x, y, colliders }) => {
      const box = colliders.reduce<Box | undefined>(union, undefined);
      if (box) tracer(id, rectOf(shifted(box, x, y)));
    };
    return runInScene(scene, clean);
  };
  return asFunction({ ...run, compute })(request, { limits });
}

const rectOf = ({ left, top, right, bottom }: Box): Rect => ({
  x: toUnits(left),
  y: toUnits(top),
  width: toUnits(right - left),
  height: toUnits(bottom - top),
});
