import { quote } from '../../errors/refusal.ts';
import type { Fields } from '../fields.ts';
import type { Layer } from '../level-builder.ts';
import { kindOfObject } from '../selection.ts';
import type { TiledMap } from './context.ts';
import { HIGHEST_GID } from './gids.ts';
import { classOf, propertiesOf } from './properties.ts';
import { boxesOf } from './shape-boxes.ts';
import { movedBy, shapeOf } from './shapes.ts';
import { type Instance, withTemplate } from './templates.ts';
import { shapesOfTileObject } from './tile-placement.ts';
import { ID_BITS, Tilesets } from './tilesets.ts';

export function addObjectLayer(layer: Layer, map: TiledMap): void {
  map.builder.noteLayer(layer.path);
  for (const instance of layer.fields.children('objects', 'object', 'id')) addObject(instance, layer, map);
}

function addObject(instance: Fields, layer: Layer, map: TiledMap): void {
  const { builder } = map;
  builder.budget.charge(100);
  const { object, template } = withTemplate(instance, map.path, map.documents);
  const gid = object.whole('gid', 0, 0);
  if (gid > HIGHEST_GID) throw object.fault('"gid" is not a tile id. Save the file again from Tiled.');
  // An instance's own gid is one of the map's tilesets, and its template's gid one of the template's.
  const tilesets = template && !instance.has('gid') ? tilesetsOf(template, map) : map.tilesets;
  const tile = gid & ID_BITS ? tilesets.tileOf(gid, object) : undefined;

  const own = propertiesOf(object);
  const data = {
    layer: layer.path,
    name: object.text('name', ''),
    class: classOf(object) || (tile?.class ?? ''),
    properties: tile ? { ...tile.properties, ...own } : own,
  };
  const hasShapes = tile !== undefined && tile.shapes.length > 0;
  const outer = tile ? layer.selection.part({ names: [], properties: tile.properties, hasShapes }) : layer.selection;
  const kind = kindOfObject(outer.part({ names: [data.class], properties: own }));
  if (!kind) return;

  // Maps from before Tiled 0.11 have no ids.
  const id = instance.has('id') ? instance.whole('id', 0) : undefined;
  const boxes = (tile ? shapesOfTileObject(object, tile, gid) : [shapeOf(object)]).flatMap((shape) => {
    const { boxes, caveat } = boxesOf(movedBy(shape, layer.offset), builder.budget);
    if (caveat) {
      const called = [id, data.name && quote(data.name)].filter((part) => part !== undefined && part !== '');
      const subject = hasShapes ? 'A collision shape of object' : 'Object';
      builder.warn([subject, ...called, 'in', quote(layer.path), caveat].join(' '));
    }
    return boxes;
  });
  builder.addObject(id, boxes, kind, data);
}

function tilesetsOf({ path, fields }: Required<Instance>['template'], map: TiledMap): Tilesets {
  const tilesets =
    map.templateTilesets.get(path) ??
    new Tilesets(fields.has('tileset') ? [fields.child('tileset')] : [], path, map.documents);
  map.templateTilesets.set(path, tilesets);
  return tilesets;
}
