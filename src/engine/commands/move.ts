import type { MoveRequest } from '../../../schemas/moves.ts';
import type { MoveAnswer, MoveResult } from '../../../schemas/results.ts';
import { EventLog } from '../movement/event-log.ts';
import { changedObjects } from '../scene/changes.ts';
import type { Scene } from '../scene/scene.ts';
import { differences } from './expect.ts';
import { inOrder } from './in-order.ts';
import { itemsOf, makeMove } from './make-move.ts';

export function moveInScene(scene: Scene, { moves, events = true }: MoveRequest): MoveAnswer {
  const { budget } = scene;
  const log = events ? new EventLog(budget, true, undefined) : undefined;
  const results = new Array<MoveResult>(moves.length);
  const stopped = inOrder('moves', moves, budget, (move, index) => {
    const result = makeMove(scene, move, log);
    budget.addResults(itemsOf(result));
    results[index] = result;
    return move.expect && differences(move.expect, result, budget);
  });
  const changed = changedObjects(scene);
  return stopped ? { results: results.slice(0, stopped.index + 1), changed, stopped } : { results, changed };
}
