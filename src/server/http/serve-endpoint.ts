import type { FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import type { Outcome } from '../../api/exchange.ts';
import type { AnyOperation } from '../../api/operation.ts';
import { Refusal } from '../../errors/refusal.ts';
import type { Job } from '../jobs/job.ts';
import type { Caller, Scheduler } from '../jobs/scheduler.ts';
import { SMALL } from '../jobs/sizes.ts';
import { overloaded } from '../refusals.ts';
import type { Settings } from '../settings.ts';
import { ByteReservation, type InFlight } from './in-flight.ts';
import { encodingOf, isBinaryType, prefersBinary } from './negotiate.ts';
import { readBody } from './read-body.ts';

export interface HandlerDependencies {
  readonly settings: Settings;
  readonly scheduler: Scheduler;
  readonly inFlight: InFlight;
}

/** A request's way from bytes to answer. */
export function serveEndpoint(
  operation: AnyOperation,
  { settings, scheduler, inFlight }: HandlerDependencies,
): RouteHandlerMethod {
  return (request, reply) => {
    const { socket } = request.raw;
    const encoding = encodingOf(request.headers['content-encoding']);
    const reservation = new ByteReservation(inFlight, reply.raw);
    const caller: Caller = {
      answer: (outcome) => sendOutcome(outcome, reply, reservation, settings),
      fail: (error) => void reply.send(error),
      hasHungUp: () => socket.destroyed,
    };
    readBody(reply.raw, settings.limits, reservation, (body) =>
      body instanceof Refusal ? caller.fail(body) : scheduler.run(jobOf(request, operation, body, encoding), caller),
    );
  };
}

function jobOf(
  { url, query, headers }: FastifyRequest,
  { name, binary }: AnyOperation,
  bytes: Uint8Array,
  encoding: Job['encoding'],
): Job {
  return {
    operation: name,
    bytes,
    encoding,
    query: url.includes('?') ? { ...(query as Job['query']) } : undefined,
    isBinary: binary !== undefined && isBinaryType(headers['content-type']),
    wantsBinary: binary !== undefined && prefersBinary(headers.accept),
  };
}

/** Throws a `Refusal` if the answer is large and there is no room for it. */
export function sendOutcome(
  { status, type, body }: Outcome,
  reply: FastifyReply,
  reservation: ByteReservation,
  { uploadTimeout }: Settings,
): void {
  if (body.length > SMALL.bytes) {
    if (!reservation.resize(body.length)) throw overloaded('Too many large answers are in flight.');
    // A caller that stops reading would otherwise keep its bytes for ever.
    reply.raw.setTimeout(uploadTimeout);
  }
  reply.code(status).header('content-type', type).send(body);
}
