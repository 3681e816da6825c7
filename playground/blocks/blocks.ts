import type { Move, MoveAnswer, MoveResult, SceneObject } from '../../src/api/engine.ts';
import { listEvents } from '../shared/events.ts';
import { byId, mount, svg } from '../shell/dom.ts';
import { type CallOptions, call } from '../shell/service.ts';
import type { Stage } from '../shell/stage.ts';
import { inTurn, isIdle } from '../shell/turns.ts';
import markup from './blocks.html';
import { type Board, cellsOf, newBoard, ROWS, sceneOf, settled } from './board.ts';

const GRAVITY_MILLISECONDS = 700;
/** The shifts by two are for the long piece, against a wall or on the floor. */
const KICKS = [{ dx: -1 }, { dx: 1 }, { dy: -1 }, { dx: -2 }, { dx: 2 }, { dy: -2 }];
const FALL: Move = { action: 'step', object: 'piece', dy: 1 };
const DROP: Move = { action: 'sweep', object: 'piece', dy: ROWS };
const IS_STUCK: Move = { action: 'separate', object: 'piece', maxDistance: 0 };

// The game's own requests have tabs of their own, so that they do not replace the player's before it can be read.
const BY_PLAYER: CallOptions = { label: 'your move' };
const BY_GRAVITY: CallOptions = { label: 'gravity', tab: 'behind' };
const FOR_NEW_PIECE: CallOptions = { label: 'new piece', tab: 'behind' };

let board = newBoard();
let landingY = 0;
let state: 'playing' | 'Paused' | 'Game over' = 'playing';
let gravity: number | undefined;

mount(markup);

const playing = (move: Move) => (): void => inTurn(() => play(move, BY_PLAYER));

export const blocks: Stage = {
  async show() {
    clearInterval(gravity);
    gravity = setInterval(fall, GRAVITY_MILLISECONDS);
    await enter(board);
  },
  hide: () => clearInterval(gravity),
  // Gravity would only bring the failure back.
  async recover() {
    if (state === 'playing') togglePause();
  },
  keys: {
    ArrowLeft: playing({ action: 'step', object: 'piece', dx: -1 }),
    ArrowRight: playing({ action: 'step', object: 'piece', dx: 1 }),
    ArrowDown: playing(FALL),
    ArrowUp: playing({ action: 'rotate', object: 'piece', turn: 'cw', kicks: KICKS }),
    ' ': playing(DROP),
    p: togglePause,
    r: () => inTurn(restart),
  },
};

function fall(): void {
  if (isIdle() && !document.hidden) inTurn(() => play(FALL, BY_GRAVITY));
}

function togglePause(): void {
  if (state !== 'Game over') state = state === 'Paused' ? 'playing' : 'Paused';
  draw();
}

async function restart(): Promise<void> {
  await enter(newBoard());
  state = 'playing';
  listEvents(byId('blocks-events'));
  draw();
}

async function play(move: Move, options: CallOptions): Promise<void> {
  if (state !== 'playing') return;
  const { blocked, events } = await ask(board, move, options);
  if (options === BY_PLAYER) listEvents(byId('blocks-events'), events);
  if (blocked && (move === FALL || move === DROP)) await enter(settled(board));
  else draw();
}

/** Goes on with a board whose piece is new. The game is over if that has no room. */
async function enter(next: Board): Promise<void> {
  if ((await ask(next, IS_STUCK, FOR_NEW_PIECE)).blocked) state = 'Game over';
  draw();
}

/** Makes a move, and in the same request asks where the piece would land. Only an answer changes the board. */
async function ask(before: Board, move: Move, options: CallOptions): Promise<MoveResult> {
  const request = { scene: sceneOf(before), moves: [move, { ...DROP, dryRun: true }] };
  const { results, changed } = await call<MoveAnswer>('v1/scenes/move', request, options);
  board = { ...before, piece: changed[0] ?? before.piece };
  landingY = results[1].y;
  return results[0];
}

function draw(): void {
  const group = (kind: string, object: SceneObject): SVGElement => {
    const squares = cellsOf(object).map(({ x, y, letter }) =>
      svg('rect', { 'data-letter': letter, x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.14 }),
    );
    return svg('g', { class: kind }, ...squares);
  };
  byId('blocks-cells').replaceChildren(
    group('stack', board.stack),
    group('shadow', { ...board.piece, y: landingY }),
    group('piece', board.piece),
    group('next', { ...board.next, x: 11, y: 1.3 }),
  );
  byId('blocks-lines').textContent = String(board.lines);
  byId('blocks-banner').hidden = state === 'playing';
  byId('blocks-state').textContent = state;
  byId('blocks-resume').hidden = state !== 'Paused';
  byId('blocks-again').hidden = state !== 'Game over';
}
