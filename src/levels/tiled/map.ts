import type { ImportedLevel } from '../../../schemas/levels.ts';
import { quote } from '../../errors/refusal.ts';
import type { Fields } from '../fields.ts';
import { withoutExtension } from '../files.ts';
import { type Import, type Layer, LevelBuilder } from '../level-builder.ts';
import type { TiledMap } from './context.ts';
import { addObjectLayer } from './object-layer.ts';
import { propertiesOf } from './properties.ts';
import { offsetOf } from './shapes.ts';
import { addTileLayer } from './tile-layer.ts';
import { Tilesets } from './tilesets.ts';

export const isTiledMap = ({ type, layers, orientation }: Fields['raw']): boolean =>
  type === 'map' || (type === undefined && layers !== undefined && orientation !== undefined);

export function importMap(fields: Fields, source: Import): ImportedLevel {
  const { path, documents, selection } = source;
  const orientation = fields.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    throw fields.fault(
      `The map is ${quote(orientation)}, so its cells are not upright rects. Only orthogonal maps can be imported.`,
    );
  }
  const map: TiledMap = {
    fields,
    path,
    isInfinite: fields.raw.infinite === true || fields.raw.infinite === '1',
    documents,
    tilesets: new Tilesets(fields.children('tilesets', 'tileset'), path, documents),
    templateTilesets: new Map(),
    builder: new LevelBuilder(source),
  };
  addLayersOf({ fields, path: '', offset: { x: 0, y: 0 }, selection }, map);
  return map.builder.finish(withoutExtension(path), sizeOf(map));
}

function sizeOf({ fields, isInfinite }: TiledMap): Pick<ImportedLevel, 'width' | 'height'> {
  if (isInfinite || !['width', 'height', 'tilewidth', 'tileheight'].every((name) => fields.has(name))) return {};
  const pixels = (side: string): number => fields.whole(side, 0) * fields.whole(`tile${side}`, 0);
  return { width: pixels('width'), height: pixels('height') };
}

function addLayersOf(group: Layer, map: TiledMap): void {
  for (const fields of group.fields.children('layers', 'layer')) {
    const name = fields.text('name', '');
    const path = group.fields === map.fields ? name : `${group.path}/${name}`;
    map.builder.budget.charge(100 + path.length);
    const { x, y } = offsetOf(fields);
    const layer = {
      fields,
      path,
      offset: { x: group.offset.x + x, y: group.offset.y + y },
      // A layer's `type` says what kind of layer it is, so its class is always in `class`.
      selection: group.selection.layer(path, name, {
        names: [fields.text('class', '')],
        properties: propertiesOf(fields),
      }),
    };

    const type = fields.text('type');
    if (type === 'group') addLayersOf(layer, map);
    else if (layer.selection.isEmpty || type === 'imagelayer') continue;
    else if (type === 'tilelayer') addTileLayer(layer, map);
    else if (type === 'objectgroup') addObjectLayer(layer, map);
    else throw fields.fault(`A layer of type ${quote(type)} is unknown. Save the file again from Tiled.`);
  }
}
