import { setTimeout as sleep } from 'node:timers/promises';
import { ask, bytesOf } from '../../harness/client.ts';
import type { Service } from '../../harness/service.ts';
import type { Scene } from '../../schemas/scene.ts';
import { figure, target } from '../support/report.ts';
import { residentMegabytes, startWithLevels } from '../support/service.ts';
import { crateField } from '../support/worlds.ts';
import { worldOf } from './world.ts';

const MEGABYTES = 100;
/** The first two also bring the primary process. */
const WORKERS = 2;
const FURTHER_WORKERS = 2;
/** As docs/operations.md has it: so many bytes in each process for each byte of a level's JSON. */
const BYTES_PER_BYTE = 5;
const REQUESTS_PER_WORKER = 20;
/** Too long for the main thread. */
const BODY_BYTES = 70_000;

/** The first crate of each level. */
const MOVER = 0;

const SCENES: Record<string, () => Scene> = {
  'tile maps': () => worldOf(3100, 1),
  'objects with ids and data': () => ({
    objects: crateField(80_000).map((crate, at) => ({
      ...crate,
      id: at === 0 ? MOVER : `crate-${at}`,
      data: { loot: ['coin', 'key'], hitPoints: at % 100 },
    })),
  }),
  'small rooms': () => worldOf(100, 100),
};

/** V8 gives memory back some seconds after the last request. */
async function settledMegabytes(hitbox: Service): Promise<number> {
  let [before, now] = [0, residentMegabytes(hitbox)];
  while (Math.abs(now - before) > 1) {
    await sleep(5000);
    [before, now] = [now, residentMegabytes(hitbox)];
  }
  return now;
}

/** The resident memory of the whole service, once its workers have moved an object in levels taken in turn. */
async function megabytesWith(levels: Record<string, Scene>, workers: number): Promise<number> {
  const hitbox = await startWithLevels(levels, '--workers', String(workers));
  const names = Object.keys(levels);
  let sent = 0;
  const client = async (): Promise<void> => {
    for (let count = 0; count < REQUESTS_PER_WORKER; count++) {
      const scene = { level: names[sent++ % names.length] };
      const request = { scene, moves: [{ action: 'sweep', object: MOVER, dx: 40, dy: 30, response: 'slide' }] };
      await ask(`${hitbox.origin}/v1/scenes/move`, Buffer.from(JSON.stringify(request).padEnd(BODY_BYTES)));
    }
  };
  await Promise.all(Array.from({ length: workers + 1 }, client));
  const megabytes = await settledMegabytes(hitbox);
  await hitbox.stop();
  return megabytes;
}

async function megabytesPerWorker(scene: Scene, copies: number): Promise<number> {
  const levels = Object.fromEntries(Array.from({ length: copies }, (_, name) => [name, scene]));
  return (
    ((await megabytesWith(levels, WORKERS + FURTHER_WORKERS)) - (await megabytesWith(levels, WORKERS))) /
    FURTHER_WORKERS
  );
}

/** One row for each kind of level. */
export async function furtherWorkers(): Promise<string[][]> {
  const bare = await megabytesPerWorker(worldOf(10, 1), 1);
  const rows: string[][] = [];
  for (const [kind, makeScene] of Object.entries(SCENES)) {
    const scene = makeScene();
    const copies = Math.ceil((MEGABYTES * 1e6) / bytesOf(scene).length);
    const loaded = await megabytesPerWorker(scene, copies);
    rows.push([
      `${MEGABYTES} MB of ${kind}, in ${figure(copies)} named levels`,
      `a further worker takes ${figure(loaded)} MB, against ${figure(bare)} MB with one tiny level`,
      target(`under ${BYTES_PER_BYTE * MEGABYTES} MB more`, loaded - bare < BYTES_PER_BYTE * MEGABYTES),
    ]);
  }
  return rows;
}
