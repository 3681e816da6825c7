import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface Service {
  readonly origin: string;
  readonly process: ChildProcess;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const children = new Set<ChildProcess>();

process.on('exit', () => {
  for (const child of children) child.kill();
});

/** Has a child process end with this one, at the latest. */
export function adopt<Child extends ChildProcess>(child: Child): Child {
  children.add(child);
  return child.once('exit', () => children.delete(child));
}

/** The built service, on loopback. */
export function startHitbox(...flags: string[]): Promise<Service> {
  return start([pathOf('../../dist/src/server/bin.js'), '--host', '127.0.0.1', '--port', '0', ...flags]);
}

export function startPeer(name: 'bare-fastify' | 'obvious-service'): Promise<Service> {
  return start(['--import', 'tsx', pathOf(`../peers/${name}.ts`)]);
}

async function start(args: string[]): Promise<Service> {
  const child = adopt(spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] }));
  const exited = once(child, 'exit');
  const origin = await new Promise<string>((resolve, reject) => {
    exited.then(([code]) => reject(new Error(`${args.join(' ')} exited with ${code}`)));
    createInterface(child.stdout).on('line', (line) => {
      const [, found] = /ready\b.*?(http:\/\/127\.0\.0\.1:\d+)/.exec(line) ?? [];
      if (found) resolve(found);
    });
  });
  const stop = async (signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { origin, process: child, stop };
}

/** The most resident memory that the process has had, in MB. Linux only. */
export function peakMegabytes({ process: { pid } }: Service): number {
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}
