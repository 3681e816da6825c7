// How each kind of thing looks. Each fills its own collider, so what is seen is what collides.
import { type Kind, MAP, TILE } from '../../examples/platformer/level.ts';
import type { Rect } from '../../src/api/engine.ts';

type Context = CanvasRenderingContext2D;

interface Pose {
  readonly frame: number;
  /** -1 if the hero looks left, 1 if right. */
  readonly facing: number;
}

export const ROCK = '#263047';

function fillBox(
  context: Context,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

function fillTeeth(context: Context, colour: string, width: number, count: number, base: number, tip: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.moveTo(0, base);
  for (let tooth = 1; tooth <= count; tooth++) {
    context.lineTo(((tooth - 0.5) * width) / count, tip);
    context.lineTo((tooth * width) / count, base);
  }
  context.fill();
}

const isRock = (column: number, row: number): boolean => (MAP[row]?.[column] ?? '#') === '#';
const ROCKS = MAP.flatMap((tiles, row) =>
  [...tiles].flatMap((_, column) => (isRock(column, row) ? { column, row } : [])),
);

/** Each draws from the origin, which is the top left corner of the thing. */
export const SPRITES: Readonly<Record<Kind, (context: Context, size: Rect, pose: Pose) => void>> = {
  walls(context) {
    // As one path, so that tiles show no seams at any scale.
    context.fillStyle = ROCK;
    context.beginPath();
    for (const { column, row } of ROCKS) context.rect(TILE * column, TILE * row, TILE, TILE);
    context.fill();
    context.fillStyle = '#5a6f9e';
    context.beginPath();
    for (const { column, row } of ROCKS) if (!isRock(column, row - 1)) context.rect(TILE * column, TILE * row, TILE, 2);
    context.fill();
  },
  hero(context, { width, height }, { facing }) {
    fillBox(context, '#4c94ff', 0, 0, width, height, 2.5);
    for (const eye of [-1.9, 1.9]) fillBox(context, '#fff', width / 2 + eye + 1.2 * facing - 1, 3, 2, 3.6, 1);
  },
  crate(context, { width, height }) {
    fillBox(context, '#d99a4e', 0, 0, width, height, 1.5);
    context.strokeStyle = '#8a5a22';
    context.lineWidth = 1.2;
    context.stroke(
      new Path2D(`M3 3H${width - 3}V${height - 3}H3zL${width - 3} ${height - 3}M${width - 3} 3L3 ${height - 3}`),
    );
  },
  lift(context, { width, height }) {
    fillBox(context, '#b48cf2', 0, 0, width, height, 2);
    for (let x = 5; x < width - 4; x += 9) fillBox(context, '#6f4bb0', x, height / 2 - 1, 2, 2, 1);
  },
  crusher(context, { width, height }) {
    fillBox(context, '#6b7792', 0, 0, width, height - 5, 2);
    fillBox(context, '#4d5872', 4, 4, width - 8, height - 13, 1);
    fillTeeth(context, '#f0554f', width, 5, height - 5.5, height);
  },
  brick(context, { width, height }) {
    fillBox(context, '#7c3423', 0, 0, width, height, 1);
    const [half, course] = [width / 2, height / 3];
    for (const [x, row, length] of [
      [0, 0, half],
      [half, 0, half],
      [0, 1, half / 2],
      [half / 2, 1, half],
      [1.5 * half, 1, half / 2],
      [0, 2, half],
      [half, 2, half],
    ])
      fillBox(context, '#e2704a', x + 0.4, row * course + 0.4, length - 0.8, course - 0.8, 0.6);
  },
  ledge(context, { width, height }) {
    fillBox(context, '#3dd6e8', 0, 0, width, height / 2);
    fillTeeth(context, '#3dd6e850', width, 4, height / 2, height);
  },
  coin(context, { x, width, height }, { frame }) {
    const turned = 0.45 + 0.55 * Math.abs(Math.cos(frame / 24 + x));
    const glow = context.createRadialGradient(width / 2, height / 2, 0, width / 2, height / 2, width);
    glow.addColorStop(0, '#ffb020a0');
    glow.addColorStop(1, '#ffb02000');
    context.fillStyle = glow;
    context.fillRect(-width / 2, -height / 2, 2 * width, 2 * height);
    context.fillStyle = '#ffc53d';
    context.beginPath();
    context.ellipse(width / 2, height / 2, (turned * width) / 2, height / 2, 0, 0, 2 * Math.PI);
    context.fill();
  },
  spikes: (context, { width, height }) => fillTeeth(context, '#f0554f', width, 3, height, 0),
};
