import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { childrenOf, type Service, startHitbox, startNode } from '../../harness/service.ts';
import type { Scene } from '../../schemas/scene.ts';

export function startPeer(name: 'bare-fastify' | 'obvious-service'): Promise<Service> {
  return startNode(['--import', 'tsx', fileURLToPath(new URL(`../peers/${name}.ts`, import.meta.url))]);
}

export async function startWithLevels(levels: Record<string, Scene>, ...flags: string[]): Promise<Service> {
  const folder = mkdtempSync(join(tmpdir(), 'hitbox-levels-'));
  try {
    for (const [name, scene] of Object.entries(levels))
      writeFileSync(join(folder, `${name}.json`), JSON.stringify(scene));
    return await startHitbox('--levels', folder, ...flags);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// Memory is read from /proc, and so on Linux only. It is the sum over the processes of a service.

const pidsOf = (service: Service): number[] => [service.process.pid as number, ...childrenOf(service)];

function megabytes(service: Service, field: string): number {
  const kibibytesOf = (pid: number): number =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  return pidsOf(service).reduce((sum, pid) => sum + (kibibytesOf(pid) * 1024) / 1e6, 0);
}

export const residentMegabytes = (service: Service): number => megabytes(service, 'VmRSS');

/** The most resident memory that each process has had, whether or not at the same time. */
export const peakMegabytes = (service: Service): number => megabytes(service, 'VmHWM');

export function forgetPeak(service: Service): void {
  for (const pid of pidsOf(service)) writeFileSync(`/proc/${pid}/clear_refs`, '5');
}
