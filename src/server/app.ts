import compress from '@fastify/compress';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { levelRoutes } from '../../routes/levels.ts';
import { playgroundRoutes } from '../../routes/playground.ts';
import { rectRoutes } from '../../routes/rects.ts';
import type { Services } from '../../routes/route.ts';
import { sceneRoutes } from '../../routes/scenes.ts';
import { serviceRoutes } from '../../routes/service.ts';
import type { Library } from '../levels/library.ts';
import { controlAccess } from './http/access.ts';
import { drain } from './http/drain.ts';
import { observe, requestIdOf } from './http/observe.ts';
import { refuseConnection, refuseUnrouted, sendError } from './http/problems.ts';
import { serveEndpoint } from './http/serve-endpoint.ts';
import { Inline } from './jobs/inline.ts';
import { Pool } from './jobs/pool.ts';
import { Metrics } from './metrics.ts';
import { publishDocs } from './openapi.ts';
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
  const app = createServer(settings);
  const pool = new Pool(
    settings,
    library.map(({ json }) => json),
    app.log,
  );
  const inFlight = { bytes: 0, most: settings.inFlightBytes };
  const metrics = new Metrics(pool, inFlight);
  const inline = new Inline(settings.limits, new Map(library.map(({ name, level }) => [name, level])));
  const levelTexts = new Map(library.map(({ name, json }) => [name, json]));
  let isReady = true;
  const services: Services = {
    serve: (endpoint) => serveEndpoint(endpoint, { settings, inline, pool, inFlight }),
    limits: settings.limits,
    levelList: {
      levels: library.map(({ name, level }) => ({ name, hash: level.hash, objects: level.base.orders.size })),
    },
    findLevel: (name) => levelTexts.get(name),
    isReady: () => isReady,
    scrape: () => metrics.scrape(),
  };

  app.addHook('onListen', async () => void pool.start());
  app.addHook('onClose', () => pool.close());
  app.decorate('drain', (delay) => {
    isReady = false;
    return drain(app, inFlight, delay, settings.shutdownTimeout);
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => sendError(refuseUnrouted(request, reply), request, reply));
  observe(app, metrics, settings.accessLog);
  await controlAccess(app, settings);
  if (settings.compress)
    await app.register(compress, { globalDecompression: false, encodings: ['gzip', 'br', 'deflate'] });

  await publishDocs(app, settings.apiKeys.length > 0, library[0]?.name);
  for (const routes of [rectRoutes, sceneRoutes, levelRoutes, serviceRoutes]) await app.register(routes, services);
  await app.register(playgroundRoutes, { directory: PLAYGROUND_DIRECTORY });
  return app;
}

function createServer({ logLevel, uploadTimeout, keepAliveTimeout }: Settings): FastifyInstance {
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
    clientErrorHandler: refuseConnection,
    frameworkErrors: sendError,
  });
  // Our handlers read bodies themselves, whatever their Content-Type says; Fastify is to leave them alone.
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'])
    app.addHttpMethod(method, { overrideExisting: true });
  return app;
}
