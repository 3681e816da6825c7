import type { Scene } from './scene.ts';

/** A corridor with two crates and a coin, and beside it a T-shaped block. */
export const corridor: Scene = {
  objects: [
    { id: 'player', x: 16, y: 16, width: 16, height: 16 },
    { id: 'crate', x: 32, y: 16, width: 16, height: 16, type: 'pushable' },
    { id: 'barrel', x: 48, y: 16, width: 16, height: 16, type: 'pushable' },
    { id: 'coin', x: 36, y: 20, width: 8, height: 8, type: 'sensor' },
    { id: 'walls', x: 0, y: 0, colliders: [{ rows: ['######', '#....#', '######'], cellWidth: 16, cellHeight: 16 }] },
    { id: 'tee', x: 112, y: 0, colliders: [{ rows: ['.#.', '###', '...'], cellWidth: 16, cellHeight: 16 }] },
  ],
  bounds: { bottom: 96 },
};

/** Two windows that overlap, one of them with a button inside. */
export const layout: Scene = {
  objects: [
    { id: 'editor', x: 0, y: 0, width: 120, height: 80 },
    { id: 'dialog', x: 90, y: 50, width: 80, height: 60 },
    { id: 'button', x: 15, y: 15, width: 40, height: 16 },
    { id: 'clock', x: 140, y: 0, width: 30, height: 20 },
  ],
};
