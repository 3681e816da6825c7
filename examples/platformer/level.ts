import type { Scene, SceneObject } from '../../src/api/engine.ts';

export const TILE = 16;

export const MAP = [
  '############################',
  '#..............X...........#',
  '#..........................#',
  '#..........................#',
  '#.o......^...o.......C.o...#',
  '####===#################...#',
  '#.........#................#',
  '#.........#................#',
  '#.o......o#................#',
  '######===##................#',
  '#...................###....#',
  '#...............o...#o#....#',
  '#......o........#....B.....#',
  '#...............#..........#',
  '#.H....^...C....#.......L..#',
  '############################',
];

/** What each letter of the map stands for. `x` and `y` are measured from the corner of its tile. */
const THINGS = {
  H: { kind: 'hero', x: 3, y: 2, width: 10, height: 14, type: 'pushable' },
  C: { kind: 'crate', x: 0, y: 0, width: 16, height: 16, type: 'pushable' },
  L: { kind: 'lift', x: 0, y: 8, width: 48, height: 8, type: 'solid' },
  X: { kind: 'crusher', x: 0, y: 0, width: 32, height: 32, type: 'solid' },
  B: { kind: 'brick', x: 0, y: 0, width: 16, height: 16, type: 'solid' },
  '=': { kind: 'ledge', x: 0, y: 0, width: 16, height: 4, type: 'ledge' },
  o: { kind: 'coin', x: 4, y: 4, width: 8, height: 8, type: 'sensor' },
  '^': { kind: 'spikes', x: 1, y: 9, width: 14, height: 7, type: 'sensor' },
} as const;

export type Id = SceneObject['id'];
export type Kind = (typeof THINGS)[keyof typeof THINGS]['kind'] | 'walls';

const ONE_OF_A_KIND: readonly Kind[] = ['hero', 'lift', 'crusher'];

/** An id is its kind, followed by its tile if there may be several: "hero", "coin 2,4". */
export const kindOf = (id: Id): Kind => String(id).split(' ')[0] as Kind;

function thingAt(letter: string, column: number, row: number): SceneObject[] {
  if (!(letter in THINGS)) return [];
  const { kind, x, y, ...shape } = THINGS[letter as keyof typeof THINGS];
  const id = ONE_OF_A_KIND.includes(kind) ? kind : `${kind} ${column},${row}`;
  return [{ id, x: TILE * column + x, y: TILE * row + y, ...shape, ...(kind === 'ledge' && { sides: ['top'] }) }];
}

const rows = MAP.map((row) => row.replace(/[^#]/g, '.'));

export const OBJECTS: SceneObject[] = [
  { id: 'walls', x: 0, y: 0, colliders: [{ rows, cellWidth: TILE, cellHeight: TILE }] },
  ...MAP.flatMap((letters, row) => [...letters].flatMap((letter, column) => thingAt(letter, column, row))),
];

export const LEVEL: Scene = { objects: OBJECTS, extraTypes: ['ledge'], rules: { pushable: { ledge: 'block' } } };

export const idsOf = (kind: Kind): Id[] => OBJECTS.map(({ id }) => id).filter((id) => kindOf(id) === kind);

/** Each platform's cycle: how many frames each phase lasts, and its speed in pixels per frame. */
export const CYCLES = {
  lift: [
    { frames: 90, dy: 0 },
    { frames: 152, dy: -1 },
    { frames: 90, dy: 0 },
    { frames: 152, dy: 1 },
  ],
  crusher: [
    { frames: 80, dy: 0 },
    { frames: 8, dy: 4 },
    { frames: 20, dy: 0 },
    { frames: 64, dy: -0.5 },
  ],
};

export type Platform = keyof typeof CYCLES;

/** How far a platform is below its place in the map when a frame begins. */
export function offsetAt(platform: Platform, frame: number): number {
  let left = frame % CYCLES[platform].reduce((sum, { frames }) => sum + frames, 0);
  let offset = 0;
  for (const { frames, dy } of CYCLES[platform]) {
    offset += dy * Math.min(left, frames);
    left = Math.max(0, left - frames);
  }
  return offset;
}
