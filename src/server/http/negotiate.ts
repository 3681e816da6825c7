import Negotiator from 'negotiator';
import { MEDIA_TYPES } from '../../api/exchange.ts';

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
