import { setTimeout as sleep } from 'node:timers/promises';
import { bytesOf, type Exchange, post } from '../../harness/client.ts';
import { endlessRequest } from '../../harness/endless.ts';
import { startHitbox } from '../../harness/service.ts';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { bombard } from '../support/client.ts';
import { figure, target } from '../support/report.ts';
import { TWO_RECTS } from '../support/worlds.ts';
import { keepBusy } from './crowd.ts';
import { portOf, startNginx } from './nginx.ts';

const ROUNDS = 2;

export async function rollingRestart(): Promise<string[]> {
  const replicas = await Promise.all([startHitbox(), startHitbox()]);
  const nginx = await startNginx(replicas);
  const stopLoad = bombard(`${nginx.origin}/v1/rects/intersection`, bytesOf(TWO_RECTS));
  const exitCodes: (number | null)[] = [];
  for (let turn = 0; turn < ROUNDS * replicas.length; turn++) {
    const index = turn % replicas.length;
    await sleep(1000);
    exitCodes.push(await replicas[index].stop('SIGTERM'));
    replicas[index] = await startHitbox('--port', portOf(replicas[index]));
  }
  const { requests, errors, non2xx } = await stopLoad();
  await Promise.all([nginx, ...replicas].map((service) => service.stop()));
  return [
    `Two replicas behind nginx, each restarted ${ROUNDS} times under autocannon`,
    `${errors + non2xx} of ${figure(requests.total)} requests failed; exit codes ${exitCodes.join(', ')}`,
    target('none fails', errors + non2xx === 0 && exitCodes.every((code) => code === 0)),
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

const isReadableProblem = ({ status, type, headers, body }: Exchange): boolean =>
  type === 'application/problem+json' &&
  headers['access-control-allow-origin'] === '*' &&
  'retry-after' in headers === (status === 429 || status === 503) &&
  JSON.parse(String(body)).status === status;

export async function ownErrors(): Promise<string[]> {
  const hitbox = await startHitbox('--workers', '1');
  const nginx = await startNginx([hitbox, hitbox]);
  const limiting = await startNginx([hitbox, hitbox], [/# (limit_req \S+).*;/, '$1;'], [/rate=\S+;/, 'rate=1r/m;']);
  const [path, small] = ['/v1/rects/union', bytesOf(TWO_RECTS)];
  const withCookie = (bytes: number): Promise<Exchange> =>
    post(nginx.origin + path, small, { cookie: 'a='.padEnd(bytes, 'b') });
  const withLength = (bytes: number): Promise<Exchange> =>
    post(nginx.origin + path, Buffer.from(String(small).padEnd(bytes)));
  const served = [
    await withCookie(9000),
    await withLength(DEFAULT_LIMITS.bodyBytes),
    await post(limiting.origin + path, small),
  ];
  const refused = [
    await post(`${nginx.origin}/%zz`, small),
    await withLength(DEFAULT_LIMITS.bodyBytes + 1),
    await post(limiting.origin + path, small),
    await withCookie(20_000),
    await post(`${nginx.origin}/${'a'.repeat(20_000)}`, small),
    await hitbox.stop().then(() => post(nginx.origin + path, small)),
  ];
  await Promise.all([nginx.stop(), limiting.stop()]);
  const statuses = [served, refused].map((answers) => answers.map(({ status }) => status).join(', ')).join('; then ');
  const readable = refused.filter(isReadableProblem).length;
  return [
    "Behind nginx, a cookie of 9 KB and the largest body; then each of nginx's own errors",
    `${statuses}, of which ${readable} are problems that a page can read`,
    target(
      'served; then all are',
      statuses === '200, 200, 200; then 400, 413, 429, 431, 431, 503' && readable === refused.length,
    ),
  ];
}
