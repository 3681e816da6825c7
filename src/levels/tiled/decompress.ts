import { unzipSync } from 'node:zlib';
import { isLoaded, decompress as unzstd } from '@foxglove/wasm-zstd';

// Node has zstd of its own only from 22.15 on.
await isLoaded;

/** Throws for corrupt data, and for data that holds more than `maxLength` bytes. */
type Decompress = (bytes: Uint8Array, maxLength: number) => Uint8Array;

const unzip: Decompress = (bytes, maxLength) => unzipSync(bytes, { maxOutputLength: Math.max(1, maxLength) });

/** By their names in Tiled. */
export const DECOMPRESSORS: ReadonlyMap<string, Decompress> = new Map([
  ['zlib', unzip],
  ['gzip', unzip],
  ['zstd', unzstd],
]);
