import { createHash } from 'node:crypto';
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as validators from '../../schemas/generated/validators.ts';
import type { ImportedLevel } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { isObject } from '../api/input/shape.ts';
import { validate } from '../api/input/validate.ts';
import { indexLevel } from '../api/named-levels.ts';
import { type Budget, withoutTimeLimit } from '../engine/budget.ts';
import { asLevelScene, type Level } from '../engine/scene/level.ts';
import { quote, Refusal } from '../errors/refusal.ts';
import { documentsUnder } from './disk.ts';
import { inFile, withoutExtension } from './files.ts';
import { importFile } from './import.ts';
import { isLdtkProject } from './ldtk/project.ts';
import { adoptLevel, type SharedLevel, shareLevel } from './sharing/shared-level.ts';
import { isTiledMap } from './tiled/map.ts';

export interface LibraryEntry {
  readonly name: string;
  readonly file: string;
  /** False for a scene file. */
  readonly isImported: boolean;
  /** What a worker is sent. */
  readonly shared: SharedLevel;
  /** That same memory, as this thread uses it. */
  readonly level: Level;
  /** Of the `NamedLevel`: what its route sends. */
  readonly json: Uint8Array;
  readonly warnings: readonly string[];
}

/** Sorted by name. */
export type Library = readonly LibraryEntry[];

const HASH_LENGTH = 16;
/** A request that had to parse a longer object could prove too long for the main thread, again and again. */
const LONGEST_DEFERRED_BYTES = 64 * 1024;

/** Loads and indexes every level under a directory. A broken file is refused by name. */
export function loadLibrary(directory: string, limits: Limits): Library {
  const entries = new Map<string, LibraryEntry>();
  for (const file of levelFilesUnder(directory, '', [])) {
    const { levels, isImported } = readLevels(file, directory, withoutTimeLimit(limits));
    for (const level of levels) {
      const entry = { file, isImported, ...inFile(file, () => prepare(level, limits)) };
      const rival = entries.get(entry.name);
      entries.set(entry.name, rival ? choose(rival, entry) : entry);
    }
  }
  return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Two files make one name. A .tmx often lies beside its own export, which has other roundings. */
function choose(a: LibraryEntry, b: LibraryEntry): LibraryEntry {
  const [source, other] = /\.tmx$/i.test(a.file) ? [a, b] : [b, a];
  if (a.level.hash === b.level.hash) return source;
  if (/\.tmx$/i.test(source.file) && other.isImported) {
    return {
      ...source,
      warnings: [...source.warnings, `${quote(other.file)} is passed over for ${quote(source.file)}.`],
    };
  }
  const reason = `${quote(a.file)} and ${quote(b.file)} differ, and are both the level ${quote(a.name)}. Rename one.`;
  throw new Refusal('invalid_level', reason);
}

/** Follows links, as Kubernetes mounts files through them, but not into a folder that it is already in. */
function levelFilesUnder(directory: string, folder: string, ancestors: readonly string[]): string[] {
  const [real, names] = listFolder(join(directory, folder));
  if (ancestors.includes(real)) return [];
  return names.sort().flatMap((name) => {
    const path = posix.join(folder, name);
    if (name.startsWith('.')) return [];
    if (statSync(join(directory, path), { throwIfNoEntry: false })?.isDirectory())
      return levelFilesUnder(directory, path, [...ancestors, real]);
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
      `Cannot list ${quote(folder)} (${code}). Give --levels a directory that can be read.`,
    );
  }
}

function readLevels(file: string, directory: string, budget: Budget): { levels: ImportedLevel[]; isImported: boolean } {
  const documents = documentsUnder(directory, budget);
  const json = documents.read(file, 'file');
  if (!/\.json$/i.test(file) || (isObject(json) && (isTiledMap(json) || isLdtkProject(json)))) {
    return { levels: importFile(file, documents, {}, budget), isImported: true };
  }
  const isScene = isObject(json) && Object.keys(json).some((field) => field.toLowerCase() === 'objects');
  const scenes = isScene ? [inFile(file, () => validate(validators.Scene, json, budget))] : [];
  return {
    levels: scenes.map((scene) => ({ name: withoutExtension(file), scene, layers: [], warnings: [] })),
    isImported: false,
  };
}

function prepare(
  { name: path, scene: given, warnings }: ImportedLevel,
  limits: Limits,
): Omit<LibraryEntry, 'file' | 'isImported'> {
  if (given.level !== undefined)
    throw new Refusal('invalid_level', 'A level cannot start from another. Remove "level".');
  const name = path.normalize();
  const budget = withoutTimeLimit(limits);
  const scene = asLevelScene(given, budget);
  const hash = createHash('sha256').update(JSON.stringify(scene)).digest('hex').slice(0, HASH_LENGTH);
  const named = { name, hash, scene };
  const json = Buffer.from(JSON.stringify(named));
  const shared = shareLevel(indexLevel(named, limits), scene.objects ?? [], budget);
  const level = adoptLevel(shared, budget, LONGEST_DEFERRED_BYTES);
  return { name, shared, level, json, warnings: warnings.map(({ message }) => message) };
}
