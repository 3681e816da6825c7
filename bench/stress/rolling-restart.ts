import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bombard, bytesOf } from '../support/client.ts';
import { figure, target } from '../support/report.ts';
import { adopt, type Service, startHitbox } from '../support/service.ts';
import { TWO_RECTS } from '../support/worlds.ts';

const SECONDS = 25;
const ROUNDS = 2;

const portOf = ({ origin }: Service): string => new URL(origin).port;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** deploy/nginx.conf with its addresses on loopback, and a rate limit that one load generator cannot reach. */
function configuration(port: number, replicas: readonly Service[]): string {
  const changes: [RegExp, string][] = [
    [/listen 8080;/, `listen 127.0.0.1:${port};`],
    [/hitbox-a:3000/, `127.0.0.1:${portOf(replicas[0])}`],
    [/hitbox-b:3000/, `127.0.0.1:${portOf(replicas[1])}`],
    [/rate=\d+r\/s/, 'rate=1000000r/s'],
    [/\/tmp\//g, './'],
  ];
  return changes.reduce(
    (text, [pattern, replacement]) => {
      if (!text.match(pattern)) throw new Error(`deploy/nginx.conf no longer has ${pattern}`);
      return text.replace(pattern, replacement);
    },
    readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8'),
  );
}

export async function rollingRestart(): Promise<string[]> {
  const replicas = await Promise.all([startHitbox(), startHitbox()]);
  const port = await freePort();
  const prefix = mkdtempSync(join(tmpdir(), 'hitbox-nginx-'));
  writeFileSync(join(prefix, 'nginx.conf'), configuration(port, replicas));
  const nginx = adopt(spawn('nginx', ['-p', prefix, '-c', 'nginx.conf', '-g', 'daemon off;'], { stdio: 'ignore' }));
  await once(nginx, 'spawn').catch(() =>
    Promise.reject(new Error('This needs nginx on the PATH. On Debian: apt-get install nginx-light')),
  );
  await sleep(1000);

  let isLoaded = true;
  const load = bombard(`http://127.0.0.1:${port}/v1/rects/intersection`, bytesOf(TWO_RECTS), SECONDS).finally(() => {
    isLoaded = false;
  });
  const exitCodes: (number | null)[] = [];
  for (let turn = 0; turn < ROUNDS * replicas.length; turn++) {
    const index = turn % replicas.length;
    await sleep(2000);
    exitCodes.push(await replicas[index].stop('SIGTERM'));
    replicas[index] = await startHitbox('--port', portOf(replicas[index]));
  }
  const wasUnderLoad = isLoaded;
  const { requests, errors, non2xx } = await load;
  nginx.kill();
  await Promise.all([once(nginx, 'exit'), ...replicas.map((replica) => replica.stop())]);
  rmSync(prefix, { recursive: true });
  return [
    `Two replicas behind nginx, each restarted ${ROUNDS} times under autocannon`,
    `${errors + non2xx} of ${figure(requests.total)} requests failed; exit codes ${exitCodes.join(', ')}`,
    target('none fails', errors + non2xx === 0 && wasUnderLoad && exitCodes.every((code) => code === 0)),
  ];
}
