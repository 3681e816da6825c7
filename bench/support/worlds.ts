import type { Random } from '../../harness/random.ts';
import type { Move } from '../../schemas/moves.ts';
import type { SceneObject } from '../../schemas/scene.ts';

export const TILE = 16;

export const TWO_RECTS = { a: { x: 0, y: 0, width: 10, height: 10 }, b: { x: 6, y: 4, width: 8, height: 8 } };

/** Crates on a square grid, with room for one more between each two. */
export function crateField(count: number): SceneObject[] {
  const columns = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, id) => {
    const [x, y] = [2 * TILE * (id % columns), 2 * TILE * Math.floor(id / columns)];
    return { id, x, y, width: TILE, height: TILE, type: 'pushable' };
  });
}

/** Steps of one tile, each by any of the first `movers` objects in any direction. */
export function randomSteps(count: number, movers: number, random: Random): Move[] {
  return Array.from({ length: count }, () => ({
    action: 'step',
    object: Math.floor(random() * movers),
    [random() < 0.5 ? 'dx' : 'dy']: random() < 0.5 ? TILE : -TILE,
  }));
}

/** A square map with a wall around it, in which `isFilled` decides the other cells. */
export function walledRows(side: number, isFilled: (column: number, row: number) => boolean): string[] {
  const isEdge = (index: number): boolean => index === 0 || index === side - 1;
  const rowAt = (row: number): string[] =>
    Array.from({ length: side }, (_, column) => (isEdge(row) || isEdge(column) || isFilled(column, row) ? '#' : '.'));
  return Array.from({ length: side }, (_, row) => rowAt(row).join(''));
}

export const tileMap = (rows: string[]): SceneObject => ({
  id: 'tiles',
  x: 0,
  y: 0,
  colliders: [{ rows, cellWidth: TILE, cellHeight: TILE }],
});
