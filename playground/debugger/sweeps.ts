// The user's own sweeps of the chosen object, which branch off from the run that was loaded.
import type { Command, RunAnswer } from '../../src/api/engine.ts';
import { byId } from '../shell/dom.ts';
import { formatCount } from '../shell/format.ts';
import { call } from '../shell/service.ts';
import type { Shift } from '../shell/stage.ts';
import { assumedRules } from './mover.ts';
import type { Replay } from './replay.ts';
import type { Viewer } from './viewer.ts';

export class Sweeps {
  /** The run as it was loaded, and how many of its commands come before the sweeps. */
  private branch: { readonly loaded: Replay; readonly kept: number } | undefined;
  private readonly viewer: Viewer;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
  }

  /** Goes on from the step that is shown, or from before it if it stopped the run. */
  async add({ dx, dy }: Shift): Promise<void> {
    const { replay, step, explorer } = this.viewer;
    if (!replay) throw new Error('There is no scene yet. Load one.');
    const { scene, commands: old, stopped } = replay.run;
    const from = Math.min(step, stopped?.index ?? step);
    const mover = explorer.fields.read(replay.at(from).scene);
    const distance = byId<HTMLInputElement>('distance').valueAsNumber;
    if (!mover) throw new Error('No object is chosen. Click one in the picture.');
    if (Number.isNaN(distance)) throw new Error('The distance is not a number. Enter one.');

    const commands: Command[] = old.slice(0, from);
    const { id, object } = mover.figure;
    if (mover.isResized) commands.push({ action: 'put', objects: [object] });
    const rules = assumedRules(object, mover.scene);
    commands.push({ action: 'sweep', object: id, dx: dx * distance, dy: dy * distance, rules });
    await call<RunAnswer>('v1/scenes/run', { scene, commands });
    const { loaded = replay, kept = from } = this.branch ?? {};
    this.branch = { loaded, kept: Math.min(kept, from) };
    this.viewer.show(replay.withCommands(commands));

    const hidden = loaded.run.commands.length - this.branch.kept;
    const instead = hidden > 0 ? `, in place of ${formatCount(hidden, 'command')} of the run` : '';
    byId('branch-note').textContent = `Your sweeps start at step ${this.branch.kept + 1}${instead}.`;
    byId('branch').hidden = false;
  }

  undo(): void {
    if (this.branch) this.viewer.show(this.branch.loaded, this.branch.kept);
    this.forget();
  }

  forget(): void {
    this.branch = undefined;
    byId('branch').hidden = true;
  }
}
