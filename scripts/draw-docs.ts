// Draws the pictures of docs/movement.md with the engine itself. Run: npx tsx scripts/draw-docs.ts
import { writeFileSync } from 'node:fs';
import { type RenderRequest, render, type SceneObject, type Sweep } from '../src/api/engine.ts';

const square = (id: string, x: number, y: number, type = 'solid'): SceneObject => ({
  id,
  x,
  y,
  width: 2,
  height: 2,
  type,
});
const floor = { id: 'floor', x: -1, y: 6, width: 28, height: 1 };

const fall = (response: Sweep['response']): RenderRequest => ({
  scene: { objects: [square('ball', 0, 0), floor] },
  moves: [{ action: 'sweep', object: 'ball', dx: 21, dy: 7, response }],
});

const PICTURES: Record<string, RenderRequest> = {
  stop: fall('stop'),
  slide: fall('slide'),
  bounce: fall('bounce'),
  'diagonal-push': {
    scene: { objects: [square('hero', 0, 0), { ...square('crate', 8, -1, 'pushable'), width: 3, height: 5 }] },
    moves: [{ action: 'sweep', object: 'hero', dx: 24, dy: 6 }],
  },
  carry: {
    scene: {
      objects: [
        { id: 'lift', x: 0, y: 6, width: 8, height: 1 },
        square('lower', 1, 4, 'pushable'),
        square('upper', 1, 2, 'pushable'),
        { id: 'beam', x: 11, y: 0, width: 2, height: 3.5 },
      ],
    },
    moves: [{ action: 'carry', object: 'lift', dx: 18, dy: 4 }],
  },
  'push-chain': {
    scene: {
      objects: [
        square('hero', 0, 4),
        square('a', 5, 2.5, 'pushable'),
        square('b', 11, 1, 'pushable'),
        { id: 'wall', x: 25, y: 0, width: 2, height: 6 },
        floor,
      ],
    },
    moves: [{ action: 'sweep', object: 'hero', dx: 30 }],
  },
};

for (const [name, request] of Object.entries(PICTURES)) {
  writeFileSync(new URL(`../docs/images/${name}.svg`, import.meta.url), `${render(request)}\n`);
}
