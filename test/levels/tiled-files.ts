// Small Tiled files, with tiles of 10 by 10.
export const [H, V, D] = [0x80000000, 0x40000000, 0x20000000];

export const tileset = (inner = '', attributes = '', size = 'tilewidth="10" tileheight="10"') =>
  `<tileset firstgid="1" name="set" ${size} ${attributes}>${inner}</tileset>`;
export const map = (inner, tilesets = tileset(), attributes = '') =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" tilewidth="10" tileheight="10" ${attributes}>${tilesets}${inner}</map>`;
export const tmx = (...parts) => ({ 'a.tmx': map(...parts) });
export const tmj = (...layers) => ({ 'a.tmj': { type: 'map', layers } });
export const layer = (data, width = 1, height = 1, name = 'Walls') =>
  `<layer name="${name}" width="${width}" height="${height}">${data}</layer>`;
export const csv = (...gids) => `<data encoding="csv">\n${gids.join(',\n')}\n</data>`;
export const objects = (inner, name = 'Things') => `<objectgroup name="${name}">${inner}</objectgroup>`;
export const shaped = '<tile id="0"><objectgroup><object x="1" y="2" width="3" height="4"/></objectgroup></tile>';
export const tileWith = (shapes, id = 0) => `<tile id="${id}"><objectgroup>${shapes}</objectgroup></tile>`;
export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(
      ([name, value]) =>
        `<property name="${name}" type="${typeof value === 'boolean' ? 'bool' : 'string'}" value="${value}"/>`,
    )
    .join('')}</properties>`;

export const GIDS = [1, 0, H + 1, 0, 1, 1];
export const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
export const base64 = (bytes, compression = '') =>
  `<data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data>`;
/** BYTES, as `zstd --check` writes them from a pipe: with a checksum, and without their length. */
export const ZSTD_WITH_CHECKSUM = Buffer.from(
  '28b52ffd0458c10000010000000000000001000080000000000100000001000000b0be788e',
  'hex',
);
/** A thousand blocks that each repeat a byte 128 Ki times. */
export const ZSTD_BOMB = Buffer.from(`28b52ffd0068${'02001000'.repeat(999)}03001000`, 'hex');
