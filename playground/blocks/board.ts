// The rules of the game that are not about collisions.
import type { Scene, SceneObject } from '../../src/api/engine.ts';
import { shapesOf } from '../shared/objects.ts';

const COLUMNS = 10;
export const ROWS = 18;
const EMPTY_ROW = '.'.repeat(COLUMNS);

/** Each letter is a colour. A square frame turns about its middle. */
const PIECES = [
  ['.T.', 'TTT', '...'],
  ['....', 'IIII', '....', '....'],
  ['..L', 'LLL', '...'],
  ['OO', 'OO'],
  ['.SS', 'SS.', '...'],
  ['J..', 'JJJ', '...'],
  ['ZZ.', '.ZZ', '...'],
];

export interface Board {
  readonly stack: SceneObject;
  readonly piece: SceneObject;
  readonly next: SceneObject;
  readonly lines: number;
}

const stackOf = (rows: string[]): SceneObject => ({
  id: 'stack',
  x: 0,
  y: 0,
  colliders: [{ rows: [...new Array<string>(ROWS - rows.length).fill(EMPTY_ROW), ...rows] }],
});
const pieceOf = (rows: string[]): SceneObject => ({ id: 'piece', x: 3, y: 0, colliders: [{ rows }] });
const anyPiece = (): SceneObject => pieceOf(PIECES[Math.floor(Math.random() * PIECES.length)]);

export const newBoard = (): Board => ({ stack: stackOf([]), piece: pieceOf(PIECES[0]), next: anyPiece(), lines: 0 });

export const sceneOf = ({ piece, stack }: Board): Scene => ({
  objects: [piece, stack],
  bounds: { left: 0, right: COLUMNS, bottom: ROWS },
});

/** Makes the piece part of the stack, clears the full rows, and brings in the next piece. */
export function settled({ stack, piece, next, lines }: Board): Board {
  const grid = Array.from({ length: ROWS }, () => [...EMPTY_ROW]);
  for (const { x, y, letter } of [...cellsOf(stack), ...cellsOf(piece)]) if (y >= 0) grid[y][x] = letter;
  const kept = grid.map((row) => row.join('')).filter((row) => row.includes('.'));
  return { stack: stackOf(kept), piece: next, next: anyPiece(), lines: lines + ROWS - kept.length };
}

export const cellsOf = (object: SceneObject): { x: number; y: number; letter: string }[] =>
  shapesOf(object).flatMap(({ x, y, width, value = '' }) =>
    Array.from({ length: width }, (_, across) => ({ x: x + across, y, letter: value })),
  );
