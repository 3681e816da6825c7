import { Fields } from '../fields.ts';
import { type Documents, resolvePath } from '../files.ts';
import { gidOf } from './gids.ts';
import { classOf, propertiesOf } from './properties.ts';
import { SHAPE_MARKERS } from './shapes.ts';

export interface Instance {
  /** With all that it has from its template. */
  readonly object: Fields;
  readonly template?: { readonly path: string; readonly fields: Fields };
}

/** An object's own values win over its template's. `from` is the path of the map or tileset that it stands in. */
export function withTemplate(instance: Fields, from: string, documents: Documents): Instance {
  if (!instance.has('template')) return { object: instance };
  const path = resolvePath(from, instance.text('template'));
  const fields = documents.open(path, 'template', instance);
  if (!fields.has('object')) throw instance.fault(`${fields.place} is no template. Refer to one.`);
  const base = fields.child('object');
  const hasOwnShape = SHAPE_MARKERS.some((marker) => instance.raw[marker]);
  const inherited = Object.entries(base.raw).filter(
    ([name]) => !(hasOwnShape && SHAPE_MARKERS.some((marker) => marker === name)),
  );
  const properties = { ...propertiesOf(base), ...propertiesOf(instance) };
  documents.budget.charge(20 * (inherited.length + Object.keys(properties).length));
  // As in Tiled, an empty name, class or size is none of the instance's own.
  const { width, height } = (instance.number('width', 0) > 0 && instance.number('height', 0) > 0 ? instance : base).raw;
  const merged = {
    ...Object.fromEntries(inherited),
    ...instance.raw,
    name: instance.text('name', '') || base.text('name', ''),
    class: classOf(instance) || classOf(base),
    gid: gidOf(instance) || gidOf(base),
    width,
    height,
    properties,
  };
  return { object: new Fields(merged, instance.place), template: { path, fields } };
}
