// The player's side: the game runs in-process, a frame at a time, and records itself.
import { type Command, type MoveResult, move, run, type Scene, type SceneObject } from '../../src/api/engine.ts';
import { type Id, LEVEL, OBJECTS } from './level.ts';
import { consequences, type Input, movesOf, type Outcome, START, type State } from './rules.ts';

export interface Frame {
  readonly input: Input;
  readonly outcome: Outcome;
}

export type Recording = readonly Frame[];

function outcomeOf(results: MoveResult[]): Outcome {
  const byId = Object.fromEntries(results.map((result) => [result.object, result]));
  const { x, y, blockedSides = [], blockedBy, overlaps = [] } = byId.hero;
  return {
    lift: { jammed: byId.lift.jammed },
    crusher: { jammed: byId.crusher.jammed },
    hero: { x, y, blockedSides, blockedBy, overlaps: overlaps.map(({ other }) => other) },
  };
}

export class Game {
  /** The scene as it stands, by id. */
  readonly objects = new Map<Id, SceneObject>(OBJECTS.map((object) => [object.id, object]));
  readonly recording: Frame[] = [];
  state: State = START;

  /** Plays one frame. */
  tick(keys: Input): void {
    const input = { ...keys };
    const moves = movesOf(this.state, input).map((one) => ({ ...one, overlaps: one.object === 'hero' }));
    const { results, changed } = move({ scene: this.scene(), moves, events: false });
    this.update(changed);

    const outcome = outcomeOf(results);
    const { state, edits } = consequences(this.state, input, outcome);
    if (edits.length > 0) this.edit(edits);
    this.recording.push({ input, outcome });
    this.state = state;
  }

  scene(): Scene {
    return { ...LEVEL, objects: [...this.objects.values()] };
  }

  private edit(commands: Command[]): void {
    const { changed = [], removed } = run({ scene: this.scene(), commands });
    for (const id of removed) this.objects.delete(id);
    this.update(changed);
  }

  private update(changed: SceneObject[]): void {
    for (const object of changed) this.objects.set(object.id, object);
  }
}
