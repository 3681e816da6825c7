import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import * as validators from '../../schemas/generated/validators.ts';
import type { ImportedLevel } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { decodeText } from '../api/input/read-json.ts';
import { validate } from '../api/input/validate.ts';
import { type Budget, withoutTimeLimit } from '../engine/budget.ts';
import { Refusal } from '../errors/refusal.ts';
import { Documents, type Files, inFile } from './files.ts';
import { importFile } from './import.ts';

export const documentsUnder = (directory: string, budget: Budget): Documents =>
  new Documents(filesUnder(directory, budget), budget);

function filesUnder(directory: string, budget: Budget): Files {
  return {
    read(path) {
      const found = [path, path.normalize('NFC'), path.normalize('NFD')]
        .map((form) => resolve(directory, form))
        .find(existsSync);
      return found === undefined ? undefined : inFile(path, () => readText(found, budget));
    },
    hintFor: (path) => `Put it at ${resolve(directory, path)}.`,
  };
}

function readText(file: string, budget: Budget): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Refusal('invalid_level', 'This is not a file. Name one.');
  budget.require('bodyBytes', stats.size);
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'invalid_level',
      `It cannot be read (${(error as NodeJS.ErrnoException).code}). Check its permissions.`,
    );
  }
}

/** `given` is checked, and forgiven, as the options of a request are. */
export function importFromDisk(file: string, given: object, limits: Limits): ImportedLevel[] {
  const budget = withoutTimeLimit(limits);
  const options = validate(validators.ImportRequest, { ...given, file, files: {} }, budget);
  return importFile(basename(file), documentsUnder(dirname(file), budget), options, budget);
}
