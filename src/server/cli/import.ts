import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import type { ImportedLevel } from '../../../schemas/levels.ts';
import { quote } from '../../errors/refusal.ts';
import {
  fileIn,
  type ImportFlags,
  importOptionsOf,
  listLevels,
  pickLevels,
  printable,
  sceneOf,
  withImportFlags,
  writeFile,
} from './import-flags.ts';
import { readLimits } from './read-settings.ts';
import { UsageError } from './usage-error.ts';

interface Flags extends ImportFlags {
  readonly out?: string;
}

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description('turn Tiled maps and LDtk levels into scenes')
    .argument('<FILE...>', 'Tiled maps or LDtk projects');
  withImportFlags(command)
    .option('--out <FOLDER>', 'write every level there as NAME.json, in place of printing one')
    .action(runImport);
}

async function runImport(files: string[], flags: Flags, command: Command): Promise<void> {
  const { DiskImport } = await import('../../levels/disk-import.ts');
  const disk = new DiskImport(importOptionsOf(flags), readLimits(command));
  const all = files.flatMap((file) => disk.importFile(basename(file), dirname(file)));
  disk.requireKeysMatched();
  const levels = pickLevels(all, flags);
  if (levels.length === 0) throw new UsageError('The project has no levels. Add one in LDtk.');
  if (flags.out === undefined && levels.length > 1) {
    throw new UsageError(
      `There are several levels. Write them all with --out FOLDER, or give --level one of ${listLevels(levels)}.`,
    );
  }

  const texts = levels.map((level) => JSON.stringify(sceneOf(level, flags), undefined, 2));
  const targets = flags.out === undefined ? undefined : targetsOf(levels, flags.out, files);
  for (const [index, level] of levels.entries()) {
    if (targets) writeFile(targets[index], texts[index]);
    else console.log(texts[index]);
    const heading = targets ? `${level.name} -> ${targets[index]}` : level.name;
    const warnings = level.warnings.map(({ message }) => `warning: ${message}`);
    console.error([heading, ...tableOf(level), ...warnings].map(printable).join('\n'));
  }
}

/** Refuses before anything is written, if one file would overwrite another. */
function targetsOf(levels: readonly ImportedLevel[], folder: string, sources: readonly string[]): string[] {
  const taken = new Set(sources.map((source) => resolve(source)));
  return levels.map(({ name }) => {
    const target = fileIn(folder, `${name}.json`);
    if (taken.has(resolve(target)))
      throw new UsageError(`${quote(target)} is a map or another level already. Use another --out folder for it.`);
    taken.add(resolve(target));
    return target;
  });
}

function tableOf({ layers }: ImportedLevel): string[] {
  const rows = [
    ['Layer', 'Type', 'Count', 'Reason'],
    ...layers.map(({ path, type, count, reason }) => [path, String(type ?? 'left out'), String(count), reason]),
  ];
  const [pathWidth, typeWidth, countWidth] = [0, 1, 2].map((column) =>
    rows.reduce((width, row) => Math.max(width, row[column].length), 0),
  );
  return rows.map(
    ([path, type, count, reason]) =>
      `  ${path.padEnd(pathWidth)}  ${type.padEnd(typeWidth)}  ${count.padStart(countWidth)}  ${reason}`,
  );
}
