import type { RunRequest } from '../../src/api/engine.ts';

const ROWS = [
  '################',
  '#............#.#',
  '#............#.#',
  '#............###',
  '#.........######',
  '################',
];

/** What the debugger starts with: a hero pushes a crate to the wall, jumps through a ledge for a key, and bounces home. */
export const EXAMPLE: RunRequest = {
  scene: {
    extraTypes: ['ledge'],
    rules: { solid: { ledge: 'block' } },
    objects: [
      { id: 'hero', x: 24, y: 66, width: 12, height: 14 },
      { id: 'crate', x: 64, y: 64, width: 16, height: 16, type: 'pushable' },
      { id: 'ledge', x: 112, y: 44, width: 48, height: 4, type: 'ledge', sides: ['top'] },
      { id: 'key', x: 132, y: 22, width: 8, height: 8, type: 'sensor' },
      { id: 'coin', x: 188, y: 50, width: 8, height: 8, type: 'sensor' },
      { id: 'gem', x: 228, y: 34, width: 8, height: 8, type: 'sensor' },
      { id: 'walls', x: 0, y: 0, colliders: [{ rows: ROWS, cellWidth: 16, cellHeight: 16 }] },
    ],
  },
  commands: [
    { action: 'sweep', object: 'hero', dx: 200 },
    { action: 'sweep', object: 'hero', dy: -48 },
    { action: 'remove', object: 'key' },
    { action: 'sweep', object: 'hero', dy: 40, contacts: true },
    { action: 'query', query: { kind: 'ray', from: 'hero', x: 6, y: 7, to: 'coin' } },
    { action: 'sweep', object: 'hero', dx: -32 },
    { action: 'sweep', object: 'hero', dx: -72, dy: 60, response: 'bounce' },
  ],
};
