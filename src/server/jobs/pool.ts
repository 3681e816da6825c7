import type { FastifyBaseLogger } from 'fastify';
import type { Outcome } from '../../api/exchange.ts';
import { callerHungUp, queueIsFull } from '../refusals.ts';
import type { Settings } from '../settings.ts';
import { SHORT } from './allowance.ts';
import type { Job } from './job.ts';
import { LongSlots } from './long-slots.ts';
import type { WorkerSetup } from './protocol.ts';
import { Threads, WATCH_MILLISECONDS } from './threads.ts';

/** While the service keeps up with its long jobs, a burst of this many others may wait, whatever `--queue` says. */
const BURST = 2048;
const HIGHEST_ID = 2 ** 31 - 1;

interface Ticket {
  readonly id: number;
  readonly job: Job;
  hasHungUp(): boolean;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/**
 * Decides which job gets a worker thread next. Any job may start on any free thread, but it needs one of the `LongSlots`
 * to go on past the allowance of a short job. If it finds none, it waits for one and starts again.
 */
export class Pool {
  running = 0;
  /** Jobs that may yet be short. */
  private readonly untried: Ticket[] = [];
  private readonly long: Ticket[] = [];
  private lastId = 0;
  private isTurnOfSmallest = false;
  private watch: NodeJS.Timeout | undefined = undefined;
  private readonly slots: LongSlots;
  private readonly threads: Threads;
  private readonly queueLength: number;

  constructor(
    { workers, workerMemory, queue, limits }: Settings,
    levels: WorkerSetup['levels'],
    log: FastifyBaseLogger,
  ) {
    this.slots = LongSlots.create(workers);
    this.threads = new Threads(workers + 1, { limits, levels, workerMemory, slots: this.slots.cells }, log);
    this.queueLength = queue;
  }

  get waiting(): number {
    return this.untried.length + this.long.length;
  }

  start(): void {
    this.threads.start();
    this.watch ??= setInterval(() => this.dropAbandoned(), WATCH_MILLISECONDS).unref();
  }

  /** Takes over the job's bytes. Rejects with a `Refusal` unless the fault is ours. */
  run(job: Job, hasHungUp: () => boolean): Promise<Outcome> {
    this.lastId = (this.lastId % HIGHEST_ID) + 1;
    const queue = job.bytes.length > SHORT.bytes ? this.long : this.untried;
    return new Promise((resolve, reject) => this.enqueue({ id: this.lastId, job, hasHungUp, resolve, reject }, queue));
  }

  close(): Promise<void> {
    clearInterval(this.watch);
    for (const { reject } of [...this.untried.splice(0), ...this.long.splice(0)]) reject(callerHungUp());
    return this.threads.close();
  }

  private enqueue(ticket: Ticket, queue: Ticket[]): void {
    queue.push(ticket);
    this.dispatch();
    const isKeepingUp = queue === this.untried && !this.slots.areAllTaken;
    if (queue.length > Math.max(this.queueLength, isKeepingUp ? BURST : 0)) queue.pop()?.reject(queueIsFull());
  }

  private dispatch(): void {
    while (this.running < this.threads.count) {
      const hasSlot = this.long.length > 0 && this.slots.take(this.long[0].id);
      const ticket = hasSlot ? this.long.shift() : this.nextUntried();
      if (!ticket) return;
      void this.execute(ticket);
    }
  }

  /** The oldest and the smallest take turns, so that a short job passes a burst of larger ones and yet none starves. */
  private nextUntried(): Ticket | undefined {
    const { untried } = this;
    if (untried.length < 2) return untried.shift();
    this.isTurnOfSmallest = !this.isTurnOfSmallest;
    if (!this.isTurnOfSmallest) return untried.shift();
    const smallest = untried.reduce((a, b) => (b.job.bytes.length < a.job.bytes.length ? b : a));
    return untried.splice(untried.indexOf(smallest), 1)[0];
  }

  private async execute(ticket: Ticket): Promise<void> {
    const { id, job, hasHungUp, resolve, reject } = ticket;
    this.running++;
    const result = await this.threads.run(id, job, hasHungUp).catch(reject);
    this.running--;
    this.slots.release(id);
    if (result instanceof Uint8Array) this.enqueue({ ...ticket, job: { ...job, bytes: result } }, this.long);
    else if (result) resolve(result);
    this.dispatch();
  }

  private dropAbandoned(): void {
    for (const queue of [this.untried, this.long]) {
      for (const ticket of queue.splice(0)) {
        if (ticket.hasHungUp()) ticket.reject(callerHungUp());
        else queue.push(ticket);
      }
    }
  }
}
