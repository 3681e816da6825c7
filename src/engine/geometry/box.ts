import type { Rect, Relation } from '../../../schemas/rects.ts';
import { Refusal } from '../../errors/refusal.ts';
import { DIRECTIONS, type Direction } from './direction.ts';
import type { Shift } from './exact.ts';
import { inRange, toMillionths, toUnits } from './millionths.ts';

/** A rect by its edges, in millionths. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const box = (left: number, top: number, right: number, bottom: number): Box => ({ left, top, right, bottom });

/** It is the edges that are rounded, not the size, so rects that were meant to touch still do. */
export function roundedBox(x: number, y: number, width: number, height: number): Box {
  return box(toMillionths(x), toMillionths(y), toMillionths(x + width), toMillionths(y + height));
}

export function edgeOutOfRange(pointer: string): Refusal {
  return new Refusal('out_of_range', 'An edge lies beyond ±1e9. Make it smaller, or move it toward 0, 0.', { pointer });
}

export function fromRect({ x, y, width, height }: Rect, pointer = ''): Box {
  const edges = roundedBox(x, y, width, height);
  if (!inRange(edges.right) || !inRange(edges.bottom)) throw edgeOutOfRange(pointer);
  return edges;
}

export function toRect({ left, top, right, bottom }: Box): Rect {
  return { x: toUnits(left), y: toUnits(top), width: toUnits(right - left), height: toUnits(bottom - top) };
}

export const shifted = (a: Box, dx: number, dy: number): Box =>
  box(a.left + dx, a.top + dy, a.right + dx, a.bottom + dy);

/** Since edges are whole, what touches a box is exactly what overlaps it when it is grown by 1. */
export const grown = (a: Box, by: number): Box => box(a.left - by, a.top - by, a.right + by, a.bottom + by);

export const hasArea = (a: Box): boolean => a.left < a.right && a.top < a.bottom;

export const areaOf = (a: Box): number => (a.right - a.left) * (a.bottom - a.top);

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function intersects(a: Box, b: Box, touching: boolean): boolean {
  return overlaps(touching ? grown(a, 1) : a, b);
}

export function contains(a: Box, b: Box): boolean {
  return a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom;
}

/** For boxes that at least touch. */
export function intersection(a: Box, b: Box): Box {
  return box(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(a.right, b.right),
    Math.min(a.bottom, b.bottom),
  );
}

export function union(a: Box | undefined, b: Box): Box {
  if (!a) return box(b.left, b.top, b.right, b.bottom);
  return box(
    Math.min(a.left, b.left),
    Math.min(a.top, b.top),
    Math.max(a.right, b.right),
    Math.max(a.bottom, b.bottom),
  );
}

export function relation(a: Box, b: Box): Relation {
  if (!intersects(a, b, true)) return 'disjoint';
  const holds = contains(a, b);
  const isHeld = contains(b, a);
  if (holds && isHeld) return 'equal';
  if (!overlaps(a, b)) return 'touching';
  if (holds) return 'contains';
  return isHeld ? 'within' : 'overlapping';
}

/** The space between the nearest points, on each axis. */
export function gapBetween(a: Box, b: Box): Shift {
  return { dx: Math.max(0, a.left - b.right, b.left - a.right), dy: Math.max(0, a.top - b.bottom, b.top - a.bottom) };
}

/** How far a must go in a direction to have b wholly behind it; 0 or less if it has. */
export function distanceToClear(a: Box, b: Box, direction: Direction): number {
  return (b[direction.front] - a[direction.back]) * direction.sign;
}

/** The direction of the smallest shift of a that ends its overlap with b. */
export function shortestWayOut(a: Box, b: Box): Direction {
  return DIRECTIONS.reduce((best, next) => (distanceToClear(a, b, next) < distanceToClear(a, b, best) ? next : best));
}

/** The strip of one millionth just beyond the side of a box that leads in a direction. */
export function stripAhead(a: Box, { front, back, sign }: Direction): Box {
  const strip = shifted(a, 0, 0);
  strip[back] = a[front];
  strip[front] = a[front] + sign;
  return strip;
}

/** The stretch of a box across a direction: its height for a horizontal one, its width for a vertical one. */
export function spanAcross(a: Box, { axis }: Direction): Span {
  return axis === 'x' ? { low: a.top, high: a.bottom } : { low: a.left, high: a.right };
}

export interface Span {
  readonly low: number;
  readonly high: number;
}

/** Whether the pieces together leave no gap in a span. Sorts its input. */
export function covers(pieces: Span[], { low, high }: Span): boolean {
  let reached = low;
  for (const piece of pieces.sort((a, b) => a.low - b.low)) {
    if (piece.low <= reached) reached = Math.max(reached, piece.high);
  }
  return reached >= high;
}

/** The length that the pieces cover together, counting what they share once. Sorts its input. */
export function coveredLength(pieces: Span[]): number {
  let length = 0;
  let reached = -Infinity;
  for (const { low, high } of pieces.sort((a, b) => a.low - b.low)) {
    length += Math.max(0, high - Math.max(low, reached));
    reached = Math.max(reached, high);
  }
  return length;
}
