// What is drawn over a scene to point something out.
import type { Rect } from '../../src/api/engine.ts';
import { grown } from './objects.ts';

export const MARK_COLOURS = {
  moved: '#ffc53d',
  edited: '#ff8ad8',
  query: '#ffe9a8',
  path: '#4c94ff',
  bad: '#f0554f',
  good: '#35cf74',
  chosen: '#ffffff',
} as const;
/** More marks of one kind would only hide the scene. */
export const MAX_MARKS = 500;
const ARROW_HEAD = 8;

/** An outline around `rect`, or an arrow from its middle, through those of `via`, to that of `to`. */
export interface Mark {
  readonly rect: Rect;
  readonly via?: readonly Rect[];
  readonly to?: Rect;
  readonly colour: keyof typeof MARK_COLOURS;
  readonly isDashed?: boolean;
  /** Pixels between the rect and its outline. */
  readonly padding?: number;
}

export function drawMarks(
  context: CanvasRenderingContext2D,
  marks: readonly Mark[],
  project: (rect: Rect) => Rect,
): void {
  context.lineWidth = 2;
  context.lineJoin = 'round';
  for (const { rect, via = [], to, colour, isDashed, padding = 0 } of marks) {
    context.strokeStyle = MARK_COLOURS[colour];
    context.setLineDash(isDashed ? [5, 4] : []);
    const { x, y, width, height } = grown(project(rect), padding);
    if (to) drawArrow(context, [rect, ...via, to].map(project));
    else context.strokeRect(x, y, width || 1, height || 1);
  }
  context.setLineDash([]);
}

function drawArrow(context: CanvasRenderingContext2D, through: readonly Rect[]): void {
  const points = through.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const tip = points[points.length - 1];
  const tail = points.findLast(({ x, y }) => Math.hypot(tip.x - x, tip.y - y) >= ARROW_HEAD);
  if (!tail) return;
  const back = Math.atan2(tail.y - tip.y, tail.x - tip.x);
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  for (const angle of [back - 0.5, back + 0.5]) {
    context.moveTo(tip.x, tip.y);
    context.lineTo(tip.x + ARROW_HEAD * Math.cos(angle), tip.y + ARROW_HEAD * Math.sin(angle));
  }
  context.stroke();
}
