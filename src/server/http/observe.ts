import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Metrics } from '../metrics.ts';

const REPLICA = randomBytes(4).toString('hex');
const PLAIN_ID = /^[\w.:-]{1,128}$/;
let requests = 0;

/** The id that a proxy gave the request, if it is harmless, or else a new one. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && PLAIN_ID.test(given) ? given : `${REPLICA}-${++requests}`;
}

/** Counts every answer, and logs it if asked to. Neither sees a body, a key or a query string. */
export function observe(app: FastifyInstance, metrics: Metrics, accessLog: boolean): void {
  app.addHook('onResponse', (request, reply, done) => {
    const route = request.routeOptions.url ?? 'unmatched';
    const { statusCode: status, elapsedTime } = reply;
    metrics.count(route, status, elapsedTime / 1000);
    if (accessLog) {
      const { id: reqId, method, ip } = request;
      app.log.info({ reqId, method, route, status, milliseconds: Number(elapsedTime.toFixed(2)), ip }, 'Answered');
    }
    done();
  });
  if (!accessLog) return;
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
}
