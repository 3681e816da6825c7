import type { ImportedLevel } from '../../../schemas/levels.ts';
import { quote } from '../../errors/refusal.ts';
import { type Fields, MissingField } from '../fields.ts';
import { resolvePath, withoutExtension } from '../files.ts';
import { type Import, LevelBuilder } from '../level-builder.ts';
import { readDefinitions } from './definitions.ts';
import { addLayer } from './layers.ts';

export const isLdtkProject = ({ defs, levels, worlds }: Fields['raw']): boolean =>
  defs !== undefined && (levels ?? worlds) !== undefined;

export function importProject(project: Fields, source: Import): ImportedLevel[] {
  try {
    return importLevelsOf(project, source);
  } catch (error) {
    // Many projects from before 1.0 have all that is needed, so the version is blamed only once a field is missed.
    const version = project.raw.jsonVersion;
    const isOld = typeof version === 'number' || (typeof version === 'string' && version.startsWith('0.'));
    if (!(error instanceof MissingField && isOld)) throw error;
    throw project.fault(
      `Its format, version ${quote(version)}, is too old. Open the project in LDtk 1.0 or later, and save it again.`,
    );
  }
}

function importLevelsOf(project: Fields, source: Import): ImportedLevel[] {
  const { path, documents, selection } = source;
  const definitions = readDefinitions(project.child('defs'), source);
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
    const builder = new LevelBuilder(source);
    for (const layer of whole.children('layerInstances', 'layer', '__identifier'))
      addLayer(layer, selection, definitions, builder);
    // A level's name is unique only in its world.
    const place = uses.get(name) === 1 ? name : `${world.text('identifier', 'World')}/${name}`;
    const size = whole.has('pxWid') ? { width: whole.whole('pxWid', 0), height: whole.whole('pxHei', 0) } : {};
    return builder.finish(`${withoutExtension(path)}/${place}`, size);
  });
}
