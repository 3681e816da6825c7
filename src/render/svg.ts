import type { Box } from '../engine/geometry/box.ts';

export const COLOURS = {
  ground: '#10141c',
  text: '#e6eaf2',
  faint: '#8b96ab',
  clear: '#7686a3',
  intersecting: '#f0443e',
  contained: '#2fc866',
  union: '#3d8bff',
  intersection: '#ffffff',
  moved: '#ffc53d',
  bounds: '#b48cf2',
} as const;

export const FONT_SIZE = 12;
/** Of a monospaced font. */
export const CHARACTER_WIDTH = 0.6 * FONT_SIZE;

export type Attributes = Readonly<Record<string, string | number>>;

/** `content` is markup; all else is escaped. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const parts = ['<', name];
  for (const attribute in attributes) {
    const value = attributes[attribute];
    parts.push(' ', attribute, '="', typeof value === 'number' ? String(pixels(value)) : asText(value), '"');
  }
  parts.push(content === undefined ? '/>' : `>${content}</${name}>`);
  // A string that is built with + keeps all its pieces, which take ten times the memory of its text.
  return parts.join('');
}

/** A whole picture on the dark ground. Each layer is markup, and is drawn over those before it. */
export function picture(width: number, height: number, layers: readonly string[]): string {
  const canvas = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  const font = { 'font-family': 'ui-monospace, Menlo, Consolas, monospace', 'font-size': FONT_SIZE };
  const ground = element('rect', { x: 0, y: 0, width, height, fill: COLOURS.ground });
  return element('svg', { ...canvas, ...font }, `\n${[ground, ...layers].join('\n')}\n`);
}

export function rectangle({ left, top, right, bottom }: Box, attributes: Attributes = {}): string {
  return element('rect', { x: left, y: top, width: right - left, height: bottom - top, ...attributes });
}

export const pixels = (value: number): number => Math.round(100 * value) / 100;

/** Keeps a caller's text as text. What XML cannot hold at all becomes the replacement character. */
export function asText(text: string): string {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}
