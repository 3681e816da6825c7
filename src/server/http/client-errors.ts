import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { refused } from '../../api/exchange.ts';
import type { Refusal } from '../../errors/refusal.ts';
import { type Metrics, UNMATCHED } from '../metrics.ts';
import { headersTooLarge, malformedHttp, uploadTimedOut } from '../refusals.ts';
import type { Settings } from '../settings.ts';
import { cutOffUpload } from './read-body.ts';
import { newRequestId, REQUEST_ID } from './request-id.ts';

function refusalFor(code: string | undefined): Refusal {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return uploadTimedOut();
  return code === 'HPE_HEADER_OVERFLOW' ? headersTooLarge() : malformedHttp(code);
}

/**
 * Answers what Node's HTTP parser refuses. If that is a body, the answer goes the way of any other error. If it is the
 * headers, there is no request yet, and so no route and no origin.
 */
export function answerClientError(
  { code }: NodeJS.ErrnoException,
  socket: Socket,
  metrics: Metrics,
  { corsOrigins, uploadTimeout }: Settings,
): void {
  if (socket.writable && code !== 'ECONNRESET') {
    const refusal = refusalFor(code);
    if (cutOffUpload(socket, refusal)) return void socket.setTimeout(uploadTimeout);
    const { status, type, body } = refused(refusal);
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      `content-type: ${type}`,
      `content-length: ${Buffer.byteLength(body)}`,
      `${REQUEST_ID}: ${newRequestId()}`,
      ...(corsOrigins.includes('*') ? ['access-control-allow-origin: *'] : []),
      'connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
    metrics.count(UNMATCHED, status, refusal);
  }
  socket.destroy();
}
