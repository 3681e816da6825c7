import type { Move } from '../../../schemas/moves.ts';
import type { MoveResult, SceneEvent } from '../../../schemas/results.ts';
import type { Id, Side } from '../../../schemas/scene.ts';
import { DIRECTIONS } from '../geometry/direction.ts';
import { toUnits } from '../geometry/millionths.ts';
import { carry } from '../movement/carry/carry.ts';
import type { MoveContext } from '../movement/context.ts';
import type { EventLog } from '../movement/event-log.ts';
import type { MoveOutcome } from '../movement/outcome.ts';
import { OverlapLog } from '../movement/overlap-log.ts';
import { restingContacts } from '../movement/resting-contacts.ts';
import { rotate } from '../movement/rotate.ts';
import { SceneView } from '../movement/scene-view.ts';
import { separate } from '../movement/separate.ts';
import { step } from '../movement/step.ts';
import { sweep } from '../movement/sweep/sweep.ts';
import type { Body } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';

/** Makes one move, with all that any move may ask for besides its action. */
export function makeMove(scene: Scene, move: Move, events: EventLog | undefined): MoveResult {
  const mover = scene.get(move.object, '/object');
  const view = new SceneView(scene, mover, move);
  const overlaps = move.overlaps || move.expect?.overlaps ? new OverlapLog(view, mover) : undefined;
  const wantsCells = move.cells === true && events !== undefined;
  const beforeDryRun = move.dryRun ? scene.beginDryRun() : undefined;
  overlaps?.addPose(mover);
  const outcome = act({ view, events, overlaps, wantsCells }, mover, move);
  overlaps?.addPose(outcome.body);

  const result = resultOf(mover, outcome, events?.take());
  if (outcome.extraFields) Object.assign(result, outcome.extraFields);
  if (move.contacts) result.contacts = restingContacts(view, outcome.body);
  if (overlaps) result.overlaps = overlaps.list();
  if (beforeDryRun) scene.restore(beforeDryRun);
  return result;
}

function act(context: MoveContext, mover: Body, move: Move): MoveOutcome {
  switch (move.action) {
    case 'sweep':
      return sweep(context, mover, move);
    case 'step':
      return step(context, mover, move);
    case 'carry':
      return carry(context, mover, move);
    case 'rotate':
      return rotate(context, mover, move);
    case 'separate':
      return separate(context, mover, move);
  }
}

function resultOf(from: Body, outcome: MoveOutcome, events: SceneEvent[] | undefined): MoveResult {
  const { body: to, blocked, stoppedSides } = outcome;
  const object = to.id;
  const moved = !to.isAt(from) || to.colliders !== from.colliders;
  const x = toUnits(to.x);
  const y = toUnits(to.y);
  const dx = toUnits(to.x - from.x);
  const dy = toUnits(to.y - from.y);
  const pushed = outcome.pushed ? outcome.pushed.map(({ id }) => id) : [];
  const jammed = distinct(outcome.jammed);
  const blockedBy = distinct(outcome.blockedBy);
  // A field that is added afterwards is kept apart from the others, which shows when there are thousands of results.
  if (stoppedSides === undefined) {
    return events
      ? { object, moved, blocked, x, y, dx, dy, pushed, jammed, blockedBy, events }
      : { object, moved, blocked, x, y, dx, dy, pushed, jammed, blockedBy };
  }
  const blockedSides = stoppedSides === 0 ? [] : SIDES_BY_MASK[stoppedSides].slice();
  return events
    ? { object, moved, blocked, x, y, dx, dy, pushed, jammed, blockedBy, blockedSides, events }
    : { object, moved, blocked, x, y, dx, dy, pushed, jammed, blockedBy, blockedSides };
}

const SIDES_BY_MASK: readonly Side[][] = Array.from({ length: 2 ** DIRECTIONS.length }, (_, mask) =>
  DIRECTIONS.filter(({ rank }) => mask & (1 << rank)).map(({ front }) => front),
);

const distinct = (ids: Id[] | undefined): Id[] => (!ids ? [] : ids.length > 1 ? [...new Set(ids)] : ids);

/** How many list items a result brings into the answer, besides those that were counted as they were found. */
export const itemsOf = ({ pushed, jammed, blockedBy }: MoveResult): number =>
  1 + pushed.length + jammed.length + blockedBy.length;
