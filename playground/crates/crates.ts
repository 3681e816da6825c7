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

const objectsOf = (mark: string, name: string, type: string): SceneObject[] =>
  cellsWith(mark).map((cell, index) => ({ id: `${name}${index + 1}`, ...cell, width: 1, height: 1, type }));

const GOALS = objectsOf('o', 'goal', 'sensor');
const CRATES = objectsOf('$', 'crate', 'pushable');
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
  ...CRATES.map(({ id }, index) => [id, crateSprite(index + 1)] as const),
  [PLAYER.id, playerSprite()],
]);
byId('crates-picture').append(
  ...cellsWith('#').map(({ x, y }) =>
    svg('rect', { class: 'wall', x: x + 0.03, y: y + 0.03, width: 0.94, height: 0.94, rx: 0.1 }),
  ),
  ...GOALS.map((goal, index) => goalSprite(goal, index + 1)),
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

/** The number in its id, by which the events name it. */
function label(number: number): SVGElement {
  return svg('text', { class: 'number', x: 0.5, y: 0.5 }, String(number));
}

function crateSprite(number: number): SVGElement {
  const box = svg('rect', { x: 0.09, y: 0.09, width: 0.82, height: 0.82, rx: 0.08 });
  return svg('g', { class: 'crate' }, box, svg('path', { d: 'M.22.22h.56v.56H.22z' }), label(number));
}

function goalSprite({ x, y }: SceneObject, number: number): SVGElement {
  const ring = svg('circle', { cx: 0.5, cy: 0.5, r: 0.3 });
  return svg('g', { class: 'goal', transform: `translate(${x} ${y})` }, ring, label(number));
}

function playerSprite(): SVGElement {
  const body = svg('rect', { x: 0.12, y: 0.12, width: 0.76, height: 0.76, rx: 0.2 });
  return svg('g', { class: 'player' }, body, svg('path', { d: 'M.38.38v.12m.24-.12v.12' }));
}
