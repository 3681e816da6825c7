// Shows one moment of a replay: the picture, what its command did, and the chosen object.
import { listEvents } from '../shared/events.ts';
import { byId, listFacts } from '../shell/dom.ts';
import { formatCount } from '../shell/format.ts';
import { inTurn, inTurnOnce } from '../shell/turns.ts';
import { Explorer } from './explorer.ts';
import { figureFinder } from './figures.ts';
import { type Click, Picture } from './picture.ts';
import type { Replay } from './replay.ts';
import { reportStep } from './step.ts';
import { marksOfStep } from './step-marks.ts';

export class Viewer {
  replay: Replay | undefined;
  private readonly redraw = async (): Promise<void> => this.update();
  readonly explorer = new Explorer(() => inTurnOnce(this.redraw));
  readonly picture = new Picture((click) => inTurn(async () => this.click(click)));
  private readonly slider = byId<HTMLInputElement>('step');
  /** A pasted path may lead around the outside of the scene, which only its answer shows. */
  private fitsNextAnswer = false;

  constructor() {
    this.slider.addEventListener('input', () => inTurnOnce(this.redraw));
  }

  get step(): number {
    return this.slider.valueAsNumber;
  }

  stepBy(steps: number): void {
    this.slider.valueAsNumber += steps;
    inTurnOnce(this.redraw);
  }

  /** Starts on a new scene, with all of it in view. */
  open(replay: Replay): void {
    this.explorer.reset(replay);
    this.fitsNextAnswer = replay.run.exploration !== undefined;
    this.show(replay);
    this.fit();
  }

  fit(): void {
    this.picture.fit(this.replay?.extent);
  }

  show(replay: Replay | undefined, step = replay?.length ?? 0): void {
    this.replay = replay;
    this.slider.max = String(replay?.length ?? 0);
    this.slider.valueAsNumber = step;
    this.update();
  }

  update(): void {
    const { replay, step } = this;
    byId('no-scene').hidden = replay !== undefined;
    for (const id of ['picture-tools', 'click-hint', 'chosen-card']) byId(id).hidden = !replay;
    for (const id of ['timeline', 'step-card']) byId(id).hidden = !replay?.length;
    if (!replay) {
      this.explorer.stop();
      this.picture.show({ objects: [] }, []);
      return;
    }
    const moment = replay.at(step);
    const find = figureFinder(moment.scene.objects);
    const { title, facts, events } = reportStep(moment, find);
    const skipped = step === replay.length ? replay.run.commands.length - replay.length : 0;
    byId('step-number').textContent = `${step} of ${replay.length}`;
    byId('step-title').textContent = title;
    listFacts(byId('step-facts'), { ...facts, 'not run': skipped > 0 ? formatCount(skipped, 'later command') : '' });
    listEvents(byId('yours-events'), events, (id) => find(id)?.name ?? String(id));
    byId('yours-events').hidden = !events;

    const marks = moment.last ? marksOfStep(moment.last, find) : [];
    const mover = this.explorer.fields.read(moment.scene);
    const scene = mover?.scene ?? moment.scene;
    this.picture.show(scene, marks, mover?.figure);
    this.explorer.explore(mover, (more) => {
      this.picture.show(scene, [...more, ...marks], mover?.figure);
      if (this.fitsNextAnswer) this.fit();
      this.fitsNextAnswer = false;
    });
  }

  private click(click: Click): void {
    if (this.replay) this.explorer.click(click, this.replay.at(this.step).scene);
    this.update();
  }
}
