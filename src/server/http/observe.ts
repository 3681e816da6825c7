import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Metrics, UNMATCHED } from '../metrics.ts';
import { logFieldsOf, REQUEST_ID } from './request-id.ts';

/** Gives every answer its request's id, counts it, and logs it if asked to. None of that sees a body, a key or a query string. */
export function observe(app: FastifyInstance, metrics: Metrics, accessLog: boolean): void {
  const record = (request: FastifyRequest, { statusCode: status, elapsedTime }: FastifyReply): void => {
    const route = request.routeOptions.url ?? UNMATCHED;
    metrics.count(route, status, elapsedTime / 1000);
    if (!accessLog) return;
    const milliseconds = Number(elapsedTime.toFixed(2));
    app.log.info({ ...logFieldsOf(request), method: request.method, route, status, milliseconds }, 'Answered');
  };
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID, request.id);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    record(request, reply);
    done();
  });
  // A caller that is refused while it uploads often hangs up, and then the response never finishes.
  app.addHook('onError', (request, reply, _error, done) => {
    const { raw } = reply;
    raw.once('close', () => raw.headersSent && !raw.writableEnded && record(request, reply));
    done();
  });
}
