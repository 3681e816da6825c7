// Shows one moment of a replay: the picture, what its command did, and where the chosen object can get to.
import { listEvents } from '../shared/events.ts';
import type { Id } from '../shared/objects.ts';
import { byId, listFacts } from '../shell/dom.ts';
import { type Figure, figureFinder, figureOf } from './figures.ts';
import { Picture } from './picture.ts';
import { reportReach } from './reach.ts';
import type { Replay } from './replay.ts';
import { reportStep } from './step.ts';

const MOST_SUGGESTIONS = 500;
/** So that a slider in motion does not ask at every step. */
const REACH_DELAY_MILLISECONDS = 150;

export class Viewer {
  replay: Replay | undefined;
  readonly picture = new Picture((id) => this.choose(id));
  private readonly slider = byId<HTMLInputElement>('step');
  private readonly mover = byId<HTMLInputElement>('mover');
  private reaching = new AbortController();
  private readonly onChange: () => void;

  /** `onChange` is to call `update` in its turn. */
  constructor(onChange: () => void) {
    this.onChange = onChange;
    for (const input of [this.slider, this.mover]) input.addEventListener('input', onChange);
  }

  get step(): number {
    return this.slider.valueAsNumber;
  }

  get chosenId(): string {
    return this.mover.value;
  }

  stepBy(steps: number): void {
    this.slider.valueAsNumber += steps;
    this.onChange();
  }

  /** Starts on a new scene, with all of it in view and its likeliest mover chosen. */
  open(replay: Replay): void {
    const [first, last] = [replay.at(0).scene, replay.at(replay.length).scene];
    const figures = last.objects.map(figureOf);
    const suggestions = figures.slice(0, MOST_SUGGESTIONS).map(({ id, name }) => new Option(name, String(id)));
    byId('movers').replaceChildren(...suggestions);
    this.mover.value = String(likeliestMover(replay, figures)?.id ?? '');
    const put = replay.run.commands.flatMap((command) => (command.action === 'put' ? command.objects : []));
    this.picture.fit([...first.objects, ...put, ...last.objects], first.bounds);
    this.showEndOf(replay);
  }

  showEndOf(replay: Replay | undefined): void {
    this.replay = replay;
    this.slider.max = String(replay?.length ?? 0);
    this.slider.value = this.slider.max;
    this.update();
  }

  update(): void {
    const { replay, step } = this;
    this.stopAsking();
    byId('no-scene').hidden = replay !== undefined;
    for (const id of ['picture-tools', 'chosen-card']) byId(id).hidden = !replay;
    for (const id of ['timeline', 'step-card']) byId(id).hidden = !replay?.length;
    if (!replay) {
      this.picture.show({ objects: [] }, []);
      return;
    }
    const moment = replay.at(step);
    const find = figureFinder(moment.scene.objects);
    const { title, facts, marks, events } = reportStep(moment, find);
    const unmade = replay.run.commands.length - replay.length;
    byId('step-number').textContent = `${step} of ${replay.length}${unmade > 0 ? `, ${unmade} not made` : ''}`;
    byId('step-title').textContent = title;
    listFacts(byId('step-facts'), facts);
    listEvents(byId('yours-events'), events, (id) => find(id)?.name ?? String(id));
    byId('yours-events').hidden = !events;

    const chosen = find(this.chosenId);
    this.picture.show(moment.scene, marks, chosen);
    listFacts(byId('reach-facts'), { reach: chosen ? 'asking…' : 'Choose an object to see where it can get to.' });
    if (!chosen) return;
    const { signal } = this.reaching;
    setTimeout(async () => {
      if (signal.aborted) return;
      const reach = await reportReach(moment.scene, chosen.id, find, signal);
      if (signal.aborted) return;
      listFacts(byId('reach-facts'), { name: chosen.name === this.chosenId ? '' : chosen.name, ...reach.facts });
      this.picture.show(moment.scene, [...reach.marks, ...marks], chosen);
    }, REACH_DELAY_MILLISECONDS);
  }

  stopAsking(): void {
    this.reaching.abort();
    this.reaching = new AbortController();
  }

  private choose(id: Id): void {
    this.mover.value = String(id);
    this.onChange();
  }
}

function likeliestMover({ run }: Replay, figures: readonly Figure[]): Figure | undefined {
  const moved = run.commands.flatMap((command) => ('object' in command ? String(command.object) : []))[0];
  const rects = figures.filter(
    ({ shapes, box }) => shapes.length === 1 && !shapes[0].value && box.width * box.height > 0,
  );
  return (
    rects.find(({ name }) => /player|hero|spawn/i.test(name)) ??
    figures.find(({ id }) => String(id) === moved) ??
    rects[0]
  );
}
