import { finished, PassThrough } from 'node:stream';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { refused } from '../../api/exchange.ts';
import { didYouMean } from '../../errors/did-you-mean.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { callerHungUp, internalError, malformedUrl, SUPPORTED_ENCODINGS, unauthorized } from '../refusals.ts';
import { isCutOff } from './read-body.ts';
import { logFieldsOf, REQUEST_ID } from './request-id.ts';

/** The headers that HTTP asks for beside a status. */
export const HEADERS_BY_STATUS: Readonly<Record<number, Record<string, string> | undefined>> = {
  401: { 'www-authenticate': 'Bearer' },
  415: { 'accept-encoding': SUPPORTED_ENCODINGS },
  503: { 'retry-after': '1' },
};

const METHODS = ['GET', 'HEAD', 'POST'] as const;

const pathOf = ({ url }: FastifyRequest): string => url.split('?')[0];

/** Every error that reaches Fastify leaves as problem+json. */
export function sendError(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  reply.refusal = asRefusal(error, request, reply);
  const { status, type, body } = refused(reply.refusal);
  // The id again, since a URL that cannot be routed has met no hook.
  reply
    .code(status)
    .type(type)
    .headers({ ...HEADERS_BY_STATUS[status], [REQUEST_ID]: request.id });
  if (reply.refusal.code === 'out_of_memory') reply.removeHeader('retry-after');
  const { raw, headers } = request;
  const hasBody = (headers['content-length'] ?? headers['transfer-encoding']) !== undefined;
  if (isCutOff(raw)) reply.header('connection', 'close').send(body);
  else if (hasBody && raw.complete === false) sendDuringUpload(body, request, reply);
  else reply.send(body);
}

/**
 * Closing on unread bytes resets the connection, and the caller would never see why. So the answer goes out now, and ends
 * only once the rest of the upload has been thrown away.
 */
function sendDuringUpload(body: string | Uint8Array, { raw }: FastifyRequest, reply: FastifyReply): void {
  const lingering = new PassThrough();
  lingering.write(body);
  finished(raw.resume(), () => lingering.end());
  reply.header('content-length', Buffer.byteLength(body)).send(lingering);
}

function asRefusal(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): Refusal {
  if (error instanceof Refusal) return (error.code === 'not_found' && refuseMethod(request, reply)) || error;
  if (error.code === 'ERR_STREAM_PREMATURE_CLOSE') return callerHungUp();
  if (error.statusCode === 401) return unauthorized();
  if (error.statusCode !== undefined && error.statusCode < 500)
    return malformedUrl(error.code || String(error.statusCode));
  request.log.error({ err: error, ...logFieldsOf(request) }, 'A request failed');
  return internalError(request.id);
}

/** Where nothing was found but another method has a route, the method is at fault. An exact path beats a pattern. */
function refuseMethod(request: FastifyRequest, reply: FastifyReply): Refusal | undefined {
  const url = pathOf(request);
  const exact = METHODS.filter((method) => request.server.hasRoute({ method, url }));
  const methods = exact.length > 0 ? exact : METHODS.filter((method) => request.server.findRoute({ method, url }));
  if (methods.length === 0 || methods.some((method) => method === request.method)) return undefined;
  reply.header('allow', methods.join(', '));
  return new Refusal('method_not_allowed', `${quote(url)} does not take ${request.method}. Use ${methods[0]}.`);
}

/** For a request that no route takes. */
export function sendNotFound(request: FastifyRequest, reply: FastifyReply): void {
  const url = pathOf(request);
  const paths = Object.keys(request.server.swagger().paths ?? {});
  const hint = didYouMean(url, paths) ?? didYouMean(`/v1${url}`, paths) ?? 'See /docs for the routes.';
  sendError(new Refusal('not_found', `There is nothing at ${quote(url)}. ${hint}`), request, reply);
}
