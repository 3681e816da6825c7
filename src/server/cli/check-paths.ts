import { basename, dirname, join } from 'node:path';
import type { ImportedLevel } from '../../../schemas/levels.ts';
import type { Limits } from '../../../schemas/limits.ts';
import { checkLevel, unexplored } from '../../check/check-level.ts';
import type { Opens } from '../../check/doors.ts';
import { drawVerdict } from '../../check/picture.ts';
import { namesOf, objectsCalled, type Size } from '../../check/player.ts';
import type { Verdict } from '../../check/verdict.ts';
import { didYouMean } from '../../errors/did-you-mean.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { isFolder, levelFilesUnder } from '../../levels/disk.ts';
import { DiskImport } from '../../levels/disk-import.ts';
import { withoutExtension } from '../../levels/files.ts';
import { NOTHING_SOLID } from '../../levels/level-builder.ts';
import { linesOf, type Result, summaryOf } from './check-output.ts';
import { fileIn, type ImportFlags, importOptionsOf, pickLevels, sceneOf, writeFile } from './import-flags.ts';
import { UsageError } from './usage-error.ts';

interface Flags extends ImportFlags {
  readonly player?: string;
  readonly size?: Size;
  readonly margin?: number;
  readonly opens?: readonly Opens[];
  readonly pictures?: string;
  readonly json?: boolean;
}

interface FoundLevel extends ImportedLevel {
  readonly file: string;
  /** Its name within an LDtk project. */
  readonly level: string | undefined;
  readonly isPartOfWorld: boolean;
}

/** Prints the verdicts, and says whether every level has passed. A file that cannot be read fails, and the others go on. */
export function checkPaths(paths: readonly string[], flags: Flags, limits: Limits): boolean {
  const { levels, unreadable } = findLevels(paths, flags, limits);
  const results: Result[] = [];
  const report = (result: Result): void => {
    results.push(result);
    if (!flags.json) console.log(linesOf(result).join('\n'));
  };
  const pictures = new Set<string>();
  for (const result of unreadable) report(result);
  for (const level of levels) report(check(level, flags, limits, pictures));

  const passed = results.every((result) => result.passed);
  console.log(flags.json ? JSON.stringify({ passed, levels: results }, undefined, 2) : summaryOf(results));
  return passed;
}

/** All are read before any is checked, so that a misspelt flag is refused before it can lead to a wrong verdict. */
function findLevels(
  paths: readonly string[],
  flags: Flags,
  limits: Limits,
): { levels: FoundLevel[]; unreadable: Result[] } {
  const disk = new DiskImport(importOptionsOf(flags), limits);
  const levels: FoundLevel[] = [];
  const unreadable: Result[] = [];
  for (const path of paths) {
    const [folder, names] = isFolder(path) ? [path, levelFilesUnder(path)] : [dirname(path), [basename(path)]];
    const countBefore = levels.length + unreadable.length;
    for (const name of names) {
      const file = join(folder, name);
      try {
        const found = disk.readFile(name, folder).levels;
        const isPartOfWorld = found.length > 1 && !flags.world;
        for (const level of found) {
          const within = level.name.slice(withoutExtension(name).length + 1) || undefined;
          levels.push({ ...level, file, level: within, isPartOfWorld });
        }
      } catch (error) {
        unreadable.push({ file, passed: false, ...verdictOn(error) });
      }
    }
    if (levels.length + unreadable.length === countBefore)
      throw new UsageError(`${quote(path)} holds no level. Name a map, a project, a scene, or a folder with some.`);
  }
  // A name may well stand in a file that could not be read, and the run fails in any case.
  if (unreadable.length === 0) {
    disk.requireKeysMatched();
    requireKnown(flags.opens ?? [], levels);
  }
  return { levels: pickLevels(levels, flags), unreadable };
}

/** A misspelt door would not block, and its level would pass. */
function requireKnown(opens: readonly Opens[], levels: readonly FoundLevel[]): void {
  const objects = levels.flatMap(({ scene }) => scene.objects ?? []);
  const stray = opens.flatMap(({ key, door }) => [key, door]).find((name) => objectsCalled(objects, name).length === 0);
  if (stray === undefined) return;
  const hint = didYouMean(stray, new Set(objects.flatMap(namesOf))) ?? 'Give a name, a class or an id.';
  throw new UsageError(`--opens names ${quote(stray)}, but no object is called so. ${hint}`);
}

function check(found: FoundLevel, flags: Flags, limits: Limits, pictures: Set<string>): Result {
  const { file, level, isPartOfWorld } = found;
  const { player, size, margin = 0, opens = [] } = flags;
  const layers = [...new Set(found.layers.map(({ path }) => path))];
  let checked: ReturnType<typeof checkLevel>;
  try {
    // A verdict must not depend on how busy the machine is.
    const untimed = { ...limits, milliseconds: Infinity };
    checked = checkLevel(sceneOf(found, flags), { player, size, margin, opens, layers, isPartOfWorld }, untimed);
  } catch (error) {
    return { file, level, passed: false, ...verdictOn(error) };
  }
  const { verdict, layout } = checked;
  const passed = verdict.faults.length === 0;
  // That nothing is solid is a fault here, and need not be said twice.
  const ofImport = found.warnings.map(({ message }) => message).filter((text) => !text.startsWith(NOTHING_SOLID));
  const warnings = [...ofImport, ...verdict.warnings];
  if (passed || flags.pictures === undefined) return { file, level, passed, ...verdict, warnings };

  // Two files can make one name, as a map and its export do.
  let picture = fileIn(flags.pictures, `${found.name}.svg`);
  for (let copy = 2; pictures.has(picture); copy++) picture = fileIn(flags.pictures, `${found.name}-${copy}.svg`);
  pictures.add(picture);
  writeFile(picture, drawVerdict(verdict, layout));
  return { file, level, passed, ...verdict, warnings, picture };
}

function verdictOn(error: unknown): Verdict {
  if (!(error instanceof Refusal || error instanceof UsageError)) throw error;
  const message = error instanceof Refusal ? error.reason : error.message;
  const hint = error instanceof Refusal && error.limit ? 'Or raise that limit: see hitbox-server --help.' : undefined;
  return unexplored([{ code: 'error', message, hint }]);
}
