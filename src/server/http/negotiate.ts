// What a request's headers say of the forms of its body and its answer.
import Negotiator from 'negotiator';
import { MEDIA_TYPES } from '../../api/exchange.ts';
import type { Encoding } from '../jobs/decompress.ts';
import { unsupportedEncoding } from '../refusals.ts';

const ENCODINGS = new Map<string, Encoding | undefined>([
  ['gzip', 'gzip'],
  ['x-gzip', 'gzip'],
  ['deflate', 'deflate'],
  ['br', 'br'],
  ['identity', undefined],
  ['', undefined],
]);

export function encodingOf(contentEncoding = ''): Encoding | undefined {
  const name = contentEncoding.toLowerCase();
  if (ENCODINGS.has(name)) return ENCODINGS.get(name);
  throw unsupportedEncoding(name);
}

/** What an Accept-Encoding header ranks highest, unless that is no compression. */
export function preferredEncoding(acceptEncoding = ''): Encoding | undefined {
  const negotiator = new Negotiator({ headers: { 'accept-encoding': acceptEncoding } });
  return ENCODINGS.get(negotiator.encoding(['gzip', 'br', 'deflate', 'identity']) ?? '');
}

const IS_BINARY = /^application\/octet-stream\s*(;|$)/i;

export const isBinaryType = (contentType = ''): boolean => IS_BINARY.test(contentType);

const picksBinary = (accept: string): boolean =>
  new Negotiator({ headers: { accept } }).mediaType([MEDIA_TYPES.json, MEDIA_TYPES.binary]) === MEDIA_TYPES.binary;

/**
 * Whether an Accept header ranks binary above JSON. Negotiator breaks a tie by the header's order, which in generated clients
 * means nothing; so binary has to win in both orders.
 */
export function prefersBinary(accept = ''): boolean {
  return picksBinary(accept) && picksBinary(accept.split(',').reverse().join());
}
