import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { InFlight } from './http/in-flight.ts';
import type { Pool } from './jobs/pool.ts';

const BUCKET_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, Infinity];

interface Tally {
  readonly byStatus: Map<number, number>;
  readonly byBucket: number[];
  seconds: number;
}

/** Of the process, so there is one however many apps there are. It includes the event-loop delay. */
let processMetrics: Registry | undefined;

/** Requests are counted in plain numbers and formatted when scraped: a labelled histogram would cost each one 15%. */
export class Metrics {
  private readonly tallies = new Map<string, Tally>();
  private readonly registry: Registry;

  constructor(pool: Pool, inFlight: InFlight) {
    if (!processMetrics) {
      processMetrics = new Registry();
      collectDefaultMetrics({ register: processMetrics });
    }
    this.registry = Registry.merge([processMetrics]);
    this.addGauge('hitbox_pool_queue', 'Heavy requests that wait for a worker.', () => pool.waiting);
    this.addGauge('hitbox_pool_running', 'Heavy requests that a worker is running.', () => pool.running);
    this.addGauge('hitbox_in_flight_bytes', 'Bytes of large bodies and answers that are held.', () => inFlight.bytes);
  }

  /** `route` is a pattern of ours, never a caller's text. */
  count(route: string, status: number, seconds: number): void {
    let tally = this.tallies.get(route);
    if (!tally) {
      tally = { byStatus: new Map(), byBucket: BUCKET_SECONDS.map(() => 0), seconds: 0 };
      this.tallies.set(route, tally);
    }
    let bucket = 0;
    while (seconds > BUCKET_SECONDS[bucket]) bucket++;
    tally.byBucket[bucket]++;
    tally.seconds += seconds;
    tally.byStatus.set(status, (tally.byStatus.get(status) ?? 0) + 1);
  }

  async scrape(): Promise<string> {
    const requests = ['# HELP hitbox_requests_total Answered requests.', '# TYPE hitbox_requests_total counter'];
    const duration = 'hitbox_request_duration_seconds';
    const durations = [`# HELP ${duration} From the headers to the end of the answer.`, `# TYPE ${duration} histogram`];
    for (const [route, { byStatus, byBucket, seconds }] of this.tallies) {
      for (const [status, count] of byStatus)
        requests.push(`hitbox_requests_total{route="${route}",status="${status}"} ${count}`);
      let count = 0;
      BUCKET_SECONDS.forEach((most, bucket) => {
        count += byBucket[bucket];
        durations.push(`${duration}_bucket{route="${route}",le="${most === Infinity ? '+Inf' : most}"} ${count}`);
      });
      durations.push(`${duration}_sum{route="${route}"} ${seconds}`, `${duration}_count{route="${route}"} ${count}`);
    }
    return [...requests, '', ...durations, '', await this.registry.metrics()].join('\n');
  }

  private addGauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}
