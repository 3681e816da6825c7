import type { MoveAnswer, MoveRequest, SceneObject } from '../../src/api/engine.ts';
import { listEvents } from '../shared/events.ts';
import { withChanges } from '../shared/objects.ts';
import { byId, mount, svg } from '../shell/dom.ts';
import { call } from '../shell/service.ts';
import { arrowKeys, type Shift, type Stage } from '../shell/stage.ts';
import { inTurn } from '../shell/turns.ts';
import markup from './crates.html';

const ROOM = [
  '############',
  '#      #   #',
  '#      # o #',
  '# @$$      #',
  '#    #  $ o#',
  '#o   #     #',
  '############',
];

const cellsWith = (mark: string): { x: number; y: number }[] =>
  ROOM.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === mark ? [{ x, y }] : [])));

const objectsOf = (mark: string, type: string, ids: readonly string[]): SceneObject[] =>
  cellsWith(mark).map((cell, index) => ({ id: ids[index], ...cell, width: 1, height: 1, type }));

// With numbers on both, each crate would seem to have a goal of its own.
const GOALS = objectsOf('o', 'sensor', ['goalA', 'goalB', 'goalC']);
const CRATES = objectsOf('$', 'pushable', ['crate1', 'crate2', 'crate3']);
const PLAYER: SceneObject = { id: 'player', ...cellsWith('@')[0], width: 1, height: 1 };
const WALLS: SceneObject = {
  id: 'walls',
  x: 0,
  y: 0,
  colliders: [{ rows: ROOM.map((row) => row.replace(/[^#]/g, '.')) }],
};

/** The room before the first step, and after each one that moved something. */
const history: SceneObject[][] = [[PLAYER, ...CRATES, ...GOALS, WALLS]];
const present = (): SceneObject[] => history[history.length - 1];

mount(markup);
const sprites = new Map([
  ...CRATES.map((crate) => [crate.id, crateSprite(crate)] as const),
  [PLAYER.id, playerSprite()],
]);
byId('crates-picture').append(
  ...cellsWith('#').map(({ x, y }) =>
    svg('rect', { class: 'wall', x: x + 0.03, y: y + 0.03, width: 0.94, height: 0.94, rx: 0.1 }),
  ),
  ...GOALS.map(goalSprite),
  ...sprites.values(),
);
draw();

export const crates: Stage = {
  // A step that goes nowhere, so that there is a request to read.
  async show() {
    await ask({ dx: 0, dy: 0 });
  },
  // Only answers change the room, so the picture is still true.
  recover: async () => draw(),
  keys: {
    ...arrowKeys((shift) => inTurn(() => step(shift))),
    z: () => inTurn(async () => rewindTo(history.length - 1)),
    r: () => inTurn(async () => rewindTo(1)),
  },
};

function ask(shift: Shift): Promise<MoveAnswer> {
  const request: MoveRequest = {
    scene: { objects: present() },
    moves: [{ action: 'step', object: 'player', ...shift }],
  };
  return call('v1/scenes/move', request);
}

async function step(shift: Shift): Promise<void> {
  const { results, changed } = await ask(shift);
  if (changed.length > 0) history.push(withChanges(present(), changed));
  listEvents(byId('crates-events'), results[0].events);
  draw();
}

function rewindTo(length: number): void {
  history.length = Math.max(1, length);
  listEvents(byId('crates-events'));
  draw();
}

function draw(): void {
  let home = 0;
  for (const { id, x, y, type } of present()) {
    const isHome = type === 'pushable' && GOALS.some((goal) => goal.x === x && goal.y === y);
    if (isHome) home++;
    sprites.get(id)?.classList.toggle('home', isHome);
    sprites.get(id)?.style.setProperty('translate', `${x}px ${y}px`);
  }
  byId('crates-status').textContent = `${home} of ${GOALS.length} home`;
  byId('crates-solved').hidden = home < GOALS.length;
}

/** The last character of its id, by which the events name it. */
function label({ id }: SceneObject): SVGElement {
  return svg('text', { class: 'label', x: 0.5, y: 0.5 }, String(id).slice(-1));
}

function crateSprite(crate: SceneObject): SVGElement {
  const box = svg('rect', { x: 0.09, y: 0.09, width: 0.82, height: 0.82, rx: 0.08 });
  return svg('g', { class: 'crate' }, box, svg('path', { d: 'M.22.22h.56v.56H.22z' }), label(crate));
}

function goalSprite(goal: SceneObject): SVGElement {
  const ring = svg('circle', { cx: 0.5, cy: 0.5, r: 0.3 });
  return svg('g', { class: 'goal', transform: `translate(${goal.x} ${goal.y})` }, ring, label(goal));
}

function playerSprite(): SVGElement {
  const body = svg('rect', { x: 0.12, y: 0.12, width: 0.76, height: 0.76, rx: 0.2 });
  return svg('g', { class: 'player' }, body, svg('path', { d: 'M.38.38v.12m.24-.12v.12' }));
}
