import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';

export const REQUEST_ID = 'x-request-id';

const REPLICA = randomBytes(4).toString('hex');
const PLAIN_ID = /^[!-~]{1,200}$/;
/** W3C Trace Context: a version, the trace's id, the parent's id and flags. */
const TRACEPARENT = /^[\da-f]{2}-([\da-f]{32})-[\da-f]{16}-[\da-f]{2}/;
const LONGEST_FORWARDED = 200;

let requests = 0;

export const newRequestId = (): string => `${REPLICA}-${++requests}`;

/** The id that the caller or a proxy gave the request, if it is one short word of ASCII, or else a new one. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[REQUEST_ID];
  return typeof given === 'string' && PLAIN_ID.test(given) ? given : newRequestId();
}

/** What ties a line of the log to the logs of the caller and its proxies. `forwardedFor` is their claim, unchecked. */
export function logFieldsOf({ id, ip, headers }: FastifyRequest): Record<string, unknown> {
  return {
    reqId: id,
    traceId: TRACEPARENT.exec(String(headers.traceparent))?.[1],
    ip,
    // The end is what the nearest proxies wrote.
    forwardedFor: headers['x-forwarded-for']?.slice(-LONGEST_FORWARDED),
  };
}
