import type { SceneObject } from '../src/api/engine.ts';
import { reportError } from './inspector.ts';

/** One of the playground's scenes. */
export interface Stage {
  /** Called whenever it comes into view, and after a key was entered. */
  show(): Promise<void>;
  /** What a key of the keyboard does here, if anything. */
  actionFor?(key: string): (() => Promise<void>) | undefined;
}

export const ARROWS: Readonly<Record<string, { dx: number; dy: number } | undefined>> = {
  ArrowLeft: { dx: -1, dy: 0 },
  ArrowRight: { dx: 1, dy: 0 },
  ArrowUp: { dx: 0, dy: -1 },
  ArrowDown: { dx: 0, dy: 1 },
};

let last: Promise<void> = Promise.resolve();

/** Runs actions one after another, since each move needs the scene that the last one left. */
export function inTurn(action: () => Promise<void>): Promise<void> {
  last = last.then(action).catch(reportError);
  return last;
}

/** The objects with those of an answer's `changed` in place of their old selves. */
export function withChanges(objects: readonly SceneObject[], changed: readonly SceneObject[]): SceneObject[] {
  return [...new Map([...objects, ...changed].map((object) => [String(object.id), object])).values()];
}
