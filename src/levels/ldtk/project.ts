import type { ImportedLevel } from '../../../schemas/levels.ts';
import type { Fields } from '../fields.ts';
import { resolvePath, withoutExtension } from '../files.ts';
import { type Import, LevelBuilder } from '../level-builder.ts';
import { addLayer, type ValueNames } from './layers.ts';

export const isLdtkProject = ({ defs, levels, worlds }: Fields['raw']): boolean =>
  defs !== undefined && (levels ?? worlds) !== undefined;

export function importProject(project: Fields, { path, documents, types, budget }: Import): ImportedLevel[] {
  const valueNames = readDefinitions(project.child('defs'), { types, budget });
  const entries = [project, ...project.children('worlds', 'world', 'identifier')].flatMap((world) =>
    world.children('levels', 'level', 'identifier').map((level) => ({ world, level, name: level.text('identifier') })),
  );
  const uses = new Map<string, number>();
  for (const { name } of entries) uses.set(name, (uses.get(name) ?? 0) + 1);

  return entries.map(({ world, level, name }) => {
    const whole = level.has('layerInstances')
      ? level
      : documents.open(resolvePath(path, level.text('externalRelPath')), 'level file', level);
    if (!whole.has('layerInstances')) throw whole.fault('This is no LDtk level. Save the project again from LDtk.');
    const builder = new LevelBuilder(path, budget);
    for (const layer of whole.children('layerInstances', 'layer', '__identifier'))
      addLayer(layer, valueNames, types, builder);
    // A level's name is unique only in its world.
    const place = uses.get(name) === 1 ? name : `${world.text('identifier', 'World')}/${name}`;
    return builder.finish(`${withoutExtension(path)}/${place}`);
  });
}

/** Also makes known every key that the project defines: one may be listed though no level uses it yet. */
function readDefinitions(definitions: Fields, { types, budget }: Pick<Import, 'types' | 'budget'>): ValueNames {
  const entities = definitions.children('entities', 'entity', 'identifier').map((entity) => entity.text('identifier'));
  const valueNames: ValueNames = new Map();
  for (const layer of definitions.children('layers', 'layer', 'identifier')) {
    const name = layer.text('identifier');
    const values = new Map(
      layer
        .children('intGridValues', 'value', 'value')
        .map((entry) => [entry.whole('value', 0), entry.text('identifier', '')]),
    );
    valueNames.set(name, values);
    types.listed(name);
    for (const part of layer.text('__type', '') === 'Entities' ? entities : [...values].flat()) {
      budget.charge(50);
      if (part !== '') types.listed(`${name}/${part}`);
    }
  }
  return valueNames;
}
