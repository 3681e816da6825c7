import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Refusal } from '../errors/refusal.ts';
import type { InFlight } from './http/in-flight.ts';
import type { Pool } from './jobs/pool.ts';

/** Stands for the route of a request that has none. */
export const UNMATCHED = 'unmatched';

// Of the process, however many apps it has.
const processMetrics = new Registry();
collectDefaultMetrics({ register: processMetrics });

export class Metrics {
  readonly registry = Registry.merge([processMetrics]);
  private readonly requests = new Counter({
    name: 'hitbox_requests_total',
    help: 'Answered requests.',
    labelNames: ['route', 'status'],
    registers: [this.registry],
  });
  private readonly errors = new Counter({
    name: 'hitbox_errors_total',
    help: 'Requests that were answered with an error, by its code and the limit that it names.',
    labelNames: ['route', 'code', 'limit'],
    registers: [this.registry],
  });
  private readonly durations = new Histogram({
    name: 'hitbox_request_duration_seconds',
    help: 'From the headers to the end of the answer.',
    labelNames: ['route'],
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10],
    registers: [this.registry],
  });

  constructor([short, long]: readonly [Pool, Pool], inFlight: InFlight) {
    this.addGauge('hitbox_pool_queue', 'Requests that wait for a worker.', () => short.waiting + long.waiting);
    this.addGauge('hitbox_pool_running', 'Requests that a worker is running.', () => short.running + long.running);
    this.addGauge('hitbox_in_flight_bytes', 'Bytes of large bodies and answers that are held.', () => inFlight.bytes);
  }

  /** `route` is a pattern of ours, never a caller's text. A request whose headers never arrived has no duration. */
  count(route: string, status: number, refusal: Refusal | undefined, seconds?: number): void {
    this.requests.inc({ route, status });
    if (refusal) this.errors.inc({ route, code: refusal.code, ...(refusal.limit && { limit: refusal.limit }) });
    if (seconds !== undefined) this.durations.observe({ route }, seconds);
  }

  private addGauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}
