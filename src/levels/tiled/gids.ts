import type { Budget } from '../../engine/budget.ts';
import { quote } from '../../errors/refusal.ts';
import type { Fields } from '../fields.ts';
import { DECOMPRESSORS } from './decompress.ts';

const BYTES_PER_GID = 4;
const MAX_GID = 0xffff_ffff;

/** The gid of an object; 0 if it shows no tile. */
export function gidOf(object: Fields): number {
  const gid = object.has('gid') ? object.whole('gid', 0) : 0;
  if (gid > MAX_GID) throw object.fault('"gid" is not a tile id. Save the file again from Tiled.');
  return gid;
}

/** The `count` gids of a block, row by row. A block is a chunk of the layer, or the layer itself. */
export function gidsOf(block: Fields, layer: Fields, count: number, budget: Budget): Uint32Array {
  budget.charge(count);
  const { data } = block.raw;
  if (typeof data !== 'string') return fromList(block.list('data'), block, count);
  const encoding = layer.text('encoding', 'csv');
  if (encoding === 'csv') return fromCsv(data, block, count, budget);
  if (encoding === 'base64') return fromBytes(unpack(data, block, layer, count), block, count);
  throw layer.fault(`The encoding ${quote(encoding)} is unknown. Save it as CSV or base64.`);
}

function requireCount(found: number, block: Fields, count: number): void {
  if (found === count) return;
  throw block.fault(`Its width and height make ${count} cells, but its data has ${found}. Save it again from Tiled.`);
}

function checked(gid: unknown, cell: number, block: Fields): number {
  if (typeof gid === 'number' && Number.isInteger(gid) && gid >= 0 && gid <= MAX_GID) return gid;
  throw block.fault(`Cell ${cell} is not a tile id. Make it a whole number, 0 for no tile.`);
}

function fromList(list: readonly unknown[], block: Fields, count: number): Uint32Array {
  requireCount(list.length, block, count);
  return Uint32Array.from(list, (gid, cell) => checked(gid, cell, block));
}

function fromCsv(text: string, block: Fields, count: number, budget: Budget): Uint32Array {
  const gids = new Uint32Array(count);
  const trimmed = text.trim();
  let cell = 0;
  for (let start = 0; start < trimmed.length; cell++) {
    const comma = trimmed.indexOf(',', start);
    const end = comma < 0 ? trimmed.length : comma;
    const digits = trimmed.slice(start, end).trim();
    budget.charge(4);
    if (cell < count) gids[cell] = checked(digits === '' ? undefined : Number(digits), cell, block);
    start = end + 1;
  }
  requireCount(cell, block, count);
  return gids;
}

function unpack(text: string, block: Fields, layer: Fields, count: number): Uint8Array {
  // Node would skip what is not base64.
  if (/[^\sA-Za-z0-9+/=]/.test(text)) throw block.fault('Its data is not base64. Save it again from Tiled.');
  const bytes = Buffer.from(text, 'base64');
  const compression = layer.text('compression', '');
  if (compression === '') return bytes;
  const decompress = DECOMPRESSORS.get(compression);
  if (!decompress)
    throw layer.fault(`The compression ${quote(compression)} is unknown. Save it with zlib, gzip, zstd or none.`);
  try {
    return decompress(bytes, BYTES_PER_GID * count);
  } catch {
    throw block.fault(
      `Its ${compression} data is corrupt, or holds more than the ${count} cells of its width and height. Save it again from Tiled.`,
    );
  }
}

function fromBytes(bytes: Uint8Array, block: Fields, count: number): Uint32Array {
  requireCount(bytes.length / BYTES_PER_GID, block, count);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const gids = new Uint32Array(count);
  for (let cell = 0; cell < count; cell++) gids[cell] = view.getUint32(BYTES_PER_GID * cell, true);
  return gids;
}
