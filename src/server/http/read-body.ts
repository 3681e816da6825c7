import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Limits } from '../../../schemas/limits.ts';
import { pastLimit, type Refusal } from '../../errors/refusal.ts';
import { SMALL } from '../jobs/sizes.ts';
import { overloaded } from '../refusals.ts';
import type { ByteReservation } from './in-flight.ts';

/**
 * A body moves up through buffers of these sizes, and then into one of its whole length. So no copy is long enough to
 * stall other requests, and merely announcing a large body takes no memory. Pages count only once they are written.
 */
const STAGES = [SMALL.bytes, 8 * SMALL.bytes];
const NOTHING = Buffer.alloc(0);

interface Upload {
  readonly request: IncomingMessage;
  refuse(refusal: Refusal): void;
}

/** The body that is being read from each connection. */
const uploads = new WeakMap<Socket, Upload | undefined>();
const cutOff = new WeakSet<IncomingMessage>();

/** Refuses the request whose body this connection is sending, and tells whether there was one. */
export function cutOffUpload(socket: Socket, refusal: Refusal): boolean {
  const upload = uploads.get(socket);
  if (!upload || upload.request.complete) return false;
  cutOff.add(upload.request);
  upload.refuse(refusal);
  return true;
}

/** Whether the rest of a request's body will never come. */
export const isCutOff = (request: IncomingMessage): boolean => cutOff.has(request);

/** `done` is not called if the caller hangs up first. */
export function readBody(
  response: ServerResponse,
  limits: Limits,
  reservation: ByteReservation,
  done: (body: Buffer | Refusal) => void,
): void {
  const { req: request } = response;
  const { headers, socket } = request;
  const announced = Number(headers['content-length'] ?? limits.bodyBytes);
  if (announced > limits.bodyBytes) {
    done(pastLimit('bodyBytes', limits));
    return;
  }
  // Only now, so that a caller who asks first is spared an upload that would be refused.
  if (headers.expect !== undefined && request.httpVersion === '1.1') response.writeContinue();
  let buffer: Buffer = NOTHING;
  let length = 0;

  const append = (chunk: Buffer): void => {
    const needed = length + chunk.length;
    if (length === 0 && needed <= SMALL.bytes) {
      buffer = chunk;
    } else {
      if (needed > buffer.length) {
        const larger = Buffer.allocUnsafeSlow(Math.min(announced, STAGES.find((size) => size >= needed) ?? announced));
        buffer.copy(larger, 0, 0, length);
        buffer = larger;
      }
      chunk.copy(buffer, length);
    }
    length = needed;
  };
  // On a pipelined connection the next upload may have begun already.
  const forget = (): unknown => uploads.get(socket)?.request === request && uploads.set(socket, undefined);
  const refuse = (refusal: Refusal): void => {
    request.off('data', onData).off('end', onEnd);
    forget();
    buffer = NOTHING;
    reservation.resize(0);
    done(refusal);
  };
  const onData = (chunk: Buffer): void => {
    const needed = length + chunk.length;
    if (needed > limits.bodyBytes) refuse(pastLimit('bodyBytes', limits));
    else if (needed <= SMALL.bytes || reservation.resize(needed)) append(chunk);
    else refuse(overloaded('Too many large bodies are in flight.'));
  };
  const onEnd = (): void => {
    forget();
    done(length === buffer.length ? buffer : buffer.subarray(0, length));
  };
  uploads.set(socket, { request, refuse });
  request.on('data', onData).on('end', onEnd);
}
