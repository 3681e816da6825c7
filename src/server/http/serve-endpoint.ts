import type { FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import type { EndpointName } from '../../api/endpoints.ts';
import type { Outcome } from '../../api/exchange.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Levels } from '../../engine/scene/load-scene.ts';
import type { Settings } from '../settings.ts';
import { runInline, SMALL_BYTES } from '../work/inline.ts';
import type { Job } from '../work/job.ts';
import { overloaded, type Pool } from '../work/pool.ts';
import { type InFlight, Share } from './in-flight.ts';
import { encodingOf, readBody } from './read-body.ts';

export interface Workshop {
  readonly settings: Settings;
  readonly levels: Levels;
  readonly pool: Pool;
  readonly inFlight: InFlight;
}

const IS_BINARY = /^application\/octet-stream\s*(;|$)/i;
const NAMES_BINARY = /application\/octet-stream(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/** A request's way from bytes to answer. A small one takes it without a promise or a timer. */
export function serveEndpoint(endpoint: EndpointName, workshop: Workshop): RouteHandlerMethod {
  const { settings, levels, inFlight } = workshop;
  const speaksBinary = endpoint === 'pairs';
  return (request, reply) => {
    const encoding = encodingOf(request.raw);
    const share = new Share(inFlight, request.raw.socket, reply.raw);
    readBody(request.raw, settings.limits, share, (bytes) => {
      try {
        if (bytes instanceof Refusal) throw bytes;
        const job: Job = {
          endpoint,
          bytes,
          encoding,
          query: request.url.includes('?') ? { ...(request.query as Job['query']) } : undefined,
          isBinary: speaksBinary && IS_BINARY.test(request.headers['content-type'] ?? ''),
          wantsBinary: speaksBinary && NAMES_BINARY.test(request.headers.accept ?? ''),
        };
        const outcome = runInline(job, settings.limits, levels);
        if (outcome) send(outcome, reply, share, settings);
        else runInWorker(job, request, reply, share, workshop);
      } catch (error) {
        reply.send(error);
      }
    });
  };
}

function runInWorker(
  job: Job,
  request: FastifyRequest,
  reply: FastifyReply,
  share: Share,
  { pool, settings }: Workshop,
): void {
  const { socket } = request.raw;
  pool
    .run(job, () => socket.destroyed)
    .then((outcome) => send(outcome, reply, share, settings))
    .catch((error) => reply.send(error));
}

function send({ status, type, body }: Outcome, reply: FastifyReply, share: Share, settings: Settings): void {
  if (body.length > SMALL_BYTES) {
    if (!share.resize(body.length)) throw overloaded('Too many large answers are in flight.');
    // A caller that stops reading would otherwise keep its share for ever.
    reply.raw.setTimeout(settings.uploadTimeout);
  }
  reply.code(status).header('content-type', type).send(body);
}
