import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { adopt, type Service } from '../../harness/service.ts';

export const portOf = ({ origin }: Service): string => new URL(origin).port;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

type Change = [pattern: RegExp, replacement: string];

/** deploy/nginx.conf with loopback addresses in place of names. */
function configuration(port: number, replicas: readonly Service[], further: readonly Change[]): string {
  const changes: Change[] = [
    [/listen 8080;/, `listen 127.0.0.1:${port};`],
    [/hitbox-a:3000/, `127.0.0.1:${portOf(replicas[0])}`],
    [/hitbox-b:3000/, `127.0.0.1:${portOf(replicas[1])}`],
    [/^ *resolver .*$| resolve(?=;)/gm, ''],
    [/\/tmp\//g, './'],
    ...further,
  ];
  return changes.reduce(
    (text, [pattern, replacement]) => {
      if (!text.match(pattern)) throw new Error(`deploy/nginx.conf no longer has ${pattern}`);
      return text.replace(pattern, replacement);
    },
    readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8'),
  );
}

/** nginx in front of two replicas. */
export async function startNginx(replicas: readonly Service[], ...changes: Change[]): Promise<Service> {
  const port = await freePort();
  const prefix = mkdtempSync(join(tmpdir(), 'hitbox-nginx-'));
  // Started by root, nginx's workers run as another user, and must reach the folder for large bodies.
  chmodSync(prefix, 0o755);
  writeFileSync(join(prefix, 'nginx.conf'), configuration(port, replicas, changes));
  const nginx = adopt(spawn('nginx', ['-p', prefix, '-c', 'nginx.conf', '-g', 'daemon off;'], { stdio: 'ignore' }));
  await once(nginx, 'spawn').catch(() =>
    Promise.reject(new Error('This needs nginx on the PATH. On Debian: apt-get install nginx-light')),
  );
  const exited = once(nginx, 'exit');
  await sleep(1000);
  const stop = async (): Promise<number | null> => {
    nginx.kill();
    const [code] = await exited;
    rmSync(prefix, { recursive: true });
    return code;
  };
  return { origin: `http://127.0.0.1:${port}`, process: nginx, lines: [], stop };
}
