// The player's side: the game runs in-process in a `World`, a frame at a time, and records itself.
import { type MoveResult, type SceneObject, World } from '../../src/api/engine.ts';
import { LEVEL } from './level.ts';
import { consequences, type FrameOutcome, type Input, movesOf, START, type State } from './rules.ts';

export interface Frame {
  readonly input: Input;
  readonly outcome: FrameOutcome;
}

export type Recording = readonly Frame[];

function outcomeOf(results: MoveResult[]): FrameOutcome {
  const byId = Object.fromEntries(results.map((result) => [result.object, result]));
  const { x, y, blockedSides = [], blockedBy, overlaps = [] } = byId.hero;
  return {
    lift: { jammed: byId.lift.jammed },
    crusher: { jammed: byId.crusher.jammed },
    hero: { x, y, blockedSides, blockedBy, overlaps: overlaps.map(({ other }) => other) },
  };
}

export class Game {
  readonly world = new World(LEVEL, { events: false });
  readonly recording: Frame[] = [];
  state: State = START;

  /** Plays one frame. */
  tick(keys: Input): void {
    const { world } = this;
    const input = { ...keys };
    const results = movesOf(this.state, input).map((move) => world.move({ ...move, overlaps: move.object === 'hero' }));
    const outcome = outcomeOf(results);
    const { state, edits } = consequences(this.state, input, outcome);
    for (const { action, object, ...fields } of edits) {
      if (action === 'remove') world.remove(object);
      else world.set(object, fields);
    }
    this.recording.push({ input, outcome });
    this.state = state;
  }

  /** All that is in the level now. */
  get objects(): SceneObject[] {
    return this.world.scene().objects ?? [];
  }
}
