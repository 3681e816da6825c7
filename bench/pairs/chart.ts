import { box } from '../../src/engine/geometry/box.ts';
import { COLOURS, element, rectangle } from '../../src/render/svg.ts';
import { figure } from '../support/report.ts';
import type { RaceResult } from './library.ts';

const WIDTH = 760;
const LEFT = 170;
const LONGEST_BAR = 500;
const BAR = 13;
const GROUP = 3 * BAR + 14;
const TOP = 64;
const BARS = [
  ['hitbox', COLOURS.contained],
  ['flatbush', COLOURS.union],
  ['box-intersect', COLOURS.bounds],
] as const;

const text = (x: number, y: number, content: string, extra = {}): string =>
  element('text', { x, y, fill: COLOURS.text, ...extra }, content);

/** A bar that would be far longer than the rest ends at the edge, with a mark. */
export function drawChart(results: readonly RaceResult[]): string {
  const scale =
    LONGEST_BAR / (1.5 * Math.max(...results.map(({ milliseconds, speedUp }) => milliseconds.hitbox * speedUp)));
  const height = TOP + results.length * GROUP;
  const groups = results.flatMap(({ scene, milliseconds }, row) => [
    text(LEFT - 10, TOP + row * GROUP + 2 * BAR - 3, scene, { 'text-anchor': 'end' }),
    ...BARS.map(([name, fill], index) => {
      const time = milliseconds[name];
      const top = TOP + row * GROUP + index * BAR;
      const right = LEFT + Math.min(LONGEST_BAR, time * scale);
      const label = time === Infinity ? '» cut off' : `${time * scale > LONGEST_BAR ? '» ' : ''}${figure(time)}`;
      return (
        rectangle(box(LEFT, top, right, top + BAR - 2), { fill }) +
        text(right + 6, top + BAR - 3, label, { 'font-size': 11 })
      );
    }),
  ]);
  const parts = [
    rectangle(box(0, 0, WIDTH, height), { fill: COLOURS.ground }),
    text(LEFT, 24, `All pairs among ${figure(results[0].count)} boxes, in milliseconds`, { 'font-size': 15 }),
    ...BARS.map(([name, fill], index) => text(LEFT + 110 * index, 47, `■ ${name}`, { fill })),
    ...groups,
  ];
  const canvas = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: WIDTH,
    height,
    'font-family': 'sans-serif',
    'font-size': 13,
  };
  return `${element('svg', canvas, parts.join('\n'))}\n`;
}
