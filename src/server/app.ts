import Fastify, { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import type { Registry } from 'prom-client';
import { levelRoutes } from '../../routes/levels.ts';
import { operationRoutes } from '../../routes/operations.ts';
import { playgroundRoutes } from '../../routes/playground.ts';
import type { Services } from '../../routes/route.ts';
import { serviceRoutes } from '../../routes/service.ts';
import { MEDIA_TYPES } from '../api/exchange.ts';
import type { LoadedLevel } from '../levels/named-levels.ts';
import { capacityOf } from './capacity.ts';
import { controlAccess } from './http/access.ts';
import { answerClientError } from './http/client-errors.ts';
import { compressAnswers } from './http/compress.ts';
import { drainerFor } from './http/drain.ts';
import { ByteReservation } from './http/in-flight.ts';
import { observe } from './http/observe.ts';
import { sendError, sendNotFound } from './http/problems.ts';
import { requestIdOf } from './http/request-id.ts';
import { sendOutcome, serveEndpoint } from './http/serve-endpoint.ts';
import { Scheduler } from './jobs/scheduler.ts';
import { Metrics } from './metrics.ts';
import { publishDocument } from './openapi/document.ts';
import { swaggerUiRoutes } from './openapi/swagger-ui.ts';
import { PLAYGROUND_DIRECTORY } from './package-info.ts';
import type { Settings } from './settings.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Turns /ready to 503, serves on for `delay` milliseconds, and closes once the accepted requests are answered. */
    drain(delay: number): Promise<void>;
    metrics: Registry;
  }
}

/** What an app needs to know of the cluster that it is part of. */
export interface Cluster {
  /** Of this process, from 0. */
  readonly index: number;
  /** The metrics of all processes. */
  scrape(): Promise<string>;
}

/** The service of one process, not yet listening. */
export async function buildApp(
  settings: Settings,
  levels: readonly LoadedLevel[],
  cluster?: Cluster,
): Promise<FastifyInstance> {
  const app = createServer(settings, (error, socket) => answerClientError(error, socket, metrics, settings));
  const capacity = capacityOf(settings, cluster?.index ?? 0);
  const scheduler = new Scheduler(settings, levels, capacity);
  const inFlight = { bytes: 0, max: capacity.inFlightBytes };
  const metrics: Metrics = new Metrics(scheduler.pools, inFlight);
  const drain = drainerFor(app, settings.shutdownTimeout);
  let isReady = true;
  const services: Services = {
    serve: (operation) => serveEndpoint(operation, { settings, scheduler, inFlight }),
    sendJson: (reply, body) => {
      const reservation = new ByteReservation(inFlight, reply.raw);
      sendOutcome({ status: 200, type: MEDIA_TYPES.json, body }, reply, reservation, settings);
    },
    limits: settings.limits,
    levels,
    needsKey: settings.apiKeys.length > 0,
    isReady: () => isReady,
    scrape: cluster?.scrape ?? (() => metrics.registry.metrics()),
  };

  app.addHook('onClose', () => Promise.all(scheduler.pools.map((pool) => pool.close())));
  app.decorate('metrics', metrics.registry);
  app.decorate('drain', (delay) => {
    isReady = false;
    return drain(delay);
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(sendNotFound);
  observe(app, metrics, settings.accessLog);
  await controlAccess(app, settings);
  if (settings.compress) compressAnswers(app);

  await publishDocument(app, services.needsKey);
  await app.register(swaggerUiRoutes);
  for (const routes of [operationRoutes, levelRoutes, serviceRoutes]) await app.register(routes, services);
  await app.register(playgroundRoutes, { directory: PLAYGROUND_DIRECTORY });
  return app;
}

/** The service greets once, and not once for each process. */
class QuietLogController extends LogController {
  override serverListening(): void {}
}

function createServer(
  { logLevel, uploadTimeout, keepAliveTimeout }: Settings,
  clientErrorHandler: FastifyServerOptions['clientErrorHandler'],
): FastifyInstance {
  const app = Fastify({
    logger: { level: logLevel },
    logController: new QuietLogController({ disableRequestLogging: true }),
    // Few requests log anything, and those name their id. The others need no logger of their own.
    childLoggerFactory: (logger) => logger,
    genReqId: requestIdOf,
    requestTimeout: uploadTimeout,
    keepAliveTimeout,
    http: {
      headersTimeout: uploadTimeout,
      requestTimeout: uploadTimeout,
      connectionsCheckingInterval: Math.min(1000, uploadTimeout),
    },
    routerOptions: { maxParamLength: 16_384 },
    return503OnClosing: false,
    clientErrorHandler,
    frameworkErrors: sendError,
  });
  // Our handlers read bodies themselves, whatever their Content-Type says; Fastify is to leave them alone.
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'])
    app.addHttpMethod(method, { overrideExisting: true });
  // Left to itself, Node says "100 Continue" to every request that asks. `readBody` says it to those that it will read.
  app.server.on('checkContinue', (request, response) => app.server.emit('request', request, response));
  return app;
}
