import { Counter, collectDefaultMetrics, Gauge, type Metric, Registry } from 'prom-client';
import type { InFlight } from './http/in-flight.ts';
import type { Pool } from './jobs/pool.ts';

const BUCKET_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, Infinity];

/** Stands for the route of a request that has none. */
export const UNMATCHED = 'unmatched';

interface RouteCounts {
  readonly byStatus: Map<number, number>;
  readonly byBucket: number[];
  seconds: number;
}

interface Sample {
  readonly metricName: string;
  readonly labels: Record<string, string | number>;
  readonly value: number;
}

/** Of the process, so there is one however many apps there are. It includes the event-loop delay. */
let processMetrics: Registry | undefined;

/** Requests are counted in plain numbers, which prom-client reads when scraped. Its own histogram would slow each one. */
export class Metrics {
  private readonly routes = new Map<string, RouteCounts>();
  private readonly registry: Registry;

  constructor(pool: Pool, inFlight: InFlight) {
    if (!processMetrics) {
      processMetrics = new Registry();
      collectDefaultMetrics({ register: processMetrics });
    }
    this.registry = Registry.merge([processMetrics]);
    this.addRequestCounter('hitbox_requests_total', 'Answered requests.');
    this.addDurationHistogram('hitbox_request_duration_seconds', 'From the headers to the end of the answer.');
    this.addGauge('hitbox_pool_queue', 'Requests that wait for a worker.', () => pool.waiting);
    this.addGauge('hitbox_pool_running', 'Requests that a worker is running.', () => pool.running);
    this.addGauge('hitbox_in_flight_bytes', 'Bytes of large bodies and answers that are held.', () => inFlight.bytes);
  }

  /** `route` is a pattern of ours, never a caller's text. A request whose headers never arrived has no duration. */
  count(route: string, status: number, seconds?: number): void {
    let counts = this.routes.get(route);
    if (!counts) {
      counts = { byStatus: new Map(), byBucket: BUCKET_SECONDS.map(() => 0), seconds: 0 };
      this.routes.set(route, counts);
    }
    counts.byStatus.set(status, (counts.byStatus.get(status) ?? 0) + 1);
    if (seconds === undefined) return;
    let bucket = 0;
    while (seconds > BUCKET_SECONDS[bucket]) bucket++;
    counts.byBucket[bucket]++;
    counts.seconds += seconds;
  }

  scrape(): Promise<string> {
    return this.registry.metrics();
  }

  private addRequestCounter(name: string, help: string): void {
    const collect = (): void => {
      counter.reset();
      for (const [route, { byStatus }] of this.routes)
        for (const [status, count] of byStatus) counter.inc({ route, status }, count);
    };
    const counter = new Counter({ name, help, labelNames: ['route', 'status'], registers: [this.registry], collect });
  }

  /** prom-client's Histogram cannot be given totals, but a registry prints whatever has a `get` like its. */
  private addDurationHistogram(name: string, help: string): void {
    const samples = (): Sample[] =>
      [...this.routes].flatMap(([route, counts]) => histogramSamples(name, route, counts));
    const histogram = { name, get: () => ({ name, help, type: 'histogram', values: samples() }) };
    this.registry.registerMetric(histogram as unknown as Metric);
  }

  private addGauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}

function histogramSamples(name: string, route: string, { byBucket, seconds }: RouteCounts): Sample[] {
  let count = 0;
  const buckets = BUCKET_SECONDS.map((most, bucket) => {
    count += byBucket[bucket];
    return { metricName: `${name}_bucket`, labels: { route, le: most === Infinity ? '+Inf' : most }, value: count };
  });
  return [
    ...buckets,
    { metricName: `${name}_sum`, labels: { route }, value: seconds },
    { metricName: `${name}_count`, labels: { route }, value: count },
  ];
}
