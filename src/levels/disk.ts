import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, posix, relative, resolve } from 'node:path';
import { decodeText } from '../api/input/read-json.ts';
import type { Budget } from '../engine/budget.ts';
import { quote, Refusal } from '../errors/refusal.ts';
import { Documents, type Files, inFile, isTiledProject, normalizePath } from './files.ts';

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
    projectsNear: (map) =>
      projectsAtOrAbove(dirname(resolve(directory, map))).map((file) => normalizePath(relative(directory, file))),
  };
}

function projectsAtOrAbove(folder: string): string[] {
  // macOS leaves a "._" twin of each file on foreign disks.
  const names = namesIn(folder).filter((name) => isTiledProject(name) && !name.startsWith('._'));
  if (names.length > 0) return names.sort().map((name) => join(folder, name));
  return dirname(folder) === folder ? [] : projectsAtOrAbove(dirname(folder));
}

/** A folder far above a map may well be closed to its user. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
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

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/**
 * The files under a directory that may hold levels, sorted, as paths from it. It follows links, as Kubernetes mounts files
 * through them, but not into a folder that it is already in.
 */
export function levelFilesUnder(directory: string, folder = '', ancestors: readonly string[] = []): string[] {
  const [real, names] = listFolder(join(directory, folder));
  if (ancestors.includes(real)) return [];
  return names.sort().flatMap((name) => {
    const path = posix.join(folder, name);
    if (name.startsWith('.')) return [];
    if (isFolder(join(directory, path))) return levelFilesUnder(directory, path, [...ancestors, real]);
    return /\.(json|tmx|tmj|ldtk)$/i.test(name) ? [path] : [];
  });
}

function listFolder(folder: string): [string, string[]] {
  try {
    return [realpathSync(folder), readdirSync(folder)];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      'invalid_level',
      `Cannot list ${quote(folder)} (${code}). Name a folder of levels that can be read.`,
    );
  }
}
