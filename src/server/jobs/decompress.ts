import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync, type ZlibOptions } from 'node:zlib';
import { Refusal } from '../../errors/refusal.ts';

/** Some clients send deflate without the zlib header, which names method 8 and is a multiple of 31. */
function inflateEither(bytes: Uint8Array, options: ZlibOptions): Buffer {
  const hasZlibHeader = (bytes[0] & 0x0f) === 8 && ((bytes[0] << 8) | bytes[1]) % 31 === 0;
  return (hasZlibHeader ? inflateSync : inflateRawSync)(bytes, options);
}

const DECOMPRESSORS = { gzip: gunzipSync, deflate: inflateEither, br: brotliDecompressSync };

export type Encoding = keyof typeof DECOMPRESSORS;

/** Gives undefined as soon as the result would pass `maxOutputLength`. */
export function decompress(bytes: Uint8Array, encoding: Encoding, maxOutputLength: number): Uint8Array | undefined {
  try {
    return DECOMPRESSORS[encoding](bytes, { maxOutputLength });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw new Refusal(
      'malformed_body',
      `The body is not valid ${encoding}. Compress it again, or correct Content-Encoding.`,
    );
  }
}
