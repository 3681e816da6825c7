// The refusals that come from the service and not from an operation. The OpenAPI document shows these same ones.
import { quote, Refusal } from '../errors/refusal.ts';

export const SUPPORTED_ENCODINGS = 'gzip, deflate, br';

export const overloaded = (why: string): Refusal => new Refusal('overloaded', `${why} Try again in a moment.`);

export const queueIsFull = (): Refusal => overloaded('Too many large requests are waiting.');

export const outOfMemory = (): Refusal =>
  new Refusal(
    'out_of_memory',
    'The request needs more memory than a worker has, so sending it again will not help. Send a smaller one, or raise --worker-memory.',
  );

/** Nobody is there to read it. It only ends the work. */
export const callerHungUp = (): Refusal => new Refusal('request_timeout', 'The caller hung up.');

export const unauthorized = (): Refusal =>
  new Refusal('unauthorized', 'This service needs an API key. Send a valid one as "Authorization: Bearer KEY".');

export const malformedUrl = (code: string): Refusal =>
  new Refusal('invalid_request', `The URL or a header is malformed (${code}). Correct it; write % as %25.`);

export const malformedHttp = (code: string | undefined): Refusal =>
  new Refusal(
    'malformed_body',
    `This is not a whole HTTP/1.1 request (${code}). Check its framing and Content-Length.`,
  );

export const uploadTimedOut = (): Refusal =>
  new Refusal('request_timeout', 'The request did not arrive in time. Send all of it without pausing, or compress it.');

export const headersTooLarge = (): Refusal =>
  new Refusal('headers_too_large', 'The headers are too large. Send fewer.');

export const unsupportedEncoding = (name: string): Refusal =>
  new Refusal(
    'unsupported_encoding',
    `Content-Encoding ${quote(name)} is not supported. Use ${SUPPORTED_ENCODINGS} or none.`,
  );

export const internalError = (requestId: string): Refusal =>
  new Refusal('internal_error', `This is a fault in Hitbox, logged for request ${requestId}. Please report it.`);
