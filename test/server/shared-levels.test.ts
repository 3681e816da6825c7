import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { bitmap, object, padded, rect, serviceWith } from '../support/service.ts';

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Ragged, with characters of one, two and four bytes, and with more than the 65,536 cells from which a bitmap is shared. */
const ROWS = many(300, (row) => (row % 10 === 9 ? '#é🧱'.repeat(100 - (row % 7)) : '.'.repeat(row % 5)));

const SCENE = {
  objects: [
    {
      id: 'map',
      x: 0,
      y: 0,
      colliders: [rect(-1, 0, 1, 300), { rows: ROWS }, { rows: ['#.', '##'], x: 20, y: 2 }, { rows: ROWS, x: 5, y: 4 }],
    },
    bitmap('hero', 3, 1, ['#.', '##']),
    ...many(60, (at) => object(at, 8 + 2 * at, 8, 1, 1, { type: 1, data: { note: `"€\n\ud800${at}` } })),
    // One layer with a tree of its own, and one that is scanned.
    ...many(40, (at) => object(`ghost ${at}`, at, 4, 1.5, 1, { layer: at < 30 ? 'mist' : 7 })),
  ],
  bounds: { right: 200 },
};

const look = { kind: 'rect', ...rect(0, 3, 40, 8) };
const moves = [
  { action: 'sweep', object: 'hero', dx: 30, dy: 20, response: 'slide' },
  { action: 'rotate', object: 'hero', turn: 'cw', kicks: [{ dy: -2 }] },
  { action: 'sweep', object: 'ghost 29', dx: 500 },
];

const REQUESTS = {
  move: { moves },
  overlaps: {},
  query: { queries: [look, { ...look, layer: 7 }, { kind: 'nearest', x: 250, y: 154, limit: 3 }] },
  render: { moves },
  run: { commands: [{ action: 'paint', object: 'map', collider: 1, column: 2, row: 9, rows: ['.x'] }, ...moves] },
};

test('every route answers of a level as of its scene, on the main thread and in a worker', async () => {
  const { ask } = await serviceWith({ HITBOX_LEVELS: folderWith({ 'level.json': SCENE }) });
  for (const [route, rest] of Object.entries(REQUESTS)) {
    const path = `/v1/scenes/${route}`;
    const expected = await ask(path, { scene: SCENE, ...rest });
    const named = { scene: { level: 'level' }, ...rest };
    // Twice, since the first must leave no trace.
    for (const body of [named, padded(named), named, padded(named)])
      expect(await ask(path, body), route).toEqual(expected);
  }
});
