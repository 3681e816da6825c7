import type { FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import type { Outcome } from '../../api/exchange.ts';
import type { AnyOperation } from '../../api/operation.ts';
import { Refusal } from '../../errors/refusal.ts';
import { type Inline, SMALL_BYTES } from '../jobs/inline.ts';
import type { Job } from '../jobs/job.ts';
import { overloaded, type Pool } from '../jobs/pool.ts';
import type { Settings } from '../settings.ts';
import { type InFlight, Share } from './in-flight.ts';
import { encodingOf, readBody } from './read-body.ts';

export interface Workshop {
  readonly settings: Settings;
  readonly inline: Inline;
  readonly pool: Pool;
  readonly inFlight: InFlight;
}

const IS_BINARY = /^application\/octet-stream\s*(;|$)/i;
const NAMES_BINARY = /application\/octet-stream(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/** A request's way from bytes to answer. */
export function serveEndpoint(
  operation: AnyOperation,
  { settings, inline, pool, inFlight }: Workshop,
): RouteHandlerMethod {
  return (request, reply) => {
    const { raw } = request;
    const { socket } = raw;
    const encoding = encodingOf(raw);
    const share = new Share(inFlight, socket, reply.raw);
    const answer = (outcome: Outcome): void => send(outcome, reply, share, settings);
    const fail = (error: unknown): void => void reply.send(error);
    const run = (bytes: Uint8Array): void => {
      try {
        const job = jobOf(request, operation, bytes, encoding);
        const outcome = inline.tryToRun(job);
        if (outcome) answer(outcome);
        else
          pool
            .run(job, () => socket.destroyed)
            .then(answer)
            .catch(fail);
      } catch (error) {
        fail(error);
      }
    };
    readBody(raw, settings.limits, share, (body) =>
      body instanceof Refusal ? fail(body) : inline.afterThisTurn(() => run(body)),
    );
  };
}

function jobOf(
  { url, query, headers }: FastifyRequest,
  operation: AnyOperation,
  bytes: Uint8Array,
  encoding: Job['encoding'],
): Job {
  const speaksBinary = operation.binary !== undefined;
  return {
    operation: operation.name,
    bytes,
    encoding,
    query: url.includes('?') ? { ...(query as Job['query']) } : undefined,
    isBinary: speaksBinary && IS_BINARY.test(headers['content-type'] ?? ''),
    wantsBinary: speaksBinary && NAMES_BINARY.test(headers.accept ?? ''),
  };
}

function send({ status, type, body }: Outcome, reply: FastifyReply, share: Share, settings: Settings): void {
  if (body.length > SMALL_BYTES) {
    if (!share.resize(body.length)) throw overloaded('Too many large answers are in flight.');
    // A caller that stops reading would otherwise keep its share for ever.
    reply.raw.setTimeout(settings.uploadTimeout);
  }
  reply.code(status).header('content-type', type).send(body);
}
