import { setTimeout as sleep } from 'node:timers/promises';
import { bytesOf, type Exchange, post } from '../../harness/client.ts';
import { endlessRequest } from '../../harness/endless.ts';
import { startHitbox } from '../../harness/service.ts';
import { bombard } from '../support/client.ts';
import { figure, target } from '../support/report.ts';
import { TWO_RECTS } from '../support/worlds.ts';
import { keepBusy } from './crowd.ts';
import { portOf, startNginx } from './nginx.ts';

const SECONDS = 20;
const ROUNDS = 2;

export async function rollingRestart(): Promise<string[]> {
  const replicas = await Promise.all([startHitbox(), startHitbox()]);
  const nginx = await startNginx(replicas);
  let isLoaded = true;
  const load = bombard(`${nginx.origin}/v1/rects/intersection`, bytesOf(TWO_RECTS), SECONDS).finally(() => {
    isLoaded = false;
  });
  const exitCodes: (number | null)[] = [];
  for (let turn = 0; turn < ROUNDS * replicas.length; turn++) {
    const index = turn % replicas.length;
    await sleep(1000);
    exitCodes.push(await replicas[index].stop('SIGTERM'));
    replicas[index] = await startHitbox('--port', portOf(replicas[index]));
  }
  const wasUnderLoad = isLoaded;
  const { requests, errors, non2xx } = await load;
  await Promise.all([nginx, ...replicas].map((service) => service.stop()));
  return [
    `Two replicas behind nginx, each restarted ${ROUNDS} times under autocannon`,
    `${errors + non2xx} of ${figure(requests.total)} requests failed; exit codes ${exitCodes.join(', ')}`,
    target('none fails', errors + non2xx === 0 && wasUnderLoad && exitCodes.every((code) => code === 0)),
  ];
}

export async function oneReplicaFull(): Promise<string[]> {
  const replicas = await Promise.all([startHitbox('--workers', '1', '--queue', '0'), startHitbox()]);
  const nginx = await startNginx(replicas);
  const hangUp = keepBusy(replicas[0], 1, endlessRequest());
  await sleep(1500);
  const large = Buffer.from(JSON.stringify(TWO_RECTS).padEnd(8e6));
  const ask = (origin: string): Promise<Exchange> =>
    post(`${origin}/v1/rects/union`, large, { 'x-request-id': 'mine' });
  const isFull = (await ask(replicas[0].origin)).status === 503;
  const answers: Exchange[] = [];
  while (answers.length < 10) answers.push(await ask(nginx.origin));
  hangUp();
  await Promise.all(replicas.map((replica) => replica.stop()));
  const orphan = await ask(nginx.origin);
  await nginx.stop();
  const failed = answers.filter(({ status }) => status !== 200).length;
  const keepsId = [...answers, orphan].every(({ headers }) => headers['x-request-id'] === 'mine');
  return [
    'Behind nginx, one replica refuses large requests; then both are gone',
    `${failed} of ${answers.length} failed; then ${orphan.status} ${orphan.type}; the caller's id is ${keepsId ? 'kept' : 'lost'}`,
    target('none fails; then a problem', isFull && failed === 0 && keepsId && orphan.type.includes('problem+json')),
  ];
}
