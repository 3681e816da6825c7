// What users really bring must pass the default limits.
import { bytesOf, post } from '../../harness/client.ts';
import { seeded } from '../../harness/random.ts';
import { startHitbox } from '../../harness/service.ts';
import { figure, target } from '../support/report.ts';
import { TILE, tileMap } from '../support/worlds.ts';

const HERO = { id: 'hero', x: 0, y: 0, width: TILE, height: TILE };
const fall = (dx: number): object => ({ action: 'sweep', object: 'hero', dx, dy: 1, response: 'slide' });

function replay(frames: number): unknown {
  const commands = Array.from({ length: frames }, (_, frame) => ({ ...fall(frame % 2 ? 2 : -2), expect: { y: 0 } }));
  return { scene: { objects: [HERO], bounds: { bottom: TILE } }, commands, only: { events: [] }, changed: false };
}

function detections(images: number): unknown {
  const random = seeded(1);
  const float32 = (max: number): number => Math.fround(random() * max);
  const boxes = (perImage: number): object[] =>
    Array.from({ length: perImage * images }, (_, id) => ({
      id,
      bbox: [float32(600), float32(400), float32(200), float32(200)],
      score: float32(1),
      layer: `image-${id % images}/class-${Math.floor(random() * 80)}`,
    }));
  return { format: 'xywh', pick: 'unique', atLeast: 0.5, rects: boxes(100), others: boxes(7) };
}

function fallOnMap(columns: number, rows: number): unknown {
  const map = tileMap(Array.from({ length: rows }, (_, row) => (row < rows / 6 ? '.' : '#').repeat(columns)));
  return { scene: { objects: [map, HERO] }, moves: [fall(3)] };
}

const INPUTS: [what: string, path: string, request: () => unknown][] = [
  ['A replay of an hour at 60 moves a second', '/v1/scenes/run', () => replay(3600 * 60)],
  ['100 detections for each of 5,000 images', '/v1/rects/match', () => detections(5000)],
  ['A map of 8,400 × 2,400 tiles', '/v1/scenes/move', () => fallOnMap(8400, 2400)],
];

export async function largeInputs(): Promise<string[][]> {
  const hitbox = await startHitbox();
  const rows: string[][] = [];
  for (const [what, path, request] of INPUTS) {
    const body = bytesOf(request());
    const { status, milliseconds } = await post(hitbox.origin + path, body);
    const outcome = `${status} in ${figure(milliseconds)} ms`;
    rows.push([`${what}, ${figure(body.length / 1e6)} MB`, outcome, target('200', status === 200)]);
  }
  await hitbox.stop();
  return rows;
}
