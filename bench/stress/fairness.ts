import { setTimeout as sleep } from 'node:timers/promises';
import { bytesOf, post, send } from '../../harness/client.ts';
import { type Call, endlessRequest } from '../../harness/endless.ts';
import { startHitbox } from '../../harness/service.ts';
import { figure, target } from '../support/report.ts';
import { startWithLevels } from '../support/service.ts';
import { crateField, TWO_RECTS } from '../support/worlds.ts';
import { crowd, keepBusy } from './crowd.ts';
import { worldOf } from './world.ts';

const MOVE = '/v1/scenes/move';
const SMALLEST: Call = { path: '/v1/rects/union', body: JSON.stringify(TWO_RECTS) };
const LONG_CLIENTS = 12;

const slide = (object: number | string) => ({ action: 'sweep', object, dx: 3, dy: 2, response: 'slide' });

function slideAmong(objects: number): Call {
  return { path: MOVE, body: JSON.stringify({ scene: { objects: crateField(objects) }, moves: [slide(0)] }) };
}

const sending = (clients: number, { body }: Call): string => `${clients} clients send ${figure(body.length / 1000)} KB`;

export async function besideLongRequests(clients: number, objects: number): Promise<string[]> {
  const hitbox = await startHitbox();
  // Small enough that only running it shows how long it is.
  const hangUp = keepBusy(hitbox, LONG_CLIENTS, endlessRequest(10_000));
  await sleep(2000);
  const call = slideAmong(objects);
  const { count, failed, longest } = await crowd(hitbox, clients, call, sleep(3000));
  const metrics = await send('GET', `${hitbox.origin}/metrics`, undefined, {});
  const wereWaiting = /^hitbox_pool_queue [1-9]/m.test(String(metrics.body));
  hangUp();
  await hitbox.stop();
  return [
    `${sending(clients, call)}, while ${LONG_CLIENTS} others keep all workers busy`,
    `longest wait ${figure(longest)} ms; ${failed} of ${figure(count)} failed`,
    target('under 500 ms, none fails', longest < 500 && failed === 0 && wereWaiting),
  ];
}

export async function manyClients(objects: number): Promise<string[]> {
  const hitbox = await startHitbox();
  const call = slideAmong(objects);
  const { count, failed } = await crowd(hitbox, 500, call, sleep(3000));
  await hitbox.stop();
  return [sending(500, call), `${failed} of ${figure(count)} failed`, target('none fails', failed === 0)];
}

const WORLD = { level: 'world' };
const ragged = { id: 0, x: 0, y: 0, colliders: [{ rows: [...new Array(4095).fill(''), '#'.padStart(4096, '.')] }] };
const everywhere = { x: 0, y: 0, width: 1e6, height: 1e6 };

/** Small bodies that ask for much work, or for a large answer. */
const DECEPTIVE: Record<string, [path: string, request: unknown]> = {
  'turning a large ragged bitmap': [
    MOVE,
    { scene: { objects: [ragged] }, moves: [{ action: 'rotate', object: 0, turn: 'ccw' }] },
  ],
  'drawing a large level': ['/v1/scenes/render', { scene: WORLD }],
  "a large level's overlaps": ['/v1/scenes/overlaps', { scene: WORLD }],
  'listing its cells': ['/v1/scenes/query', { scene: WORLD, queries: [{ kind: 'rect', ...everywhere, width: 4000 }] }],
  'painting one of its cells': [
    '/v1/scenes/run',
    { scene: WORLD, commands: [{ action: 'paint', object: 'tiles', column: 1, row: 1, rows: ['#'] }] },
  ],
  'searching it for leaks': ['/v1/scenes/reach', { scene: WORLD, object: 2020 }],
};

export async function besideDeceptiveRequests(): Promise<string[]> {
  const hitbox = await startWithLevels({ world: worldOf(4000, 50_000) });
  await crowd(hitbox, 1, SMALLEST, sleep(2000));
  let worst = { what: '', longest: 0 };
  const refused: string[] = [];
  for (const [what, [path, request]] of Object.entries(DECEPTIVE)) {
    const answer = post(hitbox.origin + path, bytesOf(request));
    const { longest, failed } = await crowd(hitbox, 1, SMALLEST, answer);
    if (failed > 0 || (await answer).status !== 200) refused.push(what);
    if (longest > worst.longest) worst = { what, longest };
  }
  await hitbox.stop();
  return [
    `Two-rect requests, beside ${Object.keys(DECEPTIVE).length} small ones that need much work`,
    `longest wait ${figure(worst.longest)} ms, beside ${worst.what}; ${refused.join(', ') || 'none'} failed`,
    target('under 50 ms, none fails', worst.longest < 50 && refused.length === 0),
  ];
}
