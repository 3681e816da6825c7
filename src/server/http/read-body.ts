import type { IncomingMessage } from 'node:http';
import type { Limits } from '../../../schemas/limits.ts';
import { pastLimit, quote, Refusal } from '../../engine/refusal.ts';
import type { Encoding } from '../../levels/inflate.ts';
import { SMALL_BYTES } from '../jobs/inline.ts';
import { overloaded } from '../jobs/pool.ts';
import type { Share } from './in-flight.ts';

/**
 * A body moves up through buffers of these sizes, and then into one of its whole length. So no copy is long enough to
 * stall other requests, and merely announcing a large body takes no memory. Pages count only once they are written.
 */
const STAGES = [SMALL_BYTES, 8 * SMALL_BYTES];
const NOTHING = Buffer.alloc(0);

const ENCODINGS = new Map<string, Encoding | undefined>([
  ['gzip', 'gzip'],
  ['x-gzip', 'gzip'],
  ['deflate', 'deflate'],
  ['br', 'br'],
  ['identity', undefined],
  ['', undefined],
]);

export function encodingOf({ headers }: IncomingMessage): Encoding | undefined {
  const name = headers['content-encoding']?.toLowerCase() ?? '';
  if (ENCODINGS.has(name)) return ENCODINGS.get(name);
  throw new Refusal(
    'unsupported_encoding',
    `Content-Encoding ${quote(name)} is not supported. Use gzip, deflate, br or none.`,
  );
}

/** `done` is not called if the caller hangs up first. */
export function readBody(
  request: IncomingMessage,
  limits: Limits,
  share: Share,
  done: (body: Buffer | Refusal) => void,
): void {
  const announced = Number(request.headers['content-length'] ?? limits.bodyBytes);
  if (announced > limits.bodyBytes) {
    done(pastLimit('bodyBytes', limits));
    return;
  }
  let buffer: Buffer = NOTHING;
  let length = 0;

  const append = (chunk: Buffer): void => {
    const needed = length + chunk.length;
    if (length === 0 && needed <= SMALL_BYTES) {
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
  const refuse = (refusal: Refusal): void => {
    request.off('data', onData).off('end', onEnd);
    buffer = NOTHING;
    share.resize(0);
    done(refusal);
  };
  const onData = (chunk: Buffer): void => {
    const needed = length + chunk.length;
    if (needed > limits.bodyBytes) refuse(pastLimit('bodyBytes', limits));
    else if (needed <= SMALL_BYTES || share.resize(needed)) append(chunk);
    else refuse(overloaded('Too many large bodies are in flight.'));
  };
  const onEnd = (): void => done(length === buffer.length ? buffer : buffer.subarray(0, length));
  request.on('data', onData).on('end', onEnd);
}
