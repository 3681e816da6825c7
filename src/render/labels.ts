import type { Id } from '../../schemas/scene.ts';
import { type Box, box, overlaps } from '../engine/geometry/box.ts';
import { asText, CHARACTER_WIDTH, COLOURS, element, FONT_SIZE } from './svg.ts';
import { WIDTH } from './view.ts';

/** More would not fit. Every object still has its id as a tooltip. */
const MAX_ATTEMPTS = 500;
const LONGEST = 24;
const GAP = 4;

export interface Label {
  readonly id: Id;
  /** Of what it names, in pixels. */
  readonly place: Box;
}

/** Writes each id in or beside its object, wherever no earlier one is in the way. */
export function drawLabels(labels: readonly Label[]): string {
  const taken: Box[] = [];
  const texts = labels.slice(0, MAX_ATTEMPTS).map(({ id, place }) => {
    const characters = [...String(id)];
    const shown = characters.length > LONGEST ? [...characters.slice(0, LONGEST - 1), '…'] : characters;
    const spot = spotsFor(place, shown.length * CHARACTER_WIDTH).find(
      (spot) => !taken.some((other) => overlaps(spot, other)),
    );
    if (!spot) return '';
    taken.push(spot);
    return element('text', { x: spot.left, y: spot.bottom - 2 }, asText(shown.join('')));
  });
  const halo = { stroke: COLOURS.ground, 'stroke-width': 3, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
  return element('g', { fill: COLOURS.text, ...halo }, texts.join(''));
}

function spotsFor({ left, top, right, bottom }: Box, width: number): Box[] {
  const at = (x: number, y: number): Box => {
    const start = Math.max(GAP, Math.min(x, WIDTH - GAP - width));
    return box(start, y, start + width, y + FONT_SIZE);
  };
  const centred = (left + right - width) / 2;
  const beside = [at(centred, top - GAP - FONT_SIZE), at(centred, bottom + GAP)];
  const fits = width + 2 * GAP <= right - left && FONT_SIZE + 2 * GAP <= bottom - top;
  return fits ? [at(left + GAP, top + GAP), at(left + GAP, bottom - GAP - FONT_SIZE), ...beside] : beside;
}
