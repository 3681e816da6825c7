// Not @fastify/compress: if a binary answer starts like zlib data, it sends it as it is, under a header that says gzip.
import { pipeline, Readable } from 'node:stream';
import { constants, createBrotliCompress, createDeflate, createGzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { preferredEncoding } from './negotiate.ts';

const MIN_BYTES = 1024;

const COMPRESSORS = {
  gzip: createGzip,
  // The default quality is meant for files that are compressed once, and is far too slow.
  br: () => createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  deflate: createDeflate,
};

/** Compresses successful answers for callers that accept it. */
export function compressAnswers(app: FastifyInstance): void {
  app.addHook<string | Uint8Array | Readable | undefined>('onSend', (request, reply, payload = '', done) => {
    const isFile = payload instanceof Readable;
    const length = isFile ? Number(reply.getHeader('content-length')) : Buffer.byteLength(payload ?? '');
    if (reply.statusCode !== 200 || request.method === 'HEAD' || length < MIN_BYTES) return done();
    reply.header('vary', [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', '));
    const encoding = preferredEncoding(request.headers['accept-encoding']);
    if (!encoding) return done();
    reply.header('content-encoding', encoding).removeHeader('content-length');
    const compressor = COMPRESSORS[encoding]();
    // Fastify learns of an error from the compressor itself.
    done(null, isFile ? pipeline(payload, compressor, () => undefined) : compressor.end(payload));
  });
}
