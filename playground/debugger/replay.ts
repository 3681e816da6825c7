// The service answers with where a run ends. The moments on the way come from the library, which gives the same answers.
import type { Command, Limits, NamedLevel, RunAnswer, RunRequest, Scene, SceneObject } from '../../src/api/engine.ts';
import { run } from '../../src/api/engine.ts';
import { type Id, withChanges } from '../shared/objects.ts';
import type { Run } from './read-request.ts';

const CHECKPOINT_STEPS = 250;

export type WholeScene = Scene & { readonly objects: SceneObject[] };

/** The scene after so many commands, and what the last of them did. */
export interface Moment {
  readonly step: number;
  readonly scene: WholeScene;
  readonly last?: { readonly command: Command; readonly before: WholeScene; readonly answer: RunAnswer };
}

export class Replay {
  readonly run: Run;
  /** How many commands were carried out. */
  readonly length: number;
  private readonly start: WholeScene;
  private readonly level: NamedLevel | undefined;
  private readonly limits: Limits;
  private readonly checkpoints = new Map<number, WholeScene>();
  private latest: Moment;

  constructor(accepted: Run, level: NamedLevel | undefined, limits: Limits) {
    const { level: _name, without, objects, ...settings } = accepted.scene;
    this.run = accepted;
    this.length = accepted.stopped ? accepted.stopped.index + 1 : accepted.commands.length;
    this.start = { ...level?.scene, ...settings, objects: withChanges(level?.scene.objects ?? [], objects, without) };
    this.level = level;
    this.limits = limits;
    this.checkpoints.set(0, this.start);
    this.latest = { step: 0, scene: this.start };
  }

  /** The same scene under other commands, none of which stops the run. */
  withCommands(commands: Command[]): Replay {
    return new Replay({ scene: this.run.scene, commands }, this.level, this.limits);
  }

  at(step: number): Moment {
    if (step !== this.latest.step) this.latest = step === 0 ? { step, scene: this.start } : this.make(step);
    return this.latest;
  }

  private make(step: number): Moment {
    const before = this.latest.step === step - 1 ? this.latest.scene : this.sceneAfter(step - 1);
    const command = this.run.commands[step - 1];
    const answer = this.play(before, [command]);
    return { step, scene: after(before, answer), last: { command, before, answer } };
  }

  /** Goes by way of a checkpoint, so that a step back in a long run does not play all of it again. */
  private sceneAfter(count: number): WholeScene {
    const checkpoint = count - (count % CHECKPOINT_STEPS);
    const known = Math.max(...[...this.checkpoints.keys()].filter((step) => step <= checkpoint));
    const scene = this.skip(this.checkpoints.get(known) as WholeScene, known, checkpoint);
    this.checkpoints.set(checkpoint, scene);
    return this.skip(scene, checkpoint, count);
  }

  private skip(scene: WholeScene, from: number, to: number): WholeScene {
    return from === to ? scene : after(scene, this.play(scene, this.run.commands.slice(from, to), { events: [] }));
  }

  /** An `exclude` may name what the run removed before these commands. That is put back, only to be removed first. */
  private play(scene: WholeScene, commands: Command[], only?: RunRequest['only']): RunAnswer {
    const gone = new Set(commands.flatMap(exclusionsOf).map(String));
    for (const { id } of scene.objects) gone.delete(String(id));
    const objects = [...scene.objects, ...[...gone].map((id) => ({ id, x: 0, y: 0, width: 0, height: 0 }))];
    const removals = [...gone].map((object): Command => ({ action: 'remove', object }));
    return run({ scene: { ...scene, objects }, commands: [...removals, ...commands], only }, { limits: this.limits });
  }
}

const after = (scene: WholeScene, { changed, removed }: RunAnswer): WholeScene => ({
  ...scene,
  objects: withChanges(scene.objects, changed, removed),
});

function exclusionsOf(command: Command): readonly Id[] {
  const asker = command.action === 'query' ? command.query : command;
  return ('exclude' in asker && asker.exclude) || [];
}
