// Plays Tetris: each piece is turned, shifted and hard-dropped in one request.
// Run: npx tsx examples/tetris.ts [address]
import type { Move, MoveAnswer, MoveRequest } from '../src/api/engine.ts';
import { post } from './client.ts';

const COLUMNS = 10;
const ROWS = 8;
const EMPTY_ROW = '.'.repeat(COLUMNS);

const I = ['....', 'IIII', '....', '....'];
const J = ['J..', 'JJJ', '...'];
const L = ['..L', 'LLL', '...'];
const O = ['OO', 'OO'];
const T = ['.T.', 'TTT', '...'];

/** Each piece, how often it turns clockwise, and how far it then slides. A wall stops a slide that is too long. */
const GAME = [
  { rows: J, turns: 0, dx: -9 },
  { rows: L, turns: 0, dx: 0 },
  { rows: O, turns: 0, dx: 3 },
  { rows: I, turns: 0, dx: -2 },
  { rows: I, turns: 1, dx: 9 },
  { rows: I, turns: 1, dx: 3 },
  { rows: T, turns: 2, dx: 1 },
];

let stack = new Array<string>(ROWS).fill(EMPTY_ROW);
let lines = 0;
for (const { rows, turns, dx } of GAME) {
  const turn: Move = { action: 'rotate', object: 'piece', turn: 'cw', kicks: [{ dx: -1 }, { dx: 1 }] };
  const request: MoveRequest = {
    scene: {
      objects: [
        { id: 'piece', x: 3, y: -4, colliders: [{ rows }] },
        { id: 'stack', x: 0, y: 0, colliders: [{ rows: stack }] },
      ],
      bounds: { left: 0, right: COLUMNS, bottom: ROWS },
    },
    moves: [
      ...new Array<Move>(turns).fill(turn),
      { action: 'sweep', object: 'piece', dx },
      { action: 'sweep', object: 'piece', dy: 2 * ROWS },
    ],
    events: false,
  };
  // A turned piece comes back as a turned bitmap, with its own letters.
  const [{ x, y, colliders }] = (await post<MoveAnswer>('/v1/scenes/move', request)).changed;
  const letterAt = (column: number, row: number): string => colliders?.[0].rows?.[row - y]?.[column - x] ?? '.';
  const merged = stack.map((cells, row) => cells.replace(/\./g, (_, column: number) => letterAt(column, row)));
  const kept = merged.filter((cells) => cells.includes('.'));
  lines += ROWS - kept.length;
  stack = [...new Array<string>(ROWS - kept.length).fill(EMPTY_ROW), ...kept];
  console.log(`${merged.filter((cells) => cells !== EMPTY_ROW).join('\n')}\n`);
}
console.log(`Lines cleared: ${lines}`);
