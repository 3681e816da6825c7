import type { Move, SceneObject } from '../src/api/engine.ts';
import { move } from './api.ts';
import { byId, listEvents, svg } from './dom.ts';
import { ARROWS, inTurn, type Stage } from './stage.ts';

const COLUMNS = 10;
const ROWS = 18;
const GRAVITY_MILLISECONDS = 600;
const EMPTY_ROW = '.'.repeat(COLUMNS);
const KICKS = [{ dx: -1 }, { dx: 1 }, { dy: -1 }, { dx: -2 }, { dx: 2 }];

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
const COLOURS: Readonly<Record<string, string>> = {
  T: '#b48cf2',
  I: '#3dd6e8',
  L: '#ff9440',
  O: '#ffc53d',
  S: '#2fc866',
  J: '#3d8bff',
  Z: '#f0443e',
};

const pieceOf = (rows: string[]): SceneObject => ({ id: 'piece', x: 3, y: 0, colliders: [{ rows }] });

let stack = new Array<string>(ROWS).fill(EMPTY_ROW);
let piece = pieceOf(PIECES[0]);
let lines = 0;
let isOver = false;

const DROP: Move = { action: 'sweep', object: 'piece', dy: ROWS };
const IS_STUCK: Move = { action: 'separate', object: 'piece', maxDistance: 0 };

export const blocks: Stage = {
  show: () => play(IS_STUCK),
  actionFor(key) {
    const arrow = ARROWS[key];
    if (key === 'ArrowUp') return () => play({ action: 'rotate', object: 'piece', turn: 'cw', kicks: KICKS });
    if (arrow) return () => play({ action: 'step', object: 'piece', ...arrow });
    return key === ' ' ? () => play(DROP) : key === 'r' ? restart : undefined;
  },
};

setInterval(() => {
  const gravity = byId<HTMLInputElement>('gravity');
  if (gravity.checked && !gravity.closest('[hidden]')) inTurn(() => play({ action: 'step', object: 'piece', dy: 1 }));
}, GRAVITY_MILLISECONDS);

function restart(): Promise<void> {
  [stack, piece, lines, isOver] = [stack.map(() => EMPTY_ROW), pieceOf(PIECES[0]), 0, false];
  return blocks.show();
}

/** Makes a move, and in the same request asks where the piece would land. */
async function play(wanted: Move): Promise<void> {
  if (isOver) return;
  const objects = [piece, { id: 'stack', x: 0, y: 0, colliders: [{ rows: stack }] }];
  const bounds = { left: 0, right: COLUMNS, bottom: ROWS };
  const { results, changed } = await move({ scene: { objects, bounds }, moves: [wanted, { ...DROP, dryRun: true }] });
  const [{ blocked, events }, landing] = results;
  piece = changed[0] ?? piece;
  if (wanted === IS_STUCK) isOver = blocked;
  else listEvents(byId('blocks-events'), events);
  if (!(blocked && 'dy' in wanted && wanted.dy)) return draw(landing.y);
  settle();
  await play(IS_STUCK);
}

function settle(): void {
  const grid = stack.map((row) => [...row]);
  for (const { x, y, letter } of cellsOf(piece)) if (y >= 0) grid[y][x] = letter;
  const kept = grid.map((row) => row.join('')).filter((row) => row.includes('.'));
  lines += ROWS - kept.length;
  stack = [...new Array<string>(ROWS - kept.length).fill(EMPTY_ROW), ...kept];
  piece = pieceOf(PIECES[Math.floor(Math.random() * PIECES.length)]);
}

function cellsOf({ x, y, colliders = [] }: Omit<SceneObject, 'id'>): { x: number; y: number; letter: string }[] {
  const [{ rows = [], x: left = 0, y: top = 0 }] = colliders;
  return rows.flatMap((row, down) =>
    [...row].flatMap((letter, across) => (letter === '.' ? [] : [{ x: x + left + across, y: y + top + down, letter }])),
  );
}

function draw(landingY: number): void {
  const group = (kind: string, object: Omit<SceneObject, 'id'>): SVGElement => {
    const squares = cellsOf(object).map(({ x, y, letter }) =>
      svg('rect', { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.12, fill: COLOURS[letter] }),
    );
    return svg('g', { class: kind }, ...squares);
  };
  byId('blocks-stage').replaceChildren(
    svg('rect', { class: 'well', x: -0.1, y: -0.1, width: COLUMNS + 0.2, height: ROWS + 0.2, rx: 0.2 }),
    group('stack', { x: 0, y: 0, colliders: [{ rows: stack }] }),
    group('ghost', { ...piece, y: landingY }),
    group('piece', piece),
  );
  byId('blocks-status').textContent = `${isOver ? 'Game over. ' : ''}Lines: ${lines}`;
}
