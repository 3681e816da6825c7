import assert from 'node:assert/strict';
import { ask, BINARY, bytesOf } from '../../harness/client.ts';
import { seeded } from '../../harness/random.ts';
import { rectsOf, toBinary } from '../../harness/rect-layouts.ts';
import { startHitbox } from '../../harness/service.ts';
import { interleaved, progress } from '../support/measure.ts';
import { atLeast, atMost, figure } from '../support/report.ts';
import { peakMegabytes, startPeer } from '../support/service.ts';

const ms = (milliseconds: number): string => `${figure(milliseconds)} ms`;
const timeOf =
  (...request: Parameters<typeof ask>) =>
  async (): Promise<number> =>
    (await ask(...request)).milliseconds;

export async function againstTheObviousService(): Promise<string[][]> {
  progress('100,000 rects over HTTP');
  const [hitbox, peer] = await Promise.all([startHitbox(), startPeer('obvious-service')]);
  const url = `${hitbox.origin}/v1/rects/pairs`;
  const rects = rectsOf('uniform', 100_000);
  const [json, binary] = [bytesOf({ rects }), toBinary(rects)];

  const expected = (await ask(peer.origin, json)).body;
  assert(expected.equals((await ask(url, json)).body), 'The JSON answers differ');
  const flat = Uint32Array.from(JSON.parse(String(expected)).pairs.flat());
  assert(Buffer.from(flat.buffer).equals((await ask(url, binary, BINARY)).body), 'The binary answer differs');

  const times = await interleaved(
    { peer: timeOf(peer.origin, json), json: timeOf(url, json), binary: timeOf(url, binary, BINARY) },
    21,
    5,
  );
  await Promise.all([hitbox.stop(), peer.stop()]);
  const against = `the obvious service, ${ms(times.peer)}`;
  return [
    [`100,000 uniform, JSON, ${ms(times.json)}`, against, ...atLeast(times.peer / times.json, 3.5)],
    [`100,000 uniform, binary, ${ms(times.binary)}`, against, ...atLeast(times.peer / times.binary, 6.5)],
  ];
}

export async function tenfoldInput(): Promise<string[][]> {
  progress('1,000,000 rects over HTTP');
  const hitbox = await startHitbox();
  const timeFor = (count: number) =>
    timeOf(`${hitbox.origin}/v1/rects/pairs`, toBinary(rectsOf('uniform', count)), BINARY);
  const times = await interleaved({ small: timeFor(100_000), large: timeFor(1_000_000) }, 15, 3);
  const peak = peakMegabytes(hitbox);
  await hitbox.stop();
  return [
    [
      `1,000,000 uniform, binary, ${ms(times.large)}`,
      `100,000, ${ms(times.small)}`,
      ...atMost(times.large / times.small, 15),
    ],
    ['Peak memory of that process, in MB', '', ...atMost(peak, 600)],
  ];
}

export async function manyRays(): Promise<string[][]> {
  progress('rays over HTTP');
  const hitbox = await startHitbox();
  const random = seeded(1);
  const objects = rectsOf('uniform', 100_000).map((rect, id) => ({ id, ...rect }));
  const within = (range: number): number => Math.round(range * random());
  const queries = Array.from({ length: 10_000 }, () => ({
    kind: 'ray',
    x: within(5000),
    y: within(5000),
    dx: within(64) - 32,
    dy: within(64) - 32,
  }));
  const timeFor = (count: number) =>
    timeOf(`${hitbox.origin}/v1/scenes/query`, bytesOf({ scene: { objects }, queries: queries.slice(0, count) }));
  const times = await interleaved({ one: timeFor(1), many: timeFor(10_000) }, 15, 3);
  await hitbox.stop();
  return [
    [
      `10,000 short rays among 100,000 objects, ${ms(times.many)}`,
      `one ray, ${ms(times.one)}`,
      ...atMost(times.many / times.one, 2),
    ],
  ];
}
