import * as names from '../../schemas/generated/names.ts';
import * as validators from '../../schemas/generated/validators.ts';
import type { ImportAnswer, ImportedLevel, ImportOptions, ImportRequest } from '../../schemas/levels.ts';
import type { Operation } from '../api/operation.ts';
import type { Budget } from '../engine/budget.ts';
import { Documents, filesOfRequest, normalizePath } from './files.ts';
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
  keys = new LayerKeys(options, budget),
): ImportedLevel[] {
  const selection = options.layers ? Listed.of(keys) : new Guess(budget);
  const context = { path: normalizePath(file), documents, selection, options, budget };
  const root = documents.open(context.path, 'file');
  if (isTiledMap(root.raw)) return [importMap(root, context)];
  if (isLdtkProject(root.raw)) return importProject(root, context);
  throw root.fault('This is neither a Tiled map nor an LDtk project. Name the map or the project itself.');
}

const IMPORT_LESS = 'Import fewer layers, or split the map';
const SMALLER_FILES = 'Compress the tile layers in Tiled, or split the map or project';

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
  advice: {
    bodyBytes: SMALLER_FILES,
    values: SMALLER_FILES,
    depth: 'Nest groups and properties less deeply',
    objects: IMPORT_LESS,
    colliders: 'Import fewer layers, or give tiles fewer collision shapes. One that is the whole cell costs nothing',
    cells: IMPORT_LESS,
    results: IMPORT_LESS,
    responseBytes: IMPORT_LESS,
    milliseconds: IMPORT_LESS,
  },
  compute({ file, files, ...options }, budget) {
    const keys = new LayerKeys(options, budget);
    const levels = importFile(file, new Documents(filesOfRequest(files, budget), budget), options, budget, keys);
    keys.requireAllMatched();
    return { levels };
  },
};
