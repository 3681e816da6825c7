import { box } from '../engine/geometry/box.ts';
import { type Attributes, asText, CHARACTER_WIDTH, COLOURS, element, rectangle } from './svg.ts';
import { WIDTH } from './view.ts';

export const LEGEND_HEIGHT = 36;
export const NOTICE_HEIGHT = 24;

export const filled = (colour: string, opacity: number) => ({
  fill: colour,
  'fill-opacity': opacity,
  stroke: colour,
  'stroke-width': 1.5,
});

/** How each kind of thing is drawn, by its name in the legend. */
export const STYLES = {
  clear: filled(COLOURS.clear, 0.5),
  intersects: filled(COLOURS.intersecting, 0.5),
  contained: filled(COLOURS.contained, 0.75),
  intersection: filled(COLOURS.intersection, 1),
  union: filled(COLOURS.union, 0),
  before: { ...filled(COLOURS.moved, 0.15), 'stroke-dasharray': '4 3' },
  removed: { ...filled(COLOURS.faint, 0), 'stroke-dasharray': '2 3' },
  bounds: filled(COLOURS.bounds, 0.2),
};

export type Style = keyof typeof STYLES;

/** `styles` are names in `table`, and are shown as they are. */
export function drawLegend(
  styles: readonly string[],
  top: number,
  table: Readonly<Record<string, Attributes>> = STYLES,
): string {
  const widths = styles.map((style) => 40 + style.length * CHARACTER_WIDTH);
  let left = (WIDTH - widths.reduce((sum, width) => sum + width, -20)) / 2;
  const entries = styles.map((style, index) => {
    const swatch = rectangle(box(left, top + 11, left + 14, top + 25), table[style]);
    const name = element('text', { x: left + 20, y: top + 22, fill: COLOURS.faint }, style);
    left += widths[index];
    return swatch + name;
  });
  return entries.join('');
}

/** A line in red under the legend. */
export function drawNotice(text: string, top: number): string {
  const place = { x: WIDTH / 2, y: top + 12, 'text-anchor': 'middle' };
  return element('text', { class: 'notice', ...place, fill: COLOURS.intersecting }, asText(text));
}
