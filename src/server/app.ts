import compress from '@fastify/compress';
import Fastify, { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import { levelRoutes } from '../../routes/levels.ts';
import { operationRoutes } from '../../routes/operations.ts';
import { playgroundRoutes } from '../../routes/playground.ts';
import type { Services } from '../../routes/route.ts';
import { serviceRoutes } from '../../routes/service.ts';
import { MEDIA_TYPES } from '../api/exchange.ts';
import type { Library } from '../levels/library.ts';
import { controlAccess } from './http/access.ts';
import { answerClientError } from './http/client-errors.ts';
import { drainerFor } from './http/drain.ts';
import { ByteReservation } from './http/in-flight.ts';
import { observe } from './http/observe.ts';
import { sendError, sendNotFound } from './http/problems.ts';
import { requestIdOf } from './http/request-id.ts';
import { sendOutcome, serveEndpoint } from './http/serve-endpoint.ts';
import { Pool } from './jobs/pool.ts';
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
  }
}

/** The whole service, not yet listening. */
export async function buildApp(settings: Settings, library: Library): Promise<FastifyInstance> {
  const app = createServer(settings, (error, socket) => answerClientError(error, socket, metrics, settings));
  const pool = new Pool(settings, new Map(library.map(({ name, shared }) => [name, shared])), app.log);
  const inFlight = { bytes: 0, most: settings.inFlightBytes };
  const metrics: Metrics = new Metrics(pool, inFlight);
  const scheduler = new Scheduler(settings.limits, new Map(library.map(({ name, level }) => [name, level])), pool);
  const drain = drainerFor(app, settings.shutdownTimeout);
  let isReady = true;
  const services: Services = {
    serve: (operation) => serveEndpoint(operation, { settings, scheduler, inFlight }),
    sendJson: (reply, body) =>
      sendOutcome(
        { status: 200, type: MEDIA_TYPES.json, body },
        reply,
        new ByteReservation(inFlight, reply.raw),
        settings,
      ),
    limits: settings.limits,
    library,
    needsKey: settings.apiKeys.length > 0,
    isReady: () => isReady,
    scrape: () => metrics.scrape(),
  };

  app.addHook('onListen', async () => pool.start());
  app.addHook('onClose', () => pool.close());
  app.decorate('drain', (delay) => {
    isReady = false;
    return drain(delay);
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(sendNotFound);
  observe(app, metrics, settings.accessLog);
  await controlAccess(app, settings);
  if (settings.compress)
    await app.register(compress, { globalDecompression: false, encodings: ['gzip', 'br', 'deflate'] });

  await publishDocument(app, services.needsKey);
  await app.register(swaggerUiRoutes);
  for (const routes of [operationRoutes, levelRoutes, serviceRoutes]) await app.register(routes, services);
  await app.register(playgroundRoutes, { directory: PLAYGROUND_DIRECTORY });
  return app;
}

function createServer(
  { logLevel, uploadTimeout, keepAliveTimeout }: Settings,
  clientErrorHandler: FastifyServerOptions['clientErrorHandler'],
): FastifyInstance {
  const app = Fastify({
    logger: { level: logLevel },
    logController: new LogController({ disableRequestLogging: true }),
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
