// Four seconds of a platformer: the hero runs right, jumps at walls, collects coins and pushes a crate.
// Run: npx tsx examples/platformer.ts [address]
import { readFileSync } from 'node:fs';
import type { ImportAnswer } from '../schemas/levels.ts';
import type { MoveAnswer, MoveRequest } from '../src/api/engine.ts';
import { post } from './client.ts';

const HERO = 1;
const FRAMES = 240;
// In pixels and frames.
const RUN = 1.5;
const JUMP = -4;
const GRAVITY = 0.25;

const files = { 'cave.tmx': readFileSync(new URL('levels/cave.tmx', import.meta.url), 'utf8') };
const layers = { Walls: 'solid', Things: 'sensor', Crates: 'pushable' };
const { levels } = await post<ImportAnswer>('/v1/levels/import', { file: 'cave.tmx', files, layers });
const objects = new Map(levels[0].scene.objects?.map((object) => [object.id, object]));
objects.set(HERO, { id: HERO, x: 24, y: 64, width: 12, height: 14 });

let fall = 0;
let coins = 0;
let wasPushing = false;
for (let frame = 0; frame < FRAMES; frame++) {
  fall += GRAVITY;
  const request: MoveRequest = {
    scene: { objects: [...objects.values()] },
    moves: [{ action: 'sweep', object: HERO, dx: RUN, dy: fall, response: 'slide' }],
  };
  const { results, changed } = await post<MoveAnswer>('/v1/scenes/move', request);
  for (const object of changed) objects.set(object.id, object);

  const [{ x, y, blockedSides = [], events = [], pushed, jammed }] = results;
  const tell = (what: string): void => console.log(`frame ${frame}, at ${x}, ${y}: ${what}`);
  for (const event of events) {
    if (event.type === 'overlap' && event.object === HERO && objects.delete(event.other)) tell(`coin ${++coins}`);
  }
  if (pushed.length > 0 && !wasPushing) tell('pushes the crate');
  wasPushing = pushed.length > 0;

  const stands = blockedSides.includes('bottom');
  if (stands && fall > GRAVITY) tell('lands');
  if (stands || blockedSides.includes('top')) fall = 0;
  if (stands && blockedSides.includes('right') && jammed.length === 0) {
    tell('jumps');
    fall = JUMP;
  }
}
console.log(`The hero has ${coins} coins, and the crate is at x = ${objects.get(5)?.x}.`);
