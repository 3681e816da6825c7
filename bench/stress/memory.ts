// Small bodies whose work outgrows them, and the largest that the default limits allow.
import { gzipSync } from 'node:zlib';
import { post } from '../../harness/client.ts';
import { seeded } from '../../harness/random.ts';
import { startHitbox } from '../../harness/service.ts';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { figure, target } from '../support/report.ts';
import { peakMegabytes } from '../support/service.ts';
import { TILE, tileMap } from '../support/worlds.ts';

// What docs/operations.md allows two workers, for large requests and for the costliest.
const LARGE_MEGABYTES = 2500;
const COSTLIEST_MEGABYTES = 4500;

const MOVE = '/v1/scenes/move';
const HERO = { id: 'hero', x: -30, y: -30, width: 12, height: 12 };
const { bodyBytes, values } = DEFAULT_LIMITS;

function pile(boxes: number): string {
  const random = seeded(1);
  const box = (_: unknown, id: number): object => ({ id, x: random(), y: random(), width: TILE, height: TILE });
  return JSON.stringify({ scene: { objects: Array.from({ length: boxes }, box) } });
}

function chessboard(columns: number, rows: number): string {
  const map = tileMap(Array.from({ length: rows }, (_, row) => (row % 2 ? '#.' : '.#').repeat(columns / 2)));
  return JSON.stringify({ scene: { objects: [map, HERO] }, object: HERO.id });
}

/** An empty object is the largest value, and one character beyond Latin-1 doubles what a text takes. */
function largestData(): string {
  const list = '{},'.repeat(values - 100);
  const request = {
    scene: { objects: [{ ...HERO, data: 'DATA' }] },
    moves: [{ action: 'step', object: HERO.id, dx: 1 }],
  };
  return JSON.stringify(request).replace('"DATA"', `[${list}"${'€'.padEnd(bodyBytes - list.length - 1000)}"]`);
}

const REQUESTS: [what: string, path: string, text: () => string, megabytes?: number][] = [
  ['a picture of 1,400 boxes in one pile', '/v1/scenes/render', () => pile(1400)],
  ['`reach` around a chessboard of 4,096 × 4,095', '/v1/scenes/reach', () => chessboard(4096, 4095)],
  ['the largest body, of spaces and a syntax error', MOVE, () => '{'.padEnd(bodyBytes)],
  ['the largest body, of escapes and a syntax error', MOVE, () => `["${'\\n'.repeat(bodyBytes / 2 - 2)}"`],
  ['the largest body, of one unknown field name', MOVE, () => `{"${'a'.repeat(bodyBytes - 6)}":1}`],
  ['the most values and bytes of `data`, sent back', MOVE, largestData, COSTLIEST_MEGABYTES],
];

/** Two at once, which go to two processes. */
export async function expandingRequests(): Promise<string[][]> {
  const rows: string[][] = [];
  for (const [what, path, text, megabytes = LARGE_MEGABYTES] of REQUESTS) {
    const body = gzipSync(text());
    const hitbox = await startHitbox('--workers', '2');
    const answers = await Promise.all(
      [1, 2].map(() => post(hitbox.origin + path, body, { 'content-encoding': 'gzip' })),
    );
    const peak = peakMegabytes(hitbox);
    await hitbox.stop();
    const statuses = answers.map(({ status }) => status).join(' and ');
    const milliseconds = Math.max(...answers.map((answer) => answer.milliseconds));
    rows.push([
      `Twice at once, in ${figure(body.length / 1000)} KB of gzip: ${what}`,
      `${statuses} in ${figure(milliseconds)} ms; peak ${figure(peak)} MB`,
      target(`no 500, under ${figure(megabytes)} MB`, peak < megabytes && !statuses.includes('500')),
    ]);
  }
  return rows;
}
