import type { Side } from '../../../schemas/scene.ts';
import type { Bitmap } from '../bitmap/bitmap.ts';
import { filledBox, forEachRun } from '../bitmap/blocks.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, shifted, union } from '../geometry/box.ts';
import { inRange } from '../geometry/millionths.ts';

/** Its edges are those of its rect or frame, from its body's position. Bodies of one shape may share their colliders. */
export interface Collider extends Readonly<Box> {
  readonly index: number;
  readonly type: number;
  /** Given for a one-way collider only. */
  readonly sides: readonly Side[] | undefined;
  readonly active: boolean;
  readonly bitmap: Bitmap | undefined;
}

type Traits = Omit<Collider, keyof Box>;

/** The one place that makes colliders, so that all have one hidden class. */
export function makeCollider(
  { left, top, right, bottom }: Box,
  { index, type, sides, active, bitmap }: Traits,
): Collider {
  return { left, top, right, bottom, index, type, sides, active, bitmap };
}

export function withBitmap(collider: Collider, bitmap: Bitmap | undefined): Collider {
  const { index, type, sides, active } = collider;
  return makeCollider(collider, { index, type, sides, active, bitmap });
}

export const isOneRect = (colliders: readonly Collider[]): boolean => colliders.length === 1 && !colliders[0].bitmap;

/** Whether its offset, and its edges on a body at `x, y`, could be sent in a request. */
export function isInRangeAt({ left, top, right, bottom }: Collider, x: number, y: number): boolean {
  const isInRangeAcross = inRange(left) && inRange(x + left) && inRange(x + right);
  return isInRangeAcross && inRange(top) && inRange(y + top) && inRange(y + bottom);
}

/** A box of cells of a bitmap collider, in millionths from its body's position. */
export function boxOfCells(frame: Box, { cellWidth, cellHeight }: Bitmap, cells: Box): Box {
  const scaled = box(
    cells.left * cellWidth,
    cells.top * cellHeight,
    cells.right * cellWidth,
    cells.bottom * cellHeight,
  );
  return shifted(scaled, frame.left, frame.top);
}

/** The box around what the colliders fill, from their body's position; undefined if they fill nothing. */
export function boxAround(colliders: readonly Collider[], budget: Budget): Box | undefined {
  let around: Box | undefined;
  for (const collider of colliders) {
    budget.charge(2);
    const { bitmap } = collider;
    const cells = bitmap && filledBox(bitmap, budget);
    if (!bitmap || cells) around = union(around, cells ? boxOfCells(collider, bitmap, cells) : collider);
  }
  return around;
}

/** Each filled cell of a bitmap as a collider of its own, with the bitmap's traits. A rect stays as it is. */
export function cellsOf(frame: Collider, budget: Budget): Collider[] {
  const { bitmap } = frame;
  if (!bitmap) return [frame];
  const traits = withBitmap(frame, undefined);
  const rects: Collider[] = [];
  forEachRun(bitmap, budget, (row, start, end) => {
    budget.charge(10 * (end - start));
    for (let column = start; column < end; column++) {
      rects.push(makeCollider(boxOfCells(frame, bitmap, box(column, row, column + 1, row + 1)), traits));
    }
  });
  return rects;
}
