import { byId, html, listFacts, mount, setAttributes } from '../shell/dom.ts';
import { isHeld } from '../shell/input.ts';
import { clearInspector } from '../shell/inspector.ts';
import { arrowKeys, type Stage } from '../shell/stage.ts';
import { inTurnOnce } from '../shell/turns.ts';
import { Editor } from './editor.ts';
import { QUESTIONS, type View, type ViewResult } from './questions.ts';
import markup from './rectangles.html';

mount(markup);
const section = byId('rectangles-stage').parentElement as HTMLElement;
const editor = new Editor(() => inTurnOnce(ask));
const chosenView = (): View => (byId('views').querySelector(':checked') as HTMLInputElement).value as View;

export const rectangles: Stage = {
  async show() {
    if (editor.items.length === 0) {
      editor.add(0.16, 0.16, 0.4, 0.48);
      editor.add(0.42, 0.42, 0.34, 0.4);
    }
    showControls();
    await ask();
  },
  keys: {
    ...arrowKeys(({ dx, dy }) => editor.nudgeChosen(dx, dy, isHeld('Shift'))),
    Shift: () => {},
    Delete: () => editor.removeChosen(),
    Backspace: () => editor.removeChosen(),
  },
};

byId('add-rect').addEventListener('click', () => {
  const { length } = editor.items;
  editor.add(0.04 + ((0.29 * length) % 0.68), 0.06 + ((0.37 * length) % 0.58), 0.26, 0.32);
});
byId('remove-rect').addEventListener('click', () => editor.removeChosen());

byId('views').addEventListener('input', clearInspector);
section.addEventListener('input', () => {
  showControls();
  inTurnOnce(ask);
});

function showControls(): void {
  for (const part of section.querySelectorAll<HTMLElement>('[data-view]'))
    part.hidden = part.dataset.view !== chosenView();
  for (const output of section.querySelectorAll('output'))
    output.value = byId<HTMLInputElement>(output.htmlFor[0]).value;
}

async function ask(): Promise<void> {
  try {
    draw(await QUESTIONS[chosenView()](editor));
  } catch (error) {
    // The old colours would be about other rectangles.
    draw({});
    throw error;
  }
}

function draw({ facts = {}, styleOf, overlay = [], legend = [] }: Partial<ViewResult>): void {
  listFacts(byId('finding'), facts);
  for (const item of editor.items) setAttributes(item.body, { class: `shape ${styleOf?.(item) ?? ''}` });
  byId('rectangles-overlay').replaceChildren(...overlay);
  byId('rectangles-legend').replaceChildren(...legend.map((style) => html('li', { class: style }, style)));
}
