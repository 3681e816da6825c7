import { text } from '../schemas/building-blocks.ts';
import { Limits } from '../schemas/limits.ts';
import { Status } from '../schemas/status.ts';
import { Refusal } from '../src/errors/refusal.ts';
import { content, type Description, type Routes, route } from './route.ts';

const LIMITS: Description = {
  url: '/v1/limits',
  operationId: 'getLimits',
  tag: 'Service',
  summary: 'The limits in force',
  description: 'Each is a setting of the service.',
  answer: Limits,
};

const HEALTH: Description = {
  url: '/health',
  operationId: 'getHealth',
  tag: 'Service',
  summary: 'Is the process alive?',
  description: 'For a liveness probe.',
  answer: Status,
  isOpen: true,
};

const READY: Description = {
  url: '/ready',
  operationId: 'getReadiness',
  tag: 'Service',
  summary: 'Should this replica get requests?',
  description: 'For a readiness probe: 503 once the service has been told to stop.',
  answer: Status,
  isOpen: true,
};

const METRICS: Description = {
  url: '/metrics',
  operationId: 'getMetrics',
  tag: 'Service',
  summary: 'Metrics for Prometheus',
  description: 'Requests and latency by route, the worker queue, bytes in flight, event-loop delay and memory.',
  answer: content({ 'text/plain': text("Prometheus's text format.") }),
};

export const serviceRoutes: Routes = async (app, { limits, isReady, scrape }) => {
  app.route(route(LIMITS, async () => limits));
  app.route(route(HEALTH, async () => ({ status: 'ok' })));
  app.route(
    route(READY, async () => {
      if (!isReady()) throw new Refusal('overloaded', 'This replica is shutting down. Send requests to another.');
      return { status: 'ready' };
    }),
  );
  app.route(
    route(METRICS, async (_, reply) => reply.type('text/plain; version=0.0.4; charset=utf-8').send(await scrape())),
  );
};
