import type { EventLog } from './event-log.ts';
import type { OverlapLog } from './overlap-log.ts';
import type { SceneView } from './scene-view.ts';

/** All that an action is given: the scene as this one move sees it, and where to report what happens. */
export interface MoveContext {
  readonly view: SceneView;
  /** Each log is undefined if nobody asked for it, and is then not worked out. */
  readonly events: EventLog | undefined;
  readonly overlaps: OverlapLog | undefined;
  /** Whether `blocked` events against bitmaps name their cells. */
  readonly wantsCells: boolean;
}
