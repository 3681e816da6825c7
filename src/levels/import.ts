import { type ImportedLevel, ImportRequest } from '../../schemas/levels.ts';
import { operation } from '../api/operations.ts';
import type { Budget } from '../engine/budget.ts';
import { Documents, type Files, filesOfRequest, normalise } from './files.ts';
import { LayerTypes } from './layer-types.ts';
import { importProject, isLdtkProject } from './ldtk/project.ts';
import { importMap, isTiledMap } from './tiled/map.ts';

/** A file's content says which editor it is from; its extension may be anything. */
export function importFile(
  file: string,
  files: Files,
  layers: ImportRequest['layers'],
  budget: Budget,
): ImportedLevel[] {
  const context = {
    path: normalise(file),
    documents: new Documents(files, budget),
    types: new LayerTypes(layers),
    budget,
  };
  const root = context.documents.open(context.path, 'file');
  if (!isTiledMap(root.raw) && !isLdtkProject(root.raw)) {
    throw root.fault('This is neither a Tiled map nor an LDtk project. Name the map or the project itself.');
  }
  const levels = isTiledMap(root.raw) ? [importMap(root, context)] : importProject(root, context);
  context.types.requireAllMatched();
  return levels;
}

export const importLevels = operation(ImportRequest, ({ file, files, layers }, budget) => ({
  levels: importFile(file, filesOfRequest(files, budget), layers, budget),
}));
