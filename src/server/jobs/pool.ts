import { callerHungUp, queueIsFull } from '../refusals.ts';
import type { Job } from './job.ts';
import type { JobResult, WorkerSetup } from './protocol.ts';
import { Thread } from './thread.ts';

const WATCH_MILLISECONDS = 100;

interface Task {
  readonly job: Job;
  hasHungUp(): boolean;
  resolve(result: JobResult): void;
  reject(error: unknown): void;
}

/** A worker thread, and the jobs that wait for it in order. */
export class Pool {
  /** The first is running. */
  private readonly tasks: Task[] = [];
  private readonly thread: Thread;
  private readonly capacity: number;
  private readonly watch = setInterval(() => this.dropAbandoned(), WATCH_MILLISECONDS).unref();

  /** `capacity` is how many jobs may wait. */
  constructor(setup: WorkerSetup, capacity: number) {
    this.thread = new Thread(setup);
    this.capacity = capacity;
  }

  get running(): number {
    return Math.min(1, this.tasks.length);
  }

  get waiting(): number {
    return this.tasks.length - this.running;
  }

  run(job: Job, hasHungUp: () => boolean): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      if (this.tasks.length > this.capacity) reject(queueIsFull());
      else if (this.tasks.push({ job, hasHungUp, resolve, reject }) === 1) void this.runAll();
    });
  }

  prepare(): void {
    this.thread.prepare();
  }

  /** For when all connections have closed, and nobody waits for an answer. */
  close(): Promise<void> {
    clearInterval(this.watch);
    this.tasks.length = 0;
    return this.thread.stop();
  }

  private async runAll(): Promise<void> {
    while (this.tasks.length > 0) {
      const [{ job, resolve, reject }] = this.tasks;
      await this.thread.run(job).then(resolve, reject);
      this.tasks.shift();
    }
  }

  private dropAbandoned(): void {
    if (this.tasks[0]?.hasHungUp()) this.thread.cancel();
    for (const task of this.tasks.splice(1)) {
      if (task.hasHungUp()) task.reject(callerHungUp());
      else this.tasks.push(task);
    }
  }
}
