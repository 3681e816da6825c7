import type { ImportedLevel } from '../../../schemas/levels.ts';
import { quote } from '../../engine/refusal.ts';
import type { Fields } from '../fields.ts';
import { withoutExtension } from '../files.ts';
import type { LayerTypes } from '../layer-types.ts';
import type { Import } from '../level-builder.ts';
import { LevelBuilder } from '../level-builder.ts';
import type { Layer, TiledMap } from './context.ts';
import { addObjectLayer } from './object-layer.ts';
import { propertiesOf } from './properties.ts';
import { offsetOf } from './shapes.ts';
import { addTileLayer } from './tile-layer.ts';
import { Tilesets } from './tilesets.ts';

export const isTiledMap = ({ type, layers, orientation }: Fields['raw']): boolean =>
  type === 'map' || (type === undefined && layers !== undefined && orientation !== undefined);

export function importMap(fields: Fields, { path, documents, types, budget }: Import): ImportedLevel {
  const orientation = fields.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    throw fields.fault(
      `The map is ${quote(orientation)}, so its cells are not upright rects. Only orthogonal maps can be imported.`,
    );
  }
  const map: TiledMap = {
    fields,
    path,
    documents,
    tilesets: new Tilesets(fields.children('tilesets', 'tileset'), path, documents),
    templateTilesets: new Map(),
    builder: new LevelBuilder(path, budget),
  };
  addLayersOf({ fields, path: '', offset: { x: 0, y: 0 }, type: undefined }, map, types, true);
  return map.builder.finish(withoutExtension(path));
}

function addLayersOf(group: Layer, map: TiledMap, types: LayerTypes, isRoot: boolean): void {
  for (const fields of group.fields.children('layers', 'layer')) {
    map.builder.budget.charge(100);
    const name = fields.text('name', '');
    const path = isRoot ? name : `${group.path}/${name}`;
    const { x, y } = offsetOf(fields);
    const own = types.listed(path, name) ?? types.guessed(name, propertiesOf(fields));
    const layer = {
      fields,
      path,
      offset: { x: group.offset.x + x, y: group.offset.y + y },
      type: own ?? group.type ?? types.rest,
    };

    const kind = fields.text('type');
    if (kind === 'group') addLayersOf(layer, map, types, false);
    else if (layer.type === undefined && !types.areGuessed) continue;
    else if (kind === 'tilelayer') addTileLayer(layer, map);
    else if (kind === 'objectgroup') addObjectLayer(layer, map);
    else if (kind !== 'imagelayer')
      throw fields.fault(`A layer of type ${quote(kind)} is unknown. Save the file again from Tiled.`);
  }
}
