import bearerAuth from '@fastify/bearer-auth';
import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings.ts';
import { REQUEST_ID } from './request-id.ts';

/** Who may call: CORS origins and API keys. What is not set costs a request nothing. */
export async function controlAccess(app: FastifyInstance, { corsOrigins, apiKeys }: Settings): Promise<void> {
  if (corsOrigins.length > 0) {
    const origin = corsOrigins.includes('*') ? '*' : [...corsOrigins];
    await app.register(cors, {
      origin,
      exposedHeaders: ['retry-after', REQUEST_ID],
      maxAge: 7200,
      strictPreflight: false,
    });
  }
  if (apiKeys.length === 0) return;
  const options = {
    keys: new Set(apiKeys),
    addHook: false,
    specCompliance: 'rfc6749',
    verifyErrorLogLevel: 'debug',
  } as const;
  await app.register(bearerAuth, options);
  app.addHook('onRequest', (request, reply, done) => {
    if (request.routeOptions.config.needsKey) app.verifyBearerAuth?.(request, reply, done as (error?: Error) => void);
    else done();
  });
}
