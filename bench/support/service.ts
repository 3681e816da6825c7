import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Service, startHitbox, startNode } from '../../harness/service.ts';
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

// Memory is read from /proc, and so on Linux only.

function megabytes({ process: { pid } }: Service, field: string): number {
  const [, kibibytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}

export const residentMegabytes = (service: Service): number => megabytes(service, 'VmRSS');

/** The most resident memory that the process has had. */
export const peakMegabytes = (service: Service): number => megabytes(service, 'VmHWM');

export const forgetPeak = ({ process: { pid } }: Service): void => writeFileSync(`/proc/${pid}/clear_refs`, '5');
