import { quote } from '../../errors/refusal.ts';
import type { Fields } from '../fields.ts';
import type { LayerBuilder, Part } from '../layer-builder.ts';
import { type Decision, decideObject, type Properties, type Selection } from '../selection.ts';
import type { TiledMap } from './context.ts';
import { gidOf } from './gids.ts';
import { classOf, propertiesOf } from './properties.ts';
import { boxesOf } from './shape-boxes.ts';
import { movedBy, shapeOf } from './shapes.ts';
import { type Instance, withTemplate } from './templates.ts';
import { shapesOfTileObject } from './tile-placement.ts';
import { ID_BITS, type Tile, Tilesets } from './tilesets.ts';

export function readObjectLayer(builder: LayerBuilder, map: TiledMap): void {
  const { fields, selection } = builder.layer;
  if (selection.isEmpty) builder.counts.add([selection], fields.list('objects', []).length);
  else for (const instance of fields.children('objects', 'object', 'id')) readObject(instance, builder, map);
}

function readObject(instance: Fields, builder: LayerBuilder, map: TiledMap): void {
  const { layer, budget } = builder;
  budget.charge(100);
  const { object, template } = withTemplate(instance, map.path, map.documents);
  const gid = gidOf(object);
  // An instance's own gid is one of the map's tilesets, and its template's gid one of the template's.
  const tilesets = template && gidOf(instance) === 0 ? tilesetsOf(template, map) : map.tilesets;
  const tile = gid & ID_BITS ? tilesets.tileOf(gid, object) : undefined;

  const className = classOf(object) || (tile?.class ?? '');
  const own = propertiesOf(object);
  const inherited = map.classes.traitsOf({ class: className, properties: tile?.properties ?? {} }, 'object').properties;
  const hasShapes = tile !== undefined && tile.shapes.length > 0;
  const whole = layer.selection
    .part({ names: [], properties: inherited, hasShapes })
    .part({ names: [className], properties: own });
  const decisions = hasShapes ? decideShapes(tile, whole, own, map) : [decideObject(whole)];
  builder.counts.add(decisions, 1);
  if (!decisions.some(({ kind }) => kind)) return;

  // Maps from before Tiled 0.11 have no ids.
  const id = instance.has('id') ? instance.whole('id', 0) : undefined;
  const name = object.text('name', '');
  const parts = (tile ? shapesOfTileObject(object, tile, gid) : [shapeOf(object)]).flatMap((shape, index): Part[] => {
    const { kind } = decisions[index];
    if (!kind) return [];
    const { boxes, caveat } = boxesOf(movedBy(shape, layer.offset), budget);
    if (caveat) {
      const called = [id, name && quote(name)].filter((part) => part !== undefined && part !== '');
      const subject = hasShapes ? 'A collision shape of object' : 'Object';
      builder.warn([subject, ...called, 'in', quote(layer.path), caveat].join(' '));
    }
    return boxes.map((box) => ({ kind, box }));
  });
  builder.addObject(id, parts, { name, class: className, properties: { ...inherited, ...own } });
}

/** For each collision shape of an object's tile. What the author has set on this one object outranks them all. */
function decideShapes(tile: Tile, whole: Selection, own: Properties, map: TiledMap): Decision[] {
  const selections = tile.shapes.map((shape) => {
    const isPlain = shape.class === '' && Object.keys(shape.properties).length === 0;
    return isPlain ? whole : whole.part(map.classes.traitsOf(shape, 'object')).part({ names: [], properties: own });
  });
  return selections.some(({ kind }) => kind) ? selections : selections.map(decideObject);
}

function tilesetsOf({ path, fields }: Required<Instance>['template'], map: TiledMap): Tilesets {
  const tilesets =
    map.templateTilesets.get(path) ??
    new Tilesets(fields.has('tileset') ? [fields.child('tileset')] : [], path, map.documents);
  map.templateTilesets.set(path, tilesets);
  return tilesets;
}
