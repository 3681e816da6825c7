// The card of the chosen object: where it can get to, and its path to where the user clicks.
import type { Mark } from '../shared/marks.ts';
import { byId, type Facts, listFacts } from '../shell/dom.ts';
import { assumedRules, type Mover, MoverFields } from './mover.ts';
import { type Destination, destinationOf, reportPath } from './path.ts';
import type { Click } from './picture.ts';
import { reportReach } from './reach.ts';
import type { Exploration } from './read-request.ts';
import type { Replay, WholeScene } from './replay.ts';
import type { Report } from './report.ts';

/** So that a slider in motion does not ask at every step. */
const DELAY_MILLISECONDS = 150;

export class Explorer {
  readonly fields: MoverFields;
  private readonly pickButton = byId('pick');
  /** A pasted request to `reach` or `path`, whose options hold for the object that it names. */
  private pasted: Exploration | undefined;
  private destination: Destination | undefined;
  private asking = new AbortController();

  constructor(onChange: () => void) {
    this.fields = new MoverFields(onChange);
    this.pickButton.addEventListener('click', () => {
      this.pickButton.ariaPressed = String(this.pickButton.ariaPressed !== 'true');
      onChange();
    });
  }

  reset(replay: Replay): void {
    this.fields.reset(replay);
    this.pasted = replay.run.exploration;
    const { to, x, y } = this.pasted ?? {};
    this.destination = (to ?? x) === undefined ? undefined : { to, x, y };
    this.pickButton.ariaPressed = 'false';
  }

  /** A click on the chosen object itself takes the path away. */
  click(click: Click, scene: WholeScene): void {
    const mover = this.fields.read(scene);
    if (mover && this.isDrawingPaths(mover)) {
      const { exclude, rules } = this.optionsFor(mover);
      const isOnMover = click.figure?.id === mover.figure.id;
      this.destination = isOnMover
        ? undefined
        : destinationOf(click, mover.figure, { scene: mover.scene, exclude, rules });
    } else if (click.figure) {
      this.fields.choose(click.figure, scene);
      this.destination = undefined;
      this.pickButton.ariaPressed = 'false';
    }
  }

  /** Fills the card, and calls `onMarks` each time that an answer brings more of them. */
  explore(mover: Mover | undefined, onMarks: (marks: readonly Mark[]) => void): void {
    this.stop();
    const isDrawing = mover && this.isDrawingPaths(mover);
    byId('click-does').textContent = isDrawing ? 'Click anywhere for a path there.' : 'Click an object to choose it.';
    const list = (facts: Facts): void => listFacts(byId('reach-facts'), facts);
    if (!mover) list({ object: this.fields.typed && `none here is called "${this.fields.typed}"` });
    else if (!hasArea(mover)) list({ reach: 'It has no area. Give it a width and a height above.' });
    else {
      list({ reach: 'asking…' });
      const { signal } = this.asking;
      const timer = setTimeout(async () => {
        for await (const { facts, marks } of this.reports(mover, signal)) {
          if (signal.aborted) return;
          list(facts);
          onMarks(marks);
        }
      }, DELAY_MILLISECONDS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    }
  }

  stop(): void {
    this.asking.abort();
    this.asking = new AbortController();
  }

  /** The path comes first, since in a large level it takes far less time than the reach. */
  private async *reports(mover: Mover, signal: AbortSignal): AsyncGenerator<Report> {
    const { figure, scene, matchCount } = mover;
    const { exclude, rules, types, margin } = this.optionsFor(mover);
    // A refusal is about this one object, not about the scene, so it is reported like an answer.
    const orRefusal = (name: string, report: Promise<Report>): Promise<Report> =>
      report.catch(({ message }: Error) => ({ facts: { [name]: message }, marks: [] }));
    const about = {
      object:
        figure.name === String(figure.id)
          ? ''
          : `${figure.name}, id ${figure.id}${matchCount > 1 ? `, the first of ${matchCount}` : ''}`,
      assuming: rules && rules !== this.pasted?.rules ? 'that solids block it' : '',
    };
    const path =
      this.destination &&
      (await orRefusal('path', reportPath(figure, this.destination, { scene, exclude, rules }, signal)));
    if (path) yield { facts: { ...about, ...path.facts, reach: 'asking…' }, marks: path.marks };
    const reach = await orRefusal(
      'reach',
      reportReach({ scene, object: figure.id, exclude, rules, types, margin }, signal),
    );
    yield { facts: { ...about, ...path?.facts, ...reach.facts }, marks: [...reach.marks, ...(path?.marks ?? [])] };
  }

  private optionsFor(mover: Mover): Partial<Exploration> {
    return String(this.pasted?.object) === String(mover.figure.id)
      ? { ...this.pasted }
      : { rules: assumedRules(mover.figure.object, mover.scene) };
  }

  private isDrawingPaths(mover: Mover): boolean {
    return hasArea(mover) && this.pickButton.ariaPressed !== 'true';
  }
}

const hasArea = ({ figure }: Mover): boolean => figure.shapes.some(({ width, height }) => width * height > 0);
