import type { Collider, Rect, SceneObject } from '../../src/api/engine.ts';

export type Id = SceneObject['id'];

/** One rect of an object, in scene coordinates: a rect collider, or a run of equal cells in a row of a bitmap. */
export interface Shape extends Rect {
  readonly type: NonNullable<Collider['type']>;
  readonly sides: Collider['sides'];
  readonly active: boolean;
  /** The character of a bitmap's cells. */
  readonly value?: string;
}

export function shapesOf(object: Omit<SceneObject, 'id'>): Shape[] {
  const colliders = object.colliders ?? [{ width: object.width, height: object.height }];
  return colliders.flatMap((collider) => {
    const { type = object.type ?? 0, sides = object.sides, active = object.active ?? true } = collider;
    const { width = 0, height = 0, rows, cellWidth = 1, cellHeight = 1, empty = ' .0' } = collider;
    const [x, y] = [object.x + (collider.x ?? 0), object.y + (collider.y ?? 0)];
    if (!rows) return [{ x, y, width, height, type, sides, active }];
    return rows.flatMap((row, down) =>
      runsOf(row, empty).map(({ start, length, value }) => ({
        x: x + start * cellWidth,
        y: y + down * cellHeight,
        width: length * cellWidth,
        height: cellHeight,
        type,
        sides,
        active,
        value,
      })),
    );
  });
}

function runsOf(row: string, empty: string): { start: number; length: number; value: string }[] {
  const runs = [];
  const cells = [...row];
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (cells[end] === cells[start]) end++;
    if (!empty.includes(cells[start])) runs.push({ start, length: end - start, value: cells[start] });
  }
  return runs;
}

export function boxAround(rects: readonly Rect[]): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    [left, right] = [Math.min(left, x), Math.max(right, x + width)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + height)];
  }
  return rects.length > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

export const grown = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The objects after an answer: without those `removed`, and with those `changed` in place of their old selves. */
export function withChanges(
  objects: readonly SceneObject[],
  changed: readonly SceneObject[] = [],
  removed: readonly Id[] = [],
): SceneObject[] {
  const byKey = new Map(objects.map((object) => [String(object.id), object]));
  for (const id of removed) byKey.delete(String(id));
  for (const object of changed) byKey.set(String(object.id), object);
  return [...byKey.values()];
}
