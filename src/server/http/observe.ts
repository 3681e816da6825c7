import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Refusal } from '../../errors/refusal.ts';
import { type Metrics, UNMATCHED } from '../metrics.ts';
import { logFieldsOf, REQUEST_ID } from './request-id.ts';

declare module 'fastify' {
  interface FastifyReply {
    /** What the request was answered with, if that is an error. */
    refusal: Refusal | undefined;
  }
}

/** Gives every answer its request's id, counts it and logs it. None of that sees a body, a key or a query string. */
export function observe(app: FastifyInstance, metrics: Metrics, accessLog: boolean): void {
  const record = (request: FastifyRequest, { statusCode: status, elapsedTime, refusal }: FastifyReply): void => {
    const route = request.routeOptions.url ?? UNMATCHED;
    metrics.count(route, status, refusal, elapsedTime / 1000);
    // These are always logged, because they can take seconds, and a higher setting would let them pass.
    const isPastLimit = refusal?.limit !== undefined || refusal?.code === 'out_of_memory';
    if (!accessLog && !isPastLimit) return;
    const milliseconds = Number(elapsedTime.toFixed(2));
    const outcome = { status, code: refusal?.code, limit: refusal?.limit, milliseconds };
    const fields = { ...logFieldsOf(request), method: request.method, route, ...outcome };
    app.log[isPastLimit ? 'warn' : 'info'](fields, 'Answered');
  };
  app.decorateReply('refusal', undefined);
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
