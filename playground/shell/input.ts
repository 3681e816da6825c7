// The keyboard and the buttons on the screen, as one set of keys.
import type { Stage } from './stage.ts';
import { inTurn, isBusy } from './turns.ts';

const ALIASES: Readonly<Record<string, string>> = { a: 'ArrowLeft', d: 'ArrowRight', w: 'ArrowUp', s: 'ArrowDown' };
const FIRST_REPEAT_MILLISECONDS = 280;
const REPEAT_MILLISECONDS = 90;
const FIELDS = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])';

let stage: Stage | undefined;
/** The key that each key of the keyboard, or each finger, holds down. */
const held = new Map<string | number, string>();
let isUsingPointer = false;

export function directInputTo(next: Stage): void {
  stage = next;
  held.clear();
  if (isUsingPointer) focusPicture();
}

export const isHeld = (key: string): boolean => [...held.values()].includes(key);

export function focusPicture(): void {
  document.querySelector<HTMLElement>('section:not([hidden]) .stage')?.focus({ preventScroll: true });
}

/** A held key repeats only as fast as the service answers. Otherwise its moves would pile up, and play on after it is let go. */
function repeat(key: string): void {
  if (!isBusy()) stage?.keys?.[key]?.();
}

/** Fields keep all their keys, and other controls those that work them. */
function isTaken({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const controls = key === ' ' ? 'button, input' : 'input[type=radio], input[type=range], pre';
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(`${FIELDS}, ${controls}`));
}

addEventListener('keydown', (event) => {
  if (event.key === 'Tab') isUsingPointer = false;
  if (isTaken(event)) return;
  const typed = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const key = ALIASES[typed] ?? typed;
  const act = stage?.keys?.[key];
  if (!act) return;
  event.preventDefault();
  held.set(event.code, key);
  if (!event.repeat) act();
  else if (key.startsWith('Arrow')) repeat(key);
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());

const closest = ({ target }: Event, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null;

// The buttons of a pad act as the finger comes down, and go on while it stays.
addEventListener('pointerdown', (event) => {
  isUsingPointer = true;
  const button = closest(event, '.pad [data-key]');
  const key = button?.dataset.key;
  if (!button || !key || event.button !== 0) return;
  let timer: number | undefined;
  const keepRepeating = (): void => {
    repeat(key);
    timer = setTimeout(keepRepeating, REPEAT_MILLISECONDS);
  };
  const release = (): void => {
    clearTimeout(timer);
    held.delete(event.pointerId);
  };
  button.setPointerCapture(event.pointerId);
  button.addEventListener('lostpointercapture', release, { once: true });
  held.set(event.pointerId, key);
  stage?.keys?.[key]?.();
  if ('repeats' in button.dataset) timer = setTimeout(keepRepeating, FIRST_REPEAT_MILLISECONDS);
});
addEventListener('contextmenu', (event) => closest(event, '.pad') && event.preventDefault());

// A control that was clicked would keep the focus, and so take the next Space or arrow key from the game.
// Someone who came to it with Tab wants exactly that, and so does someone who took hold of a slider.
addEventListener('click', (event) => {
  const key = closest(event, '[data-key]')?.dataset.key;
  const wasPressedAlready = event.detail > 0 && closest(event, '.pad');
  if (key && !wasPressedAlready) stage?.keys?.[key]?.();
  if (stage?.recover && closest(event, '#dismiss')) inTurn(stage.recover);
  if (isUsingPointer && closest(event, 'button, input[type=checkbox], input[type=radio], nav a')) focusPicture();
});
addEventListener('change', (event) => {
  if (isUsingPointer && closest(event, 'select')) focusPicture();
});
