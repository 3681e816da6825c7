import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Service, startNode } from '../../harness/service.ts';

export * from '../../harness/service.ts';

export function startPeer(name: 'bare-fastify' | 'obvious-service'): Promise<Service> {
  return startNode(['--import', 'tsx', fileURLToPath(new URL(`../peers/${name}.ts`, import.meta.url))]);
}

/** The most resident memory that the process has had, in MB. Linux only. */
export function peakMegabytes({ process: { pid } }: Service): number {
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}
