import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface Service {
  readonly origin: string;
  readonly process: ChildProcess;
  /** The lines of its standard output so far. */
  readonly lines: readonly string[];
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

const BIN = fileURLToPath(new URL('../dist/src/server/bin.js', import.meta.url));
const children = new Set<ChildProcess>();

process.on('exit', () => {
  for (const child of children) child.kill();
});

/** Has a child process end with this one, at the latest. */
export function adopt<Child extends ChildProcess>(child: Child): Child {
  children.add(child);
  return child.once('exit', () => children.delete(child));
}

/** The ids of the processes that a service has started. */
export function childrenOf({ process: { pid } }: Service): number[] {
  const { stdout } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** The built service, on loopback. */
export function startHitbox(...flags: string[]): Promise<Service> {
  return startNode([BIN, '--host', '127.0.0.1', '--port', '0', ...flags]);
}

/** Runs Node with these arguments, until the program prints where it is ready. */
export async function startNode(args: string[]): Promise<Service> {
  const child = adopt(spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] }));
  const exited = once(child, 'close');
  const lines: string[] = [];
  const origin = await new Promise<string>((resolve, reject) => {
    exited.then(([code]) => reject(new Error(`${args.join(' ')} exited with ${code}`)));
    createInterface(child.stdout).on('line', (line) => {
      lines.push(line);
      const [, found] = /ready\b.*?(http:\/\/127\.0\.0\.1:\d+)/.exec(line) ?? [];
      if (found) resolve(found);
    });
  });
  const stop = async (signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { origin, process: child, lines, stop };
}
