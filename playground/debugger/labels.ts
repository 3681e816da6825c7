import { type Rect, suppress } from '../../src/api/engine.ts';
import { html } from '../shell/dom.ts';
import type { Figure } from './figures.ts';

/** More would not fit. */
const MAX_TRIED = 400;
/** Among more objects than this, bare numbers only hide the picture. */
const MAX_NUMBERED = 30;
const MAX_CHARACTERS = 20;
// In pixels, as debugger.css sets them.
const CHARACTER_WIDTH = 7.3;
const HEIGHT = 16;
const GAP = 3;

/**
 * Each name in or over its object, in text of one size at any zoom. Where two would collide, the earlier stays.
 * `placeOf` gives the pixels of as much of a rect as is in view.
 */
export function labelsFor(
  figures: readonly Figure[],
  chosen: Figure | undefined,
  placeOf: (rect: Rect) => Rect | undefined,
  view: Rect,
): HTMLElement[] {
  const inView = [...new Set([chosen ?? [], figures].flat())].filter(({ box }) => placeOf(box));
  const isNamed = (figure: Figure): boolean => figure === chosen || !/^\d+$/.test(figure.name);
  const worthNaming = inView.length > MAX_NUMBERED ? inView.filter(isNamed) : inView;
  const labels = worthNaming.slice(0, MAX_TRIED).flatMap(({ name, shapes }) => {
    // On its largest part: the corner of the box around a tile layer may be far from any tile.
    const place = largest(shapes.flatMap((shape) => placeOf(shape) ?? []));
    if (!place) return [];
    const characters = [...name];
    const shown = characters.length > MAX_CHARACTERS ? [...characters.slice(0, MAX_CHARACTERS - 1), '…'] : characters;
    const width = shown.length * CHARACTER_WIDTH + 2 * GAP;
    const fits = width + 2 * GAP <= place.width && HEIGHT <= place.height;
    const x = fits ? place.x + GAP : place.x + (place.width - width) / 2;
    // Above a row of tiles there may be open space, which the name would seem to label.
    const isInside = fits || shapes[0].value !== undefined;
    const y = isInside ? place.y + Math.min(GAP, (place.height - HEIGHT) / 2) : place.y - HEIGHT - GAP;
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

const largest = (rects: readonly Rect[]): Rect | undefined =>
  rects.reduce((best, rect) => (rect.width * rect.height > best.width * best.height ? rect : best), rects[0]);
