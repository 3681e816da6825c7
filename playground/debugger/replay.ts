// The service answers with where a run ends. The moments on the way come from the library, which gives the same answers.
import type { Command, Limits, Rect, RunAnswer, Scene, SceneObject } from '../../src/api/engine.ts';
import { boxAround, withChanges } from '../shared/objects.ts';
import { figureOf } from './figures.ts';
import type { Run } from './read-request.ts';
import { type Tracer, tracedRun } from './traced-run.ts';

const CHECKPOINT_STEPS = 250;

export type WholeScene = Scene & { readonly objects: SceneObject[] };

/** One command, and what it did. Of a dry run, `answer` and `trails` say what it would have done. */
export interface Step {
  readonly command: Command;
  readonly before: WholeScene;
  readonly answer: RunAnswer;
  /** The places that each object passed through after its start, by its id as a string. */
  readonly trails: ReadonlyMap<string, readonly Rect[]>;
}

/** The scene after so many commands, and the last of them. */
export interface Moment {
  readonly count: number;
  readonly scene: WholeScene;
  readonly last?: Step;
}

export class Replay {
  readonly run: Run;
  /** How many commands were carried out. */
  readonly length: number;
  /** The box around every place that an object takes at any moment, and around where each query starts. */
  readonly extent: Rect | undefined;
  private readonly start: WholeScene;
  private readonly limits: Limits;
  private readonly checkpoints = new Map<number, WholeScene>();
  private latest: Moment;

  /** `start` is the run's scene, with the objects of any named level in it. */
  constructor(run: Run, start: WholeScene, limits: Limits) {
    this.run = run;
    this.length = run.stopped ? run.stopped.index + 1 : run.commands.length;
    this.start = start;
    this.limits = limits;
    this.checkpoints.set(0, start);
    this.latest = { count: 0, scene: start };
    let extent = boxAround([
      ...start.objects.map((object) => figureOf(object).box),
      ...run.commands.flatMap(queryStart),
    ]);
    this.sceneAfter(this.length, (_, box) => {
      extent = extent ? boxAround([extent, box]) : box;
    });
    this.extent = extent;
  }

  /** The same scene under other commands, none of which stops the run. */
  withCommands(commands: Command[]): Replay {
    return new Replay({ scene: this.run.scene, commands }, this.start, this.limits);
  }

  at(count: number): Moment {
    if (count !== this.latest.count) this.latest = count === 0 ? { count, scene: this.start } : this.momentAt(count);
    return this.latest;
  }

  private momentAt(count: number): Moment {
    const before = this.latest.count === count - 1 ? this.latest.scene : this.sceneAfter(count - 1);
    const command = this.run.commands[count - 1];
    const isDryRun = 'dryRun' in command && command.dryRun;
    const commands = [isDryRun ? { ...command, dryRun: false } : command];
    const trails = new Map<string, Rect[]>();
    const answer = tracedRun({ scene: before, commands }, this.limits, (id, box) => {
      trails.set(String(id), [...(trails.get(String(id)) ?? []), box]);
    });
    return { count, scene: isDryRun ? before : after(before, answer), last: { command, before, answer, trails } };
  }

  /** Goes by way of a checkpoint, so that a step back in a long run does not play all of it again. */
  private sceneAfter(count: number, tracer: Tracer = () => {}): WholeScene {
    const skip = (scene: WholeScene, from: number, to: number): WholeScene => {
      const commands = this.run.commands.slice(from, to);
      return from === to
        ? scene
        : after(scene, tracedRun({ scene, commands, only: { events: [] } }, this.limits, tracer));
    };
    const checkpoint = count - (count % CHECKPOINT_STEPS);
    const known = Math.max(...[...this.checkpoints.keys()].filter((step) => step <= checkpoint));
    const scene = skip(this.checkpoints.get(known) as WholeScene, known, checkpoint);
    this.checkpoints.set(checkpoint, scene);
    return skip(scene, checkpoint, count);
  }
}

/** One that starts `from` an object is in view with that object. Its end is left out, since a ray may be of any length. */
function queryStart(command: Command): Rect[] {
  if (command.action !== 'query' || 'from' in command.query) return [];
  const { x = 0, y = 0, width = 0, height = 0 } = command.query as Partial<Rect>;
  return [{ x, y, width, height }];
}

const after = (scene: WholeScene, { changed, removed }: RunAnswer): WholeScene => ({
  ...scene,
  objects: withChanges(scene.objects, changed, removed),
});
