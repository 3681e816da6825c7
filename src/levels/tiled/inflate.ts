import { unzipSync } from 'node:zlib';
import { decompress } from 'fzstd';

export type Inflated = Uint8Array | 'too large' | 'corrupt';

/** Unpacks tile data in zlib or gzip form, to no more than `length` bytes. */
export function inflate(bytes: Uint8Array, length: number): Inflated {
  try {
    return unzipSync(bytes, { maxOutputLength: Math.max(1, length) });
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? 'too large' : 'corrupt';
  }
}

/** Four of these make a tile id that no map has. */
const UNWRITTEN = 0xa5;

/**
 * Unpacks tile data of exactly `length` bytes. Left to itself, fzstd allocates whatever the data asks for. Given a buffer
 * it does not say how much it wrote, so the last tile and one more are marked beforehand.
 */
export function inflateZstd(bytes: Uint8Array, length: number): Inflated {
  const buffer = new Uint8Array(length + 4).fill(UNWRITTEN, Math.max(0, length - 4));
  const isUnwritten = (start: number): boolean => buffer.subarray(start, start + 4).every((byte) => byte === UNWRITTEN);
  let isWhole = false;
  try {
    isWhole = decompress(bytes, buffer) === buffer && (length === 0 || !isUnwritten(length - 4));
  } catch {
    // It throws for corrupt data, and for some that overflows the buffer.
  }
  if (!isUnwritten(length)) return 'too large';
  return isWhole ? buffer.subarray(0, length) : 'corrupt';
}
