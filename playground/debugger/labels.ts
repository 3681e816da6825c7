import { type Rect, suppress } from '../../src/api/engine.ts';
import { html } from '../shell/dom.ts';

/** More would not fit. */
const MOST_TRIED = 400;
const LONGEST = 20;
// In pixels, as debugger.css sets them.
const CHARACTER_WIDTH = 7.3;
const HEIGHT = 16;
const GAP = 3;

/** Each name in or over its object, in text of one size at any zoom. Where two would collide, the earlier stays. */
export function labelsFor(named: readonly { name: string; place: Rect }[], view: Rect): HTMLElement[] {
  const labels = named.slice(0, MOST_TRIED).map(({ name, place }) => {
    const characters = [...name];
    const shown = characters.length > LONGEST ? [...characters.slice(0, LONGEST - 1), '…'] : characters;
    const width = shown.length * CHARACTER_WIDTH + 2 * GAP;
    const fits = width + 2 * GAP <= place.width && HEIGHT + 2 * GAP <= place.height;
    const x = fits ? place.x + GAP : place.x + (place.width - width) / 2;
    const y = fits ? place.y + GAP : place.y - HEIGHT - GAP;
    const rect = { x: Math.max(0, Math.min(x, view.width - width)), y: Math.max(0, y), width, height: HEIGHT };
    return { text: shown.join(''), rect };
  });
  return suppress({ rects: labels.map(({ rect }) => rect), above: 0 }).kept.map((index) => {
    const { text, rect } = labels[Number(index)];
    const label = html('span', {}, text);
    label.style.translate = `${Math.round(rect.x)}px ${Math.round(rect.y)}px`;
    return label;
  });
}
