import type { Body } from './body.ts';

/** What the limits of the same names count. The objects of a named level were held to them when it was loaded. */
export interface SceneSize {
  readonly objects: number;
  readonly colliders: number;
  readonly cells: number;
}

export const NO_SIZE: SceneSize = { objects: 0, colliders: 0, cells: 0 };

/** A row without cells counts as one. So does a column, so that turning a bitmap leaves its count as it was. */
export const cellCount = (rows: number, columns: number): number => Math.max(1, rows) * Math.max(1, columns);

export function cellsIn({ colliders }: Body): number {
  let cells = 0;
  for (const { bitmap } of colliders) if (bitmap) cells += cellCount(bitmap.rows, bitmap.columns);
  return cells;
}

export function sizeWithout({ objects, colliders, cells }: SceneSize, body: Body): SceneSize {
  return { objects: objects - 1, colliders: colliders - body.shape.length, cells: cells - cellsIn(body) };
}
