import * as validators from '../../schemas/generated/validators.ts';
import type { ImportedLevel, ImportOptions } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { isObject } from '../api/input/shape.ts';
import { validate } from '../api/input/validate.ts';
import { withAdvice } from '../api/operation.ts';
import { withoutTimeLimit } from '../engine/budget.ts';
import { Refusal } from '../errors/refusal.ts';
import { documentsUnder } from './disk.ts';
import { type Documents, faultOfFile, inFile, withoutExtension } from './files.ts';
import { importFile, importLevels } from './import.ts';
import { LayerKeys } from './layer-keys.ts';
import { isLdtkProject } from './ldtk/project.ts';
import { isTiledMap } from './tiled/map.ts';

export interface FileLevels {
  readonly levels: ImportedLevel[];
  /** False for a scene file. */
  readonly isImported: boolean;
}

/** Imports any number of files from disk with the same options. Each file has the limits to itself, and no time limit. */
export class DiskImport {
  private readonly limits: Limits;
  private readonly options: ImportOptions;
  private readonly keys: LayerKeys;

  /** `options` are checked and normalized as those of a request are. */
  constructor(options: object, limits: Limits) {
    const budget = withoutTimeLimit(limits);
    this.limits = limits;
    this.options = validate(validators.ImportRequest, { ...options, file: '', files: {} }, budget);
    this.keys = new LayerKeys(this.options, budget);
  }

  /** A Tiled map or an LDtk project. Its levels are named by its path from `directory`. */
  importFile(file: string, directory: string): ImportedLevel[] {
    return this.withDocuments(file, directory, (documents) => this.import(file, documents));
  }

  /** Like `importFile`, but a `.json` may also be a scene, or no level at all, such as a tileset. */
  readFile(file: string, directory: string): FileLevels {
    return this.withDocuments(file, directory, (documents) => {
      const json = documents.read(file, 'file');
      if (!/\.json$/i.test(file) || (isObject(json) && (isTiledMap(json) || isLdtkProject(json))))
        return { levels: this.import(file, documents), isImported: true };
      const isScene = isObject(json) && Object.keys(json).some((field) => field.toLowerCase() === 'objects');
      if (!isScene) return { levels: [], isImported: false };
      const scene = inFile(file, () => validate(validators.Scene, json, documents.budget));
      return { levels: [{ name: withoutExtension(file), scene, layers: [], warnings: [] }], isImported: false };
    });
  }

  /** To be called after the last file: a key of `layers` need match in only one of them. */
  requireKeysMatched(): void {
    this.keys.requireAllMatched();
  }

  private import(file: string, documents: Documents): ImportedLevel[] {
    return importFile(file, documents, this.options, documents.budget, this.keys);
  }

  private withDocuments<Result>(file: string, directory: string, use: (documents: Documents) => Result): Result {
    try {
      return use(documentsUnder(directory, withoutTimeLimit(this.limits)));
    } catch (error) {
      const advised = withAdvice(importLevels, this.limits, error);
      throw advised instanceof Refusal && advised.limit ? faultOfFile(file, advised) : error;
    }
  }
}
