import { blocks } from './blocks/blocks.ts';
import { crates } from './crates/crates.ts';
import { yours } from './debugger/debugger.ts';
import { platformer } from './platformer/platformer.ts';
import { rectangles } from './rectangles/rectangles.ts';
import { directInputTo } from './shell/input.ts';
import { clearInspector } from './shell/inspector.ts';
import type { Stage } from './shell/stage.ts';
import { abandonTurns, inTurn } from './shell/turns.ts';

const STAGES: Readonly<Record<string, Stage>> = { platformer, rectangles, crates, blocks, yours };
let shown: Stage | undefined;

function showStage(): void {
  const wanted = location.hash.slice(1);
  const name = Object.hasOwn(STAGES, wanted) ? wanted : 'platformer';
  for (const part of document.querySelectorAll<HTMLElement>('[data-scene]')) part.hidden = part.dataset.scene !== name;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    link.ariaCurrent = link.hash === `#${name}` ? 'page' : null;
  shown?.hide?.();
  shown = STAGES[name];
  abandonTurns();
  clearInspector();
  directInputTo(shown);
  inTurn(shown.show);
}

addEventListener('hashchange', showStage);
showStage();
