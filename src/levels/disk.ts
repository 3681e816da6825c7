import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ImportedLevel, ImportRequest } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { decodeText } from '../api/input/read-json.ts';
import { type Budget, unhurried } from '../engine/budget.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Files, inFile } from './files.ts';
import { importFile } from './import.ts';

export function filesUnder(directory: string, budget: Budget): Files {
  return {
    read(path) {
      const found = [path, path.normalize('NFC'), path.normalize('NFD')]
        .map((form) => resolve(directory, form))
        .find(existsSync);
      return found === undefined ? undefined : inFile(path, () => readText(found, budget));
    },
    mendFor: (path) => `Put it at ${resolve(directory, path)}.`,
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

export function importFromDisk(file: string, layers: ImportRequest['layers'], limits: Limits): ImportedLevel[] {
  const budget = unhurried(limits);
  return importFile(basename(file), filesUnder(dirname(file), budget), layers, budget);
}
