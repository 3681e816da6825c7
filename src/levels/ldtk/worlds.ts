import { RANGE } from '../../../schemas/constants/geometry.ts';
import { roundedBox, toRect, union } from '../../engine/geometry/box.ts';
import type { ImportContext, Point } from '../context.ts';
import type { Fields } from '../fields.ts';
import { resolvePath } from '../files.ts';
import type { Frame } from '../level-builder.ts';

export interface LdtkLevel {
  readonly name: string;
  /** From the project, or from the level's own file. */
  readonly fields: Fields;
  /** In its world. */
  readonly frame: Frame & Point;
  readonly depth: number;
}

export interface LdtkWorld {
  readonly name: string;
  readonly levels: readonly LdtkLevel[];
}

/** A project without `worlds` is one world itself. */
export function worldsOf(project: Fields, context: ImportContext): LdtkWorld[] {
  const listed = project.children('worlds', 'world', 'identifier');
  const worlds = listed.length > 0 && project.list('levels', []).length === 0 ? listed : [project, ...listed];
  return worlds.map((world) => ({ name: world.text('identifier', 'World'), levels: levelsOf(world, context) }));
}

function levelsOf(world: Fields, { path, documents, budget }: ImportContext): LdtkLevel[] {
  const layout = world.text('worldLayout', 'Free');
  // A linear layout gives every level -1, -1 for its place.
  const isLinear = layout.startsWith('Linear');
  const next = { x: 0, y: 0 };
  return world.children('levels', 'level', 'identifier').map((entry) => {
    budget.charge(100);
    const name = entry.text('identifier');
    const fields = entry.has('layerInstances')
      ? entry
      : documents.open(resolvePath(path, entry.text('externalRelPath')), 'level file', entry);
    if (!fields.has('layerInstances')) throw fields.fault('This is no LDtk level. Save the project again from LDtk.');
    const size = fields.has('pxWid')
      ? { width: fields.whole('pxWid', 0), height: fields.whole('pxHei', 0) }
      : undefined;
    const place = isLinear ? { ...next } : { x: entry.number('worldX', 0), y: entry.number('worldY', 0) };
    if (layout === 'LinearHorizontal') next.x += size?.width ?? 0;
    else next.y += size?.height ?? 0;
    return { name, fields, frame: { ...place, ...size }, depth: entry.whole('worldDepth', -RANGE, 0) };
  });
}

/** The box around a world's levels. */
export function frameOf({ levels }: LdtkWorld): Frame {
  if (levels.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  return toRect(
    levels.map(({ frame: { x, y, width = 0, height = 0 } }) => roundedBox(x, y, width, height)).reduce(union),
  );
}
