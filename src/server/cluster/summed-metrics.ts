import type { Worker } from 'node:cluster';
import { setTimeout as sleep } from 'node:timers/promises';
import { AggregatorRegistry, collectDefaultMetrics, Registry } from 'prom-client';
import type { MetricValues } from './channel.ts';

/** A child that takes longer is shown with its earlier values. */
const TIMEOUT_MILLISECONDS = 2000;

/** By default the start time is dropped and event-loop delays are averaged, which hides a process that is stuck. */
const BETTER_AGGREGATORS: Readonly<Record<string, string>> = { omit: 'min', average: 'max' };

const sum = (all: MetricValues[]): Registry =>
  AggregatorRegistry.aggregate(
    all.map((metrics) =>
      metrics.map((it) => ({ ...it, aggregator: BETTER_AGGREGATORS[it.aggregator] ?? it.aggregator })),
    ),
  );

/**
 * The metrics of the primary and all its children, as those of one service. prom-client's own `clusterMetrics` forgets the
 * totals of a dead child, and fails when one child hangs.
 */
export class SummedMetrics {
  private readonly own = new Registry();
  private readonly children = new Set<{ read(): Promise<MetricValues>; last: MetricValues }>();
  /** What dead children had counted. To Prometheus, a total that fell would be a restart followed by a burst. */
  private inherited: MetricValues = [];

  constructor() {
    collectDefaultMetrics({ register: this.own });
  }

  add(child: Worker, read: () => Promise<MetricValues>): void {
    const entry = { read, last: [] as MetricValues };
    this.children.add(entry);
    child.once('exit', () => {
      this.children.delete(entry);
      const totals = entry.last.filter(({ type }) => String(type) !== 'gauge');
      this.inherited = sum([this.inherited, totals]).getMetricsAsArray() as MetricValues;
    });
  }

  async scrape(): Promise<string> {
    const refreshed = [...this.children].map(async (child) => {
      child.last = await child.read();
    });
    await Promise.race([Promise.all(refreshed), sleep(TIMEOUT_MILLISECONDS, undefined, { ref: false })]);
    const own = await this.own.getMetricsAsJSON();
    return sum([own, this.inherited, ...[...this.children].map(({ last }) => last)]).metrics();
  }
}
