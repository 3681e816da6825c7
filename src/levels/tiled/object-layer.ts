import { quote } from '../../engine/refusal.ts';
import { Fields } from '../fields.ts';
import { resolvePath } from '../files.ts';
import { SENSOR, SOLID, saysSolid } from '../layer-types.ts';
import type { Layer, TiledMap } from './context.ts';
import { HIGHEST_GID } from './gids.ts';
import { classOf, propertiesOf } from './properties.ts';
import { movedBy, SHAPE_MARKERS, shapeOf } from './shapes.ts';
import { frameOfTileObject } from './tile-placement.ts';
import { ID_BITS, Tilesets } from './tilesets.ts';

export function addObjectLayer(layer: Layer, map: TiledMap): void {
  for (const instance of layer.fields.children('objects', 'object', 'id')) {
    const { object, tilesets } = withTemplate(instance, map);
    const gid = object.whole('gid', 0, 0);
    if (gid > HIGHEST_GID) throw object.fault('"gid" is not a tile id. Save the file again from Tiled.');
    const tile = gid & ID_BITS ? tilesets.tileOf(gid, object) : undefined;
    const { box, really } = shapeOf(object, tile && frameOfTileObject(object, tile));
    const properties = { ...tile?.properties, ...propertiesOf(object) };
    const looksSolid = saysSolid(properties) || (tile !== undefined && tile.shapes.length > 0);
    // Maps from before Tiled 0.11 have no ids.
    const id = instance.has('id') ? instance.whole('id', 0) : undefined;
    const data = {
      layer: layer.path,
      name: object.text('name', ''),
      class: classOf(object) || (tile?.class ?? ''),
      properties,
    };
    map.builder.addObject(id, movedBy(box, layer.offset), layer.type ?? (looksSolid ? SOLID : SENSOR), data);
    if (really) {
      const called = [id, data.name && quote(data.name)].filter((part) => part !== undefined && part !== '');
      map.builder.warnOfBox(['Object', ...called, 'in', quote(layer.path)].join(' '), really);
    }
  }
}

/** An instance's own values win. Its gid is one of the map's tilesets, and its template's gid one of the template's. */
function withTemplate(instance: Fields, map: TiledMap): { object: Fields; tilesets: Tilesets } {
  if (!instance.has('template')) return { object: instance, tilesets: map.tilesets };
  const path = resolvePath(map.path, instance.text('template'));
  const template = map.documents.open(path, 'template', instance);
  if (!template.has('object')) throw instance.fault(`${template.place} is no template. Refer to one.`);
  const base = template.child('object');
  const hasOwnShape = SHAPE_MARKERS.some((marker) => instance.raw[marker]);
  const inherited = Object.entries(base.raw).filter(
    ([name]) => !(hasOwnShape && SHAPE_MARKERS.some((marker) => marker === name)),
  );
  const properties = { ...propertiesOf(base), ...propertiesOf(instance) };
  const object = new Fields({ ...Object.fromEntries(inherited), ...instance.raw, properties }, instance.place);
  if (instance.has('gid')) return { object, tilesets: map.tilesets };

  const tilesets =
    map.templateTilesets.get(path) ??
    new Tilesets(template.has('tileset') ? [template.child('tileset')] : [], path, map.documents);
  map.templateTilesets.set(path, tilesets);
  return { object, tilesets };
}
