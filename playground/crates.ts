import type { SceneObject } from '../src/api/engine.ts';
import { move } from './api.ts';
import { byId, listEvents, svg } from './dom.ts';
import { ARROWS, type Stage, withChanges } from './stage.ts';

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

const START: readonly SceneObject[] = [
  { id: 'player', ...cellsWith('@')[0], width: 1, height: 1 },
  ...objectsOf('$', 'crate', 'pushable'),
  ...objectsOf('o', 'goal', 'sensor'),
  { id: 'walls', x: 0, y: 0, colliders: [{ rows: ROOM.map((row) => row.replace(/[^#]/g, '.')) }] },
];

let objects = [...START];

export const crates: Stage = {
  show: () => step({ dx: 0, dy: 0 }),
  actionFor(key) {
    const arrow = ARROWS[key];
    return arrow ? () => step(arrow) : key === 'r' ? restart : undefined;
  },
};

function restart(): Promise<void> {
  objects = [...START];
  return crates.show();
}

async function step(shift: { dx: number; dy: number }): Promise<void> {
  const { results, changed } = await move({
    scene: { objects },
    moves: [{ action: 'step', object: 'player', ...shift }],
  });
  objects = withChanges(objects, changed);
  listEvents(byId('crates-events'), results[0].events);
  draw();
}

function draw(): void {
  const goals = cellsWith('o');
  const isHome = ({ x, y }: SceneObject): boolean => goals.some((goal) => goal.x === x && goal.y === y);
  const boxes = objects.filter(({ type }) => type === 'pushable');
  const square = (kind: string, { x, y }: { x: number; y: number }, inset: number, rx: number): SVGElement =>
    svg('rect', { class: kind, x: x + inset, y: y + inset, width: 1 - 2 * inset, height: 1 - 2 * inset, rx });
  byId('crates-stage').replaceChildren(
    ...cellsWith('#').map((cell) => square('wall', cell, 0.03, 0.08)),
    ...goals.map((cell) => square('goal', cell, 0.25, 0.25)),
    ...boxes.map((crate) => square(isHome(crate) ? 'crate home' : 'crate', crate, 0.08, 0.08)),
    square('player', objects[0], 0.12, 0.3),
  );
  const home = boxes.filter(isHome).length;
  byId('crates-status').textContent = home === goals.length ? 'Solved!' : `${home} of ${goals.length} home`;
}
