import { Limits, Status } from '../schemas/generated/names.ts';
import { Refusal } from '../src/errors/refusal.ts';
import { type Resource, type Routes, resource } from './route.ts';

const ALIVE = { status: 'ok' };
const READY = { status: 'ready' };

const shuttingDown = (): Refusal =>
  new Refusal('overloaded', 'This replica is shutting down. Send requests to another.');

const LIMITS: Omit<Resource, 'example'> = {
  url: '/v1/limits',
  name: 'getLimits',
  summary: 'The limits in force',
  description: 'Each is a setting of the service.',
  answer: Limits,
};

const HEALTH: Resource = {
  url: '/health',
  name: 'getHealth',
  summary: 'Is the process alive?',
  description: 'For a liveness probe.',
  answer: Status,
  example: ALIVE,
  isOpen: true,
};

const READINESS: Resource = {
  url: '/ready',
  name: 'getReadiness',
  summary: 'Should this replica get requests?',
  description: 'For a readiness probe: 503 once the service has been told to stop.',
  answer: Status,
  example: READY,
  refusals: [shuttingDown()],
  isOpen: true,
};

const METRICS: Resource = {
  url: '/metrics',
  name: 'getMetrics',
  summary: 'Metrics for Prometheus',
  description: 'Requests and latency by route, the worker queue, bytes in flight, event-loop delay and memory.',
  answer: { mediaType: 'text/plain', description: "Prometheus's text format. The example is one metric of many." },
  example:
    '# HELP hitbox_pool_queue Requests that wait for a worker.\n# TYPE hitbox_pool_queue gauge\nhitbox_pool_queue 0\n',
};

export const serviceRoutes: Routes = async (app, { limits, isReady, scrape }) => {
  app.route(resource('Service', { ...LIMITS, example: limits }, async () => limits));
  app.route(resource('Service', HEALTH, async () => ALIVE));
  app.route(
    resource('Service', READINESS, async () => {
      if (!isReady()) throw shuttingDown();
      return READY;
    }),
  );
  app.route(
    resource('Service', METRICS, async (_, reply) =>
      reply.type('text/plain; version=0.0.4; charset=utf-8').send(await scrape()),
    ),
  );
};
