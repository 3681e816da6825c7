import { blocks } from './blocks.ts';
import { crates } from './crates.ts';
import { byId } from './dom.ts';
import { rectangles } from './rectangles.ts';
import { inTurn, type Stage } from './stage.ts';
import { yours } from './yours.ts';

const STAGES = new Map(Object.entries({ rectangles, crates, blocks, yours }));
let stage: Stage = rectangles;

function showStage(): void {
  const wanted = location.hash.slice(1);
  const name = STAGES.has(wanted) ? wanted : 'rectangles';
  stage = STAGES.get(name) as Stage;
  for (const section of document.querySelectorAll('section')) section.hidden = section.dataset.scene !== name;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    link.ariaCurrent = link.hash === `#${name}` ? 'page' : null;
  inTurn(stage.show);
}

/** Tells whether the key means something in this scene. */
function press(key: string): boolean {
  const action = stage.actionFor?.(key.length === 1 ? key.toLowerCase() : key);
  if (action) inTurn(action);
  return action !== undefined;
}

addEventListener('hashchange', showStage);
addEventListener('keydown', (event) => {
  // Fields keep their keys, and buttons and boxes their space bar.
  const owners = event.key === ' ' ? 'input, textarea, select, button' : 'input:not([type=checkbox]), textarea, select';
  const isTaken =
    event.ctrlKey || event.metaKey || event.altKey || (event.target instanceof Element && event.target.matches(owners));
  if (!isTaken && press(event.key)) event.preventDefault();
});
for (const button of document.querySelectorAll<HTMLElement>('[data-key]')) {
  button.addEventListener('click', () => press(button.dataset.key as string));
}
byId('key-form').addEventListener('submit', (event) => {
  event.preventDefault();
  inTurn(stage.show);
});
showStage();
