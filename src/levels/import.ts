import * as names from '../../schemas/generated/names.ts';
import * as validators from '../../schemas/generated/validators.ts';
import type { ImportAnswer, ImportedLevel, ImportOptions, ImportRequest } from '../../schemas/levels.ts';
import type { Operation } from '../api/operation.ts';
import type { Budget } from '../engine/budget.ts';
import { Documents, filesOfRequest, normalise } from './files.ts';
import { Guess, WHAT_IS_SOLID } from './guess.ts';
import { LayerKeys } from './layer-keys.ts';
import { importProject, isLdtkProject } from './ldtk/project.ts';
import { Listed } from './listed.ts';
import { importMap, isTiledMap } from './tiled/map.ts';

/** A file's content says which editor it is from; its extension may be anything. */
export function importFile(
  file: string,
  documents: Documents,
  options: ImportOptions,
  budget: Budget,
): ImportedLevel[] {
  const keys = new LayerKeys(options, budget);
  const selection = options.layers ? Listed.of(keys) : new Guess();
  const source = { path: normalise(file), documents, selection, extraTypes: options.extraTypes, budget };
  const root = documents.open(source.path, 'file');
  if (!isTiledMap(root.raw) && !isLdtkProject(root.raw)) {
    throw root.fault('This is neither a Tiled map nor an LDtk project. Name the map or the project itself.');
  }
  const levels = isTiledMap(root.raw) ? [importMap(root, source)] : importProject(root, source);
  keys.requireAllMatched();
  return levels;
}

export const importLevels: Operation<ImportRequest, ImportAnswer> = {
  name: 'importLevels',
  url: '/v1/levels/import',
  summary: 'Turn a Tiled map or an LDtk project into scenes',
  description:
    'A tile layer becomes one object with bitmap colliders. Nothing is stored, and no file is read from disk.' +
    `\n\n${WHAT_IS_SOLID}`,
  refusals: ['invalid_level', 'unknown_type', 'out_of_range'],
  request: validators.ImportRequest,
  answer: names.ImportAnswer,
  isUninterruptible: true,
  compute: ({ file, files, ...options }, budget) => ({
    levels: importFile(file, new Documents(filesOfRequest(files, budget), budget), options, budget),
  }),
};
