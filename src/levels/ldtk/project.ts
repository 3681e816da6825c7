import type { ImportedLevel } from '../../../schemas/levels.ts';
import { quote } from '../../errors/refusal.ts';
import type { EditorLayer, ImportContext } from '../context.ts';
import { type Fields, MissingField } from '../fields.ts';
import { withoutExtension } from '../files.ts';
import { type Frame, LevelBuilder } from '../level-builder.ts';
import { readDefinitions } from './definitions.ts';
import { readLayer } from './layers.ts';
import { frameOf, type LdtkLevel, worldsOf } from './worlds.ts';

export const isLdtkProject = ({ defs, levels, worlds }: Fields['raw']): boolean =>
  defs !== undefined && (levels ?? worlds) !== undefined;

export function importProject(project: Fields, context: ImportContext): ImportedLevel[] {
  try {
    return importLevelsOf(project, context);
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

function importLevelsOf(project: Fields, context: ImportContext): ImportedLevel[] {
  const definitions = readDefinitions(project.child('defs'), context);
  const worlds = worldsOf(project, context);
  const projectName = withoutExtension(context.path);
  const build = (name: string, frame: Frame, levels: readonly LdtkLevel[]): ImportedLevel => {
    const builder = new LevelBuilder(context);
    for (const level of levels) builder.addLayers(layersOf(level, context), (layer) => readLayer(layer, definitions));
    return builder.finish(name, frame);
  };
  if (context.options.world) {
    return worlds.map((world) =>
      build(worlds.length === 1 ? projectName : `${projectName}/${world.name}`, frameOf(world), world.levels),
    );
  }

  // A level's name is unique only in its world.
  const uses = new Map<string, number>();
  for (const { name } of worlds.flatMap(({ levels }) => levels)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return worlds.flatMap((world) =>
    world.levels.map((level) => {
      const place = uses.get(level.name) === 1 ? level.name : `${world.name}/${level.name}`;
      return build(`${projectName}/${place}`, level.frame, [level]);
    }),
  );
}

function layersOf(level: LdtkLevel, { selection, options, budget }: ImportContext): EditorLayer[] {
  const origin = options.world ? level.frame : { x: 0, y: 0 };
  return level.fields.children('layerInstances', 'layer', '__identifier').map((fields) => {
    const name = fields.text('__identifier');
    budget.charge(100 + level.name.length);
    return {
      fields,
      path: name,
      offset: {
        x: origin.x + fields.number('__pxTotalOffsetX', 0),
        y: origin.y + fields.number('__pxTotalOffsetY', 0),
      },
      selection: selection.layer(name, name, { names: [] }),
      isPainted: fields.text('__type') === 'Tiles',
      inWorld: options.world ? { level: level.name, depth: level.depth } : undefined,
    };
  });
}
