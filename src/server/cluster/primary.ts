import cluster, { type Worker } from 'node:cluster';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import type { LoadedLevel } from '../../levels/named-levels.ts';
import { UsageError } from '../cli/usage-error.ts';
import type { RunningService } from '../listen.ts';
import { LONGEST_TIMER, type Settings } from '../settings.ts';
import { type Call, type ChildCalls, openChannel, type PrimaryCalls } from './channel.ts';
import { closeStrandedConnections } from './stranded-connections.ts';
import { SummedMetrics } from './summed-metrics.ts';

const RETRY_MILLISECONDS = 1000;
/** A child keeps to the shutdown timeout itself, unless it hangs. */
const KILL_MILLISECONDS = 2000;

/**
 * Runs one child process for each of `--workers`, and replaces those that die. Node accepts connections here and deals them
 * out. The levels are kept here too, so that a replacement gets the same ones whatever has become of their files.
 */
export class Primary {
  /** A child has its `Call` once it listens. */
  private readonly children = new Map<Worker, Call<ChildCalls> | undefined>();
  private readonly metrics = new SummedMetrics();
  private isRunning = false;
  private port = 0;
  private settings: Settings;
  private readonly levels: readonly LoadedLevel[];
  private readonly log: Logger;

  constructor(settings: Settings, levels: readonly LoadedLevel[], log: Logger) {
    this.settings = settings;
    this.levels = levels;
    this.log = log;
  }

  async start(): Promise<RunningService> {
    if (cluster.worker) {
      cluster.worker.disconnect();
      throw new UsageError("This process is already part of a cluster, such as PM2's. Pass --workers 1.");
    }
    const exec = fileURLToPath(new URL('child.js', import.meta.url));
    cluster.setupPrimary({ exec, args: [], serialization: 'advanced' });
    this.isRunning = true;
    try {
      [this.port] = await Promise.all(Array.from({ length: this.settings.workers }, (_, index) => this.fork(index)));
    } catch (error) {
      await this.drain(0);
      throw error;
    }
    return { port: this.port, drain: (delay) => this.drain(delay) };
  }

  /** Resolves to the child's port once it listens. From then on, it is replaced if it dies. */
  private fork(index: number): Promise<number> {
    const child = cluster.fork();
    closeStrandedConnections(child);
    this.children.set(child, undefined);
    return new Promise((resolve, reject) => {
      const call: Call<ChildCalls> = openChannel<PrimaryCalls, ChildCalls>(child, {
        setup: () => ({ settings: this.settings, levelCount: this.levels.length, index }),
        level: (at) => this.levels[at],
        scrape: () => this.metrics.scrape(),
        failed: (reason) => {
          reject(new UsageError(reason));
          child.kill('SIGKILL');
        },
        listening: (port) => {
          this.children.set(child, call);
          this.metrics.add(child, () => call('metrics'));
          resolve(port);
        },
      });
      // A process that could not be spawned at all has no exit.
      child.on('error', (error) => {
        if (child.process.pid !== undefined) return;
        this.children.delete(child);
        reject(new UsageError(`Cannot start a process (${error.message}). Lower --workers.`));
      });
      child.once('exit', (exitCode, signal) => {
        const wasListening = this.children.get(child) !== undefined;
        this.children.delete(child);
        if (!wasListening) return reject(new UsageError(`A process ended as it started (${signal ?? exitCode}).`));
        if (exitCode !== 0) this.log.error({ childPid: child.process.pid, exitCode, signal }, 'A process died');
        void this.replace(index);
      });
    });
  }

  private async replace(index: number): Promise<void> {
    while (this.isRunning) {
      try {
        return this.keepPort(await this.fork(index));
      } catch (err) {
        if (this.isRunning) this.log.error({ err }, 'A process could not be replaced yet');
        await sleep(RETRY_MILLISECONDS, undefined, { ref: false });
      }
    }
  }

  /**
   * Once all children have died, Node closes the port, and with `--port 0` the next child is given another. Callers know
   * only the first, so the children start once more, and ask for that one by its number.
   */
  private keepPort(port: number): void {
    if (port === this.port || this.port === 0) return;
    this.settings = { ...this.settings, port: this.port };
    for (const child of this.children.keys()) child.kill('SIGKILL');
  }

  private async drain(delay: number): Promise<void> {
    this.isRunning = false;
    const exits = [...this.children].map(async ([child, call]) => {
      void call?.('drain', delay);
      const killAfter = call ? delay + this.settings.shutdownTimeout + KILL_MILLISECONDS : 0;
      const timer = setTimeout(() => child.kill('SIGKILL'), Math.min(killAfter, LONGEST_TIMER));
      await new Promise((resolve) => child.once('exit', resolve));
      clearTimeout(timer);
    });
    await Promise.all(exits);
  }
}
