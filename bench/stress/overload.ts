import { setTimeout as sleep } from 'node:timers/promises';
import { rectsOf, toBinary } from '../pairs/scenes.ts';
import { ask, BINARY, bytesOf, JSON_TYPE, post } from '../support/client.ts';
import { percentile } from '../support/measure.ts';
import { figure, target } from '../support/report.ts';
import { peakMegabytes, startHitbox } from '../support/service.ts';
import { TWO_RECTS } from '../support/worlds.ts';

const SMALL = bytesOf(TWO_RECTS);
const PER_SECOND = 200;
const SECONDS = 15;

/** Latency counts from when a request was due, so a stall cannot hide by delaying the sender. */
export async function besideAHeavyClient(format: 'JSON' | 'binary'): Promise<string[]> {
  const hitbox = await startHitbox();
  const [body, headers] =
    format === 'JSON' ? [bytesOf({ rects: millionRects() }), JSON_TYPE] : [toBinary(millionRects()), BINARY];
  const askHeavy = (): Promise<unknown> => ask(`${hitbox.origin}/v1/rects/pairs`, body, headers);
  const askSmall = (): Promise<unknown> => ask(`${hitbox.origin}/v1/rects/intersection`, SMALL);
  await Promise.all([askHeavy(), askSmall()]);

  const start = performance.now();
  let heavy = 0;
  const looping = (async () => {
    for (; performance.now() < start + 1000 * SECONDS; heavy++) await askHeavy();
  })();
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
  const [latencies] = await Promise.all([Promise.all(pending), looping]);
  await hitbox.stop();
  const failed = latencies.filter((latency) => latency === Infinity).length;
  const p99 = percentile(latencies, 0.99);
  return [
    `${PER_SECOND} two-rect requests a second, beside a client that loops 1,000,000 rects in ${format}`,
    `p99 ${figure(p99)} ms; ${failed} of ${figure(latencies.length)} failed; ${heavy} large answers`,
    target('p99 under 50 ms, none fails', p99 < 50 && failed === 0),
  ];
}

/** In whole units, since the body limit has no room for a million with decimals. */
function millionRects(): ReturnType<typeof rectsOf> {
  const { round } = Math;
  return rectsOf('uniform', 1_000_000).map(({ x, y, width, height }) => ({
    x: round(x),
    y: round(y),
    width: round(width),
    height: round(height),
  }));
}

export async function flood(): Promise<string[]> {
  const hitbox = await startHitbox();
  // A scene, since that is parsed in full and takes the most memory.
  const objects = rectsOf('uniform', 250_000).map((rect, id) => ({ id, ...rect, data: { name: 'x'.repeat(26) } }));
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
  const others = statuses.length - served - refused;
  return [
    `64 clients send a scene of ${figure(body.length / 1e6)} MB at once`,
    `${served} × 200, ${refused} × 503, ${others} other or reset; peak ${figure(peak)} MB; ${servesAfter ? 'serves' : 'fails'} afterwards`,
    target('200 or 503, under 2 GB', served > 0 && others === 0 && peak < 2000 && servesAfter),
  ];
}
