import type { ImportedLevel } from '../../../schemas/levels.ts';
import { quote } from '../../errors/refusal.ts';
import type { EditorLayer, ImportContext } from '../context.ts';
import type { Fields } from '../fields.ts';
import { withoutExtension } from '../files.ts';
import type { LayerBuilder } from '../layer-builder.ts';
import { type Frame, LevelBuilder } from '../level-builder.ts';
import { Classes } from './classes.ts';
import type { TiledMap } from './context.ts';
import { readObjectLayer } from './object-layer.ts';
import { propertiesOf } from './properties.ts';
import { offsetOf } from './shapes.ts';
import { readTileLayer } from './tile-layer.ts';
import { Tilesets } from './tilesets.ts';

export const isTiledMap = ({ type, layers, orientation }: Fields['raw']): boolean =>
  type === 'map' || (type === undefined && layers !== undefined && orientation !== undefined);

export function importMap(fields: Fields, context: ImportContext): ImportedLevel {
  const { path, documents, selection } = context;
  const orientation = fields.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    throw fields.fault(
      `The map is ${quote(orientation)}, so its cells are not upright rects. Only orthogonal maps can be imported.`,
    );
  }
  const builder = new LevelBuilder(context);
  const map: TiledMap = {
    fields,
    path,
    isInfinite: fields.raw.infinite === true || fields.raw.infinite === '1',
    documents,
    tilesets: new Tilesets(fields.children('tilesets', 'tileset'), path, documents),
    templateTilesets: new Map(),
    classes: new Classes(path, documents, builder.warn),
  };
  const layers = layersIn({ fields, path: '', offset: { x: 0, y: 0 }, selection, isPainted: false }, map);
  builder.addLayers(layers, (layer) => readLayer(layer, map));
  return builder.finish(withoutExtension(path), sizeOf(map));
}

function sizeOf({ fields, isInfinite }: TiledMap): Frame {
  if (isInfinite || !['width', 'height', 'tilewidth', 'tileheight'].every((name) => fields.has(name))) return {};
  const pixels = (side: string): number => fields.whole(side, 0) * fields.whole(`tile${side}`, 0);
  return { width: pixels('width'), height: pixels('height') };
}

/** The layers in a group, and in the groups within it. */
function layersIn(group: EditorLayer, map: TiledMap): EditorLayer[] {
  return group.fields.children('layers', 'layer').flatMap((fields) => {
    const name = fields.text('name', '');
    const path = group.fields === map.fields ? name : `${group.path}/${name}`;
    map.documents.budget.charge(100 + path.length);
    const { x, y } = offsetOf(fields);
    // A layer's `type` says what kind of layer it is, so its class is always in `class`.
    const type = fields.text('type');
    const traits = map.classes.traitsOf({ class: fields.text('class', ''), properties: propertiesOf(fields) }, 'layer');
    const layer = {
      fields,
      path,
      offset: { x: group.offset.x + x, y: group.offset.y + y },
      selection: group.selection.layer(path, name, traits),
      isPainted: type === 'tilelayer',
    };
    return type === 'group' ? layersIn(layer, map) : [layer];
  });
}

function readLayer(builder: LayerBuilder, map: TiledMap): void {
  const { fields, selection } = builder.layer;
  const type = fields.text('type');
  if (type === 'tilelayer') readTileLayer(builder, map);
  else if (type === 'objectgroup') readObjectLayer(builder, map);
  else if (type === 'imagelayer') builder.skipDecoration('an image layer', 0);
  else if (selection.isEmpty) builder.counts.add([selection], 0);
  else throw fields.fault(`A layer of type ${quote(type)} is unknown. Save the file again from Tiled.`);
}
