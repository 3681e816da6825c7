import { brotliDecompressSync, gunzipSync, inflateSync } from 'node:zlib';
import { Refusal } from '../../errors/refusal.ts';

const DECOMPRESSORS = { gzip: gunzipSync, deflate: inflateSync, br: brotliDecompressSync };

export type Encoding = keyof typeof DECOMPRESSORS;

/** Gives undefined as soon as the result would pass `maxOutputLength`. */
export function decompress(bytes: Uint8Array, encoding: Encoding, maxOutputLength: number): Uint8Array | undefined {
  try {
    return DECOMPRESSORS[encoding](bytes, { maxOutputLength });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    const format = encoding === 'deflate' ? 'deflate with a zlib header' : encoding;
    const reason = `The body is not valid ${format}. Compress it again, or correct Content-Encoding.`;
    throw new Refusal('malformed_body', reason);
  }
}
