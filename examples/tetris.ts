// Checks a recorded game of Tetris, line clears included, in one request. docs/replays.md explains the method.
// Run: npx tsx examples/tetris.ts [address]
import type { Command, RunAnswer, RunRequest } from '../src/api/engine.ts';
import { post } from './client.ts';

const COLUMNS = 10;
const ROWS = 8;
const EMPTY_ROW = '.'.repeat(COLUMNS);

const SHAPES = {
  I: ['....', 'IIII', '....', '....'],
  J: ['J..', 'JJJ', '...'],
  L: ['..L', 'LLL', '...'],
  O: ['OO', 'OO'],
  T: ['.T.', 'TTT', '...'],
};

/** The player turned a piece clockwise, slid it and dropped it. `x` and `y` are where they say that it landed. */
interface Drop {
  shape: keyof typeof SHAPES;
  turns: number;
  dx: number;
  x: number;
  y: number;
}

const RECORDING: Drop[] = [
  { shape: 'J', turns: 0, dx: -9, x: 0, y: 6 },
  { shape: 'L', turns: 0, dx: 0, x: 3, y: 6 },
  { shape: 'O', turns: 0, dx: 3, x: 6, y: 6 },
  { shape: 'I', turns: 0, dx: -2, x: 1, y: 5 },
  { shape: 'I', turns: 1, dx: 9, x: 7, y: 4 },
  { shape: 'I', turns: 1, dx: 3, x: 6, y: 4 },
  { shape: 'T', turns: 2, dx: 1, x: 4, y: 5 },
];

/** Turns a square of cells clockwise. */
function turned(rows: string[], turns: number): string[] {
  if (turns === 0) return rows;
  const columnUpward = (column: number): string => rows.reduceRight((cells, row) => cells + row[column], '');
  const once = rows.map((_, column) => columnUpward(column));
  return turned(once, turns - 1);
}

/** The commands of a game by its rules, on the assumption that every claim is true. Each `expect` tests that. */
function derive(recording: Drop[]): { commands: Command[]; lines: number } {
  const commands: Command[] = [];
  let stack = new Array<string>(ROWS).fill(EMPTY_ROW);
  let lines = 0;
  for (const { shape, turns, dx, x, y } of recording) {
    const turn: Command = { action: 'rotate', object: 'piece', turn: 'cw', kicks: [{ dx: -1 }, { dx: 1 }] };
    const rows = turned(SHAPES[shape], turns);
    const letterAt = (column: number, row: number): string => rows[row - y]?.[column - x] ?? '.';
    const locked = stack.map((cells, row) => cells.replace(/\./g, (_, column: number) => letterAt(column, row)));
    const kept = locked.filter((cells) => cells.includes('.'));
    lines += ROWS - kept.length;
    stack = [...new Array<string>(ROWS - kept.length).fill(EMPTY_ROW), ...kept];
    commands.push(
      { action: 'put', objects: [{ id: 'piece', x: 3, y: -4, colliders: [{ rows: SHAPES[shape] }] }] },
      ...new Array<Command>(turns).fill(turn),
      { action: 'sweep', object: 'piece', dx },
      { action: 'sweep', object: 'piece', dy: 2 * ROWS, expect: { x, y } },
      { action: 'remove', object: 'piece' },
      { action: 'paint', object: 'stack', rows: stack },
    );
  }
  return { commands, lines };
}

async function check(recording: Drop[]): Promise<string> {
  const { commands, lines } = derive(recording);
  const request: RunRequest = {
    scene: {
      objects: [{ id: 'stack', x: 0, y: 0, colliders: [{ rows: new Array<string>(ROWS).fill(EMPTY_ROW) }] }],
      bounds: { left: 0, right: COLUMNS, bottom: ROWS },
    },
    commands,
    only: { events: [] },
  };
  const { stopped, changed = [] } = await post<RunAnswer>('/v1/scenes/run', request);
  if (!stopped) return `${changed[0].colliders?.[0].rows?.join('\n')}\nThe game holds. Lines cleared: ${lines}`;
  const pieces = commands.slice(0, stopped.index).filter(({ action }) => action === 'put').length;
  return `Piece ${pieces} did not land where the recording says: its ${stopped.differs.join(' and ')} is false.`;
}

console.log(await check(RECORDING));
console.log(await check(RECORDING.with(3, { ...RECORDING[3], y: 6 })));
