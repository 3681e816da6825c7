import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { finished, PassThrough } from 'node:stream';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { refused } from '../../api/exchange.ts';
import { didYouMean } from '../../engine/did-you-mean.ts';
import { quote, Refusal } from '../../engine/refusal.ts';

/** Every error that reaches Fastify leaves as problem+json. */
export function sendError(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const { status, type, body } = refused(error instanceof Refusal ? error : asRefusal(error, request));
  if (status === 503) reply.header('retry-after', 1);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(status).type(type);
  const { raw, headers } = request;
  const isUploading =
    raw.complete === false && (headers['content-length'] ?? headers['transfer-encoding']) !== undefined;
  if (!isUploading) {
    reply.send(body);
    return;
  }
  // Closing on unread bytes resets the connection, and the caller would never see why. So the answer goes out now, and
  // ends only once the rest of the upload has been thrown away.
  // A compressor would hold it back until then.
  headers['accept-encoding'] = 'identity';
  const lingering = new PassThrough();
  lingering.write(body);
  finished(raw.resume(), () => lingering.end());
  reply.header('content-length', Buffer.byteLength(body)).send(lingering);
}

function asRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error.statusCode === 401) {
    return new Refusal(
      'unauthorized',
      'This service needs an API key. Send a valid one as "Authorization: Bearer KEY".',
    );
  }
  if (error.statusCode !== undefined && error.statusCode < 500) {
    return new Refusal('invalid_request', `The URL or a header is malformed (${error.code}). Mend it; write % as %25.`);
  }
  request.log.error({ err: error, reqId: request.id }, 'A request failed');
  return new Refusal(
    'internal_error',
    `This is a fault in Hitbox, logged for request ${request.id}. Please report it.`,
  );
}

/** For a request that no route takes. */
export function refuseUnrouted(request: FastifyRequest, reply: FastifyReply): Refusal {
  const [url] = request.url.split('?');
  const methods = (['GET', 'HEAD', 'POST'] as const).filter((method) => request.server.findRoute({ method, url }));
  if (methods.length === 0 || methods.some((method) => method === request.method)) {
    const paths = Object.keys(request.server.swagger().paths ?? {});
    const nearest = didYouMean(url, paths) ?? didYouMean(`/v1${url}`, paths);
    return new Refusal('not_found', `There is nothing at ${quote(url)}. ${nearest ?? 'See /docs for the routes.'}`);
  }
  reply.header('allow', methods.join(', '));
  return new Refusal('method_not_allowed', `${quote(url)} does not take ${request.method}. Use ${methods[0]}.`);
}

/** Answers what Node refuses before there is a request. */
export function refuseConnection({ code }: NodeJS.ErrnoException, socket: Socket): void {
  if (socket.writable && code !== 'ECONNRESET') {
    const { status, type, body } = refused(connectionRefusal(code));
    const head = `content-type: ${type}\r\ncontent-length: ${Buffer.byteLength(body)}\r\nconnection: close`;
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${head}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function connectionRefusal(code: string | undefined): Refusal {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    return new Refusal(
      'request_timeout',
      'The request did not arrive in time. Send all of it without pausing, or compress it.',
    );
  }
  if (code === 'HPE_HEADER_OVERFLOW') return new Refusal('headers_too_large', 'The headers are too large. Send fewer.');
  return new Refusal(
    'malformed_body',
    `This is not a whole HTTP/1.1 request (${code}). Check its framing and Content-Length.`,
  );
}
