import type { Move } from '../../../schemas/moves.ts';
import type { Command, CommandResult, QueryCommand, RunAnswer, RunRequest } from '../../../schemas/run.ts';
import { withPointer } from '../../errors/refusal.ts';
import { type EventFilter, EventLog } from '../movement/event-log.ts';
import { hitsOf } from '../queries/hits.ts';
import { changedObjects, removedIds } from '../scene/changes.ts';
import { keyOf } from '../scene/key.ts';
import { putObjects } from '../scene/put-objects.ts';
import type { Scene } from '../scene/scene.ts';
import { type Differences, differences, sameSet } from './expect.ts';
import { inOrder, type ListName } from './in-order.ts';
import { itemsOf, makeMove } from './make-move.ts';
import { paint } from './paint.ts';
import { setFields } from './set.ts';

export function runInScene(scene: Scene, request: Omit<RunRequest, 'scene'>, list: ListName = 'commands'): RunAnswer {
  const run = new Run(scene, request);
  const stopped = inOrder(list, request.commands, scene.budget, (command, index) => run.perform(command, index));
  const changed = request.changed === false ? {} : { changed: changedObjects(scene) };
  return { results: run.results, ...changed, removed: removedIds(scene), ...(stopped && { stopped }) };
}

/** Performs commands, and keeps the results that `only` asks for. */
class Run {
  readonly results: CommandResult[] = [];
  private readonly scene: Scene;
  private readonly listsEvents: boolean;
  /** Undefined if all is kept. */
  private readonly filter: EventFilter | undefined;
  /** Events are worked out if they are listed, or decide which results are. */
  private readonly events: EventLog | undefined;

  constructor(scene: Scene, { events = true, only }: Pick<RunRequest, 'events' | 'only'>) {
    this.scene = scene;
    this.listsEvents = events;
    scene.budget.charge(6 * ((only?.events?.length ?? 0) + (only?.objects?.length ?? 0)));
    const types = only?.events && new Set(only.events);
    const objects = only?.objects && new Set(only.objects.map(keyOf));
    this.filter = only && ((type, object) => (types?.has(type) ?? true) && (objects?.has(keyOf(object)) ?? true));
    const needsEvents = only ? only.events?.length !== 0 && only.objects?.length !== 0 : events;
    this.events = needsEvents ? new EventLog(scene.budget, events, this.filter) : undefined;
  }

  perform(command: Command, index: number): Differences {
    const { scene } = this;
    switch (command.action) {
      case 'put':
        putObjects(scene, command.objects, '/objects');
        break;
      case 'set':
        setFields(scene, command.object, command);
        break;
      case 'paint':
        paint(scene, command.object, command);
        break;
      case 'remove':
        scene.remove(scene.get(command.object, '/object'));
        break;
      case 'query':
        return this.query(command, index);
      default:
        return this.move(command, index);
    }
    if (!this.filter) {
      scene.budget.addResults(1);
      this.results.push({ index, action: command.action });
    }
    return undefined;
  }

  private move(move: Move, index: number): Differences {
    const { budget } = this.scene;
    const { events } = this;
    const keptBefore = events?.kept;
    const countedBefore = budget.results;
    const result = makeMove(this.scene, move, events);
    const differs = move.expect && differences(move.expect, result, budget);
    if (!this.filter || differs || move.contacts || move.overlaps || events?.kept !== keptBefore) {
      budget.addResults(itemsOf(result));
      if (this.listsEvents) result.events ??= [];
      this.results.push({ index, action: move.action, ...result });
    } else budget.results = countedBefore;
    return differs;
  }

  private query({ query, expect }: QueryCommand, index: number): Differences {
    try {
      const hits = hitsOf(this.scene, query);
      this.results.push({ index, action: 'query', hits });
      if (!expect?.hits) return undefined;
      return sameSet(
        expect.hits,
        hits.map(({ object }) => object),
        this.scene.budget,
      )
        ? undefined
        : ['hits'];
    } catch (error) {
      throw withPointer('/query', error);
    }
  }
}
