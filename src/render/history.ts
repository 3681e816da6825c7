import type { Body } from '../engine/scene/body.ts';
import type { Scene } from '../engine/scene/scene.ts';
import { cellsIn } from '../engine/scene/scene-size.ts';

/** What became of one object. */
export interface Fate {
  /** As it was before the first command; undefined for one that a command has put. */
  readonly original: Body | undefined;
  /** Its last pose, also if it was removed. */
  readonly body: Body;
  readonly isRemoved: boolean;
}

/** Calls `play`, and returns in scene order what became of each object that it touched. */
export function historyOf(scene: Scene, play: () => void): Fate[] {
  const fates = new Map<number, Fate>();
  let removedCells = 0;
  scene.onRemove = (body) => {
    // The scene no longer counts these, but the picture holds them.
    removedCells += cellsIn(body);
    scene.budget.require('cells', removedCells);
    fates.set(body.sceneIndex, { original: undefined, body, isRemoved: true });
  };
  play();
  scene.forEachChange((original, now) => {
    const body = now ?? (original && fates.get(original.sceneIndex)?.body);
    if (body) fates.set(body.sceneIndex, { original, body, isRemoved: !now });
  });
  return [...fates.values()].sort((a, b) => a.body.sceneIndex - b.body.sceneIndex);
}
