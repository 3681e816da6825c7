import { createHash } from 'node:crypto';
import type { ImportedLevel } from '../../schemas/levels.ts';
import type { Limits } from '../../schemas/limits.ts';
import { indexLevel } from '../api/named-levels.ts';
import { withoutTimeLimit } from '../engine/budget.ts';
import { asLevelScene } from '../engine/scene/level.ts';
import { quote, Refusal } from '../errors/refusal.ts';
import { levelFilesUnder } from './disk.ts';
import { DiskImport } from './disk-import.ts';
import { faultOfFile } from './files.ts';
import { type PackedLevel, packLevel } from './sharing/packed-level.ts';

/** A named level, ready to serve. It is plain data, so that it can be sent to other processes. */
export interface LoadedLevel {
  readonly name: string;
  readonly hash: string;
  /** How many objects it has. */
  readonly objects: number;
  readonly packed: PackedLevel;
  /** Of the `NamedLevel`: what its route sends. */
  readonly json: Uint8Array;
  readonly warnings: readonly string[];
}

interface LevelFromFile extends LoadedLevel {
  readonly file: string;
  /** False for a scene file. */
  readonly isImported: boolean;
}

const HASH_LENGTH = 16;

/** Loads and indexes every level under a directory, sorted by name. A broken file is refused by name. */
export function loadLevels(directory: string, limits: Limits): LoadedLevel[] {
  const entries = new Map<string, LevelFromFile>();
  const importer = new DiskImport({}, limits);
  for (const file of levelFilesUnder(directory)) {
    const { levels, isImported } = importer.readFile(file, directory);
    for (const level of levels) {
      const entry = { file, isImported, ...prepareFrom(file, level, limits) };
      const rival = entries.get(entry.name);
      entries.set(entry.name, rival ? choose(rival, entry) : entry);
    }
  }
  return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Two files make one name. A .tmx often lies beside its own export, which has other roundings. */
function choose(a: LevelFromFile, b: LevelFromFile): LevelFromFile {
  const [source, other] = /\.tmx$/i.test(a.file) ? [a, b] : [b, a];
  if (a.hash === b.hash) return source;
  if (/\.tmx$/i.test(source.file) && other.isImported) {
    return {
      ...source,
      warnings: [...source.warnings, `${quote(other.file)} is passed over for ${quote(source.file)}.`],
    };
  }
  const reason = `${quote(a.file)} and ${quote(b.file)} differ, and are both the level ${quote(a.name)}. Rename one.`;
  throw new Refusal('invalid_level', reason);
}

function prepareFrom(file: string, level: ImportedLevel, limits: Limits): LoadedLevel {
  try {
    return prepare(level, limits);
  } catch (error) {
    throw error instanceof Refusal ? faultOfFile(file, error) : error;
  }
}

function prepare({ name: path, scene: given, warnings }: ImportedLevel, limits: Limits): LoadedLevel {
  if (given.level !== undefined)
    throw new Refusal('invalid_level', 'A level cannot start from another. Remove "level".');
  const name = path.normalize();
  const budget = withoutTimeLimit(limits);
  const scene = asLevelScene(given, budget);
  const hash = createHash('sha256').update(JSON.stringify(scene)).digest('hex').slice(0, HASH_LENGTH);
  const named = { name, hash, scene };
  const json = Buffer.from(JSON.stringify(named));
  const objects = scene.objects ?? [];
  const packed = packLevel(indexLevel(named, limits), objects, budget);
  return { name, hash, objects: objects.length, packed, json, warnings: warnings.map(({ message }) => message) };
}
