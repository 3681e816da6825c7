// The service answers with where a run ends. The moments on the way come from the library, which gives the same answers.
import type { Command, Limits, NamedLevel, RunAnswer, Scene, SceneObject } from '../../src/api/engine.ts';
import { run } from '../../src/api/engine.ts';
import { withChanges } from '../shared/objects.ts';
import type { Run } from './read-request.ts';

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
  private latest: Moment;

  constructor(accepted: Run, level: NamedLevel | undefined, limits: Limits) {
    const { level: _name, without, objects, ...settings } = accepted.scene;
    this.run = accepted;
    this.length = accepted.stopped ? accepted.stopped.index + 1 : accepted.commands.length;
    this.start = { ...level?.scene, ...settings, objects: withChanges(level?.scene.objects ?? [], objects, without) };
    this.level = level;
    this.limits = limits;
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
    const answer = run({ scene: before, commands: [withKnownExclusions(command, before)] }, { limits: this.limits });
    return { step, scene: after(before, answer), last: { command, before, answer } };
  }

  private sceneAfter(count: number): WholeScene {
    const request = { scene: this.start, commands: this.run.commands.slice(0, count), only: { events: [] } };
    return after(this.start, run(request, { limits: this.limits }));
  }
}

const after = (scene: WholeScene, { changed, removed }: RunAnswer): WholeScene => ({
  ...scene,
  objects: withChanges(scene.objects, changed, removed),
});

/** Within a run, `exclude` may name what was removed earlier. A command on its own may not. */
function withKnownExclusions(command: Command, { objects }: WholeScene): Command {
  const pruned = <Asker extends { exclude?: SceneObject['id'][] }>(asker: Asker): Asker => {
    if (!asker.exclude) return asker;
    const ids = new Set(objects.map(({ id }) => String(id)));
    return { ...asker, exclude: asker.exclude.filter((id) => ids.has(String(id))) };
  };
  if (command.action === 'query') return { ...command, query: pruned(command.query) };
  return 'exclude' in command ? pruned(command) : command;
}
