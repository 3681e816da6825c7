import { byId, html, listFacts, mount, setAttributes } from '../shell/dom.ts';
import { isHeld } from '../shell/input.ts';
import { selectExchange } from '../shell/inspector.ts';
import { arrowKeys, type Stage } from '../shell/stage.ts';
import { inTurnOnce } from '../shell/turns.ts';
import { Editor } from './editor.ts';
import { type Finding, QUESTIONS } from './questions.ts';
import markup from './rectangles.html';

mount(markup);
const section = byId('rectangles-stage').parentElement as HTMLElement;
const editor = new Editor(() => inTurnOnce(ask));
const chosenView = (): string => (byId('views').querySelector(':checked') as HTMLInputElement).value;
let findings: Readonly<Record<string, Finding | undefined>> = {};

export const rectangles: Stage = {
  async show() {
    if (editor.items.length === 0) {
      editor.add(0.16, 0.16, 0.4, 0.48);
      editor.add(0.42, 0.42, 0.34, 0.4);
    }
    await ask();
    selectExchange(chosenView());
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

// Working a card's control shows what that card is about.
section.addEventListener('input', ({ target }) => {
  const view = (target as Element).closest<HTMLElement>('[data-view]')?.dataset.view;
  if (view) {
    (byId('views').querySelector(`[value=${view}]`) as HTMLInputElement).checked = true;
    inTurnOnce(ask);
  }
  selectExchange(chosenView());
  draw();
});

async function ask(): Promise<void> {
  try {
    const asked = Object.entries(QUESTIONS).map(async ([view, question]) => [view, await question(editor)]);
    findings = Object.fromEntries(await Promise.all(asked));
  } catch (error) {
    // The old colours would be about other rectangles.
    findings = {};
    throw error;
  } finally {
    draw();
  }
}

function draw(): void {
  const view = chosenView();
  for (const name of Object.keys(QUESTIONS)) {
    listFacts(byId(`${name}-facts`), findings[name]?.facts ?? {});
    byId(`${name}-facts`).parentElement?.classList.toggle('current', name === view);
  }
  const { styleOf, overlay = [], legend = [] } = findings[view] ?? {};
  for (const item of editor.items) setAttributes(item.body, { class: `shape ${styleOf?.(item) ?? ''}` });
  byId('rectangles-overlay').replaceChildren(...overlay);
  byId('rectangles-legend').replaceChildren(...legend.map((style) => html('li', { class: style }, style)));
}
