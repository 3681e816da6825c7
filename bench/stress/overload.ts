import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, bytesOf, post } from '../../harness/client.ts';
import { rectsOf } from '../../harness/rect-layouts.ts';
import { adopt, startHitbox } from '../../harness/service.ts';
import { percentile } from '../support/measure.ts';
import { figure, target } from '../support/report.ts';
import { peakMegabytes } from '../support/service.ts';
import { TWO_RECTS } from '../support/worlds.ts';

const SMALL = bytesOf(TWO_RECTS);
const PER_SECOND = 200;
const SECONDS = 15;

/** Latency counts from when a request was due, so a stall cannot hide by delaying the sender. */
export async function besideAHeavyClient(format: 'JSON' | 'binary'): Promise<string[]> {
  const hitbox = await startHitbox();
  const askSmall = (): Promise<unknown> => ask(`${hitbox.origin}/v1/rects/intersection`, SMALL);
  const heavyClient = adopt(fork(new URL('heavy-client.ts', import.meta.url), [hitbox.origin, format]));
  await Promise.all([once(heavyClient, 'message'), askSmall()]);

  const start = performance.now();
  let heavy = 0;
  heavyClient.on('message', () => heavy++);
  const pending: Promise<number>[] = [];
  for (let due = start; due < start + 1000 * SECONDS; due += 1000 / PER_SECOND) {
    await sleep(Math.max(0, due - performance.now()));
    pending.push(
      askSmall().then(
        () => performance.now() - due,
        () => Infinity,
      ),
    );
  }
  const latencies = await Promise.all(pending);
  const wasLooping = heavyClient.exitCode === null;
  heavyClient.kill();
  await hitbox.stop();
  const failed = latencies.filter((latency) => latency === Infinity).length;
  const p99 = percentile(latencies, 0.99);
  return [
    `${PER_SECOND} two-rect requests a second, beside a client that loops 1,000,000 rects in ${format}`,
    `p99 ${figure(p99)} ms; ${failed} of ${figure(latencies.length)} failed; ${heavy} large answers`,
    target('p99 under 50 ms, none fails', p99 < 50 && failed === 0 && wasLooping),
  ];
}

export async function flood(): Promise<string[]> {
  const hitbox = await startHitbox();
  // A scene, since that is parsed in full and takes the most memory.
  const objects = rectsOf('uniform', 250_000).map((rect, id) => ({ id, ...rect, data: { name: 'x'.repeat(22) } }));
  const body = Buffer.from(JSON.stringify({ scene: { objects } }).padEnd(30e6));
  const attempt = (): Promise<number> =>
    post(`${hitbox.origin}/v1/scenes/overlaps`, body).then(
      ({ status }) => status,
      () => 0,
    );
  const statuses = await Promise.all(Array.from({ length: 64 }, attempt));
  const servesAfter =
    (await attempt()) === 200 && (await post(`${hitbox.origin}/v1/rects/union`, SMALL)).status === 200;
  const peak = peakMegabytes(hitbox);
  await hitbox.stop();
  const [served, refused] = [200, 503].map((wanted) => statuses.filter((status) => status === wanted).length);
  const others = statuses.filter((status) => status !== 200 && status !== 503);
  return [
    `64 clients send a scene of ${figure(body.length / 1e6)} MB at once`,
    `${served} × 200, ${refused} × 503, ${others.map((status) => status || 'reset').join(', ') || 'nothing else'}; peak ${figure(peak)} MB; ${servesAfter ? 'serves' : 'fails'} afterwards`,
    target('200 or 503, under 2 GB', served > 0 && others.length === 0 && peak < 2000 && servesAfter),
  ];
}
