import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { bytesOf, post } from '../../harness/client.ts';
import { endlessRequest } from '../../harness/endless.ts';
import { startHitbox } from '../../harness/service.ts';
import { figure, target } from '../support/report.ts';
import { startWithLevels } from '../support/service.ts';
import { crateField, TWO_RECTS } from '../support/worlds.ts';
import { keepBusy } from './crowd.ts';
import { worldOf } from './world.ts';

export async function silentConnection(): Promise<string[]> {
  const hitbox = await startHitbox();
  const socket = connect(Number(new URL(hitbox.origin).port), '127.0.0.1').resume();
  await once(socket, 'connect');
  await sleep(1000);
  const start = performance.now();
  const code = await hitbox.stop('SIGINT');
  const milliseconds = performance.now() - start;
  return [
    'Ctrl-C, with a connection open that has sent nothing',
    `exit code ${code} after ${figure(milliseconds)} ms`,
    target('0, within 3 s', code === 0 && milliseconds < 3000),
  ];
}

export async function echoedInterrupt(): Promise<string[]> {
  const hitbox = await startHitbox();
  const { path, body } = endlessRequest(2000);
  const answer = post(hitbox.origin + path, Buffer.from(body)).catch(() => undefined);
  await sleep(150);
  hitbox.process.kill('SIGINT');
  await sleep(5);
  const code = await hitbox.stop('SIGINT');
  const status = (await answer)?.status ?? 'no answer';
  return [
    'One Ctrl-C that arrives twice, as through npm and a shell, during a long request',
    `${status}; exit code ${code}`,
    target('200, and 0', status === 200 && code === 0),
  ];
}

export async function slowDownload(): Promise<string[]> {
  const hitbox = await startWithLevels({ world: worldOf(4000, 0) });
  const [answer] = (await once(get(`${hitbox.origin}/v1/levels/world`), 'response')) as [IncomingMessage];
  const exited = hitbox.stop('SIGTERM');
  await sleep(2500);
  await new Promise((resolve) => answer.resume().on('error', resolve).on('close', resolve));
  const code = await exited;
  return [
    `SIGTERM, while a slow client downloads a level of ${figure(Number(answer.headers['content-length']) / 1e6)} MB`,
    `${answer.complete ? 'complete' : 'cut short'}; exit code ${code}`,
    target('complete', answer.complete && code === 0),
  ];
}

export async function whileWorkersLoad(): Promise<string[]> {
  const codes: (number | null)[] = [];
  for (let delay = 0; delay < 400; delay += 40) {
    const hitbox = await startHitbox();
    // A thread starts when a request first needs it.
    const hangUp = keepBusy(hitbox, 2, endlessRequest(2000));
    await sleep(delay);
    hangUp();
    codes.push(await hitbox.stop());
  }
  const unclean = codes.filter((code) => code !== 0).length;
  return [
    'Ctrl-C at ten moments while the worker threads load',
    `${unclean} exit codes other than 0`,
    target('none', unclean === 0),
  ];
}

export async function smallWorkers(): Promise<string[]> {
  const hitbox = await startHitbox('--worker-memory', '64');
  // One character beyond Latin-1 doubles what a string takes in memory.
  const body = bytesOf({
    scene: { objects: crateField(50_000).map((crate) => ({ ...crate, data: '€'.padEnd(1000) })) },
  });
  const statusOf = (path: string, bytes: Buffer): Promise<number | string> =>
    post(hitbox.origin + path, bytes).then(
      ({ status }) => status,
      () => 'no answer',
    );
  const refusal = await statusOf('/v1/scenes/overlaps', body);
  const next = await statusOf('/v1/rects/union', Buffer.from(JSON.stringify(TWO_RECTS).padEnd(4e6)));
  const code = await hitbox.stop();
  return [
    `A scene of ${figure(body.length / 1e6)} MB, for workers of 64 MiB`,
    `${refusal}; the next large request ${next}; exit code ${code}`,
    target('refused, and serves on', refusal === 503 && next === 200 && code === 0),
  ];
}
