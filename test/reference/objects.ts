// Objects are kept as they are sent, and never changed: a move or an edit makes a new one.
import { asRect, coarse, edges, fine, groupBy, shift } from './shapes.ts';

export const emptyOf = ({ empty = ' .0' }) => [...empty];
export const columnsOf = ({ rows }) => Math.max(0, ...rows.map((row) => [...row].length));
const cellSize = ({ cellWidth = 1, cellHeight = 1 }) => [cellWidth, cellHeight].map((size) => Math.max(1, fine(size)));

/** The object with its position and size rounded, as answers have it. */
export const rounded = (object) =>
  object.colliders
    ? { ...object, x: coarse(fine(object.x)), y: coarse(fine(object.y)) }
    : { ...object, ...asRect(edges(object)) };

export function collidersOf(object) {
  const { colliders, width, height } = rounded(object);
  return colliders ?? [{ width, height }];
}

/** A collider's rect, or a bitmap's whole grid, measured from its object's position. */
export function frameOf(collider) {
  const { x = 0, y = 0, rows } = collider;
  if (!rows) return edges({ ...collider, x, y });
  const [width, height] = cellSize(collider);
  return shift({ l: 0, t: 0, r: columnsOf(collider) * width, b: rows.length * height }, fine(x), fine(y));
}

export function filledRects(collider) {
  const frame = frameOf(collider);
  if (!collider.rows) return [frame];
  const [width, height] = cellSize(collider);
  return collider.rows.flatMap((text, row) =>
    [...text].flatMap((value, column) => {
      if (emptyOf(collider).includes(value)) return [];
      const [l, t] = [frame.l + column * width, frame.t + row * height];
      return { l, t, r: l + width, b: t + height, cell: { column, row, value } };
    }),
  );
}

export const traitsOf = (object, collider) => ({
  type: collider.type ?? object.type ?? 0,
  sides: collider.sides ?? object.sides,
  active: collider.active ?? object.active ?? true,
});

export const layerOf = ({ layer = 'default' }) => String(layer);

const knownPieces = new WeakMap();

/** Every active rect and filled cell of an object, where it lies in the scene. */
export function piecesOf(object) {
  if (knownPieces.has(object)) return knownPieces.get(object);
  const pieces = collidersOf(object).flatMap((collider, index) => {
    const { active, type, sides } = traitsOf(object, collider);
    return (active ? filledRects(collider) : []).map((rect) => {
      const { l, t, r, b } = shift(rect, fine(object.x), fine(object.y));
      return { l, t, r, b, cell: rect.cell, object: object.id, collider: index, type, sides };
    });
  });
  knownPieces.set(object, pieces);
  return pieces;
}

export const hasArea = ({ l, t, r, b }) => l < r && t < b;

/** The pieces that take part in movement. */
export const solidPieces = (object) => piecesOf(object).filter(hasArea);

export const movedBy = (object, dx, dy) => ({
  ...rounded(object),
  x: coarse(fine(object.x) + dx),
  y: coarse(fine(object.y) + dy),
});

/** The `cells` field for pieces of one collider: each once and row by row, or nothing if it is no bitmap. */
export function cellsOf(pieces) {
  if (!pieces[0].cell) return {};
  const cells = groupBy(pieces, ({ cell }) => `${cell.column} ${cell.row}`).map(([{ cell }]) => cell);
  return { cells: cells.sort((a, b) => a.row - b.row || a.column - b.column) };
}
