import type { Body } from '../engine/scene/body.ts';
import type { Scene } from '../engine/scene/scene.ts';
import { cellsIn } from '../engine/scene/scene-size.ts';

/** What became of one object. */
export interface ObjectHistory {
  /** As it was before the first command; undefined for one that a command has put. */
  readonly original: Body | undefined;
  /** Its last pose, also if it was removed. */
  readonly body: Body;
  readonly isRemoved: boolean;
}

/** Calls `play`, and returns in scene order what became of each object that it touched. */
export function historyOf<Result>(scene: Scene, play: () => Result): { history: ObjectHistory[]; result: Result } {
  const byIndex = new Map<number, ObjectHistory>();
  let removedCells = 0;
  scene.onRemove = (body) => {
    // The scene no longer counts these, but the picture holds them.
    removedCells += cellsIn(body);
    scene.budget.require('cells', removedCells);
    byIndex.set(body.sceneIndex, { original: undefined, body, isRemoved: true });
  };
  const result = play();
  scene.forEachChange((original, now) => {
    const body = now ?? (original && byIndex.get(original.sceneIndex)?.body);
    if (body) byIndex.set(body.sceneIndex, { original, body, isRemoved: !now });
  });
  return { history: [...byIndex.values()].sort((a, b) => a.body.sceneIndex - b.body.sceneIndex), result };
}
