import type { Command } from 'commander';
import type { ImportedLevel } from '../../../schemas/levels.ts';
import { quote } from '../../engine/refusal.ts';
import { readLimits, repeatable } from './read-settings.ts';
import { UsageError } from './usage-error.ts';

interface Flags {
  readonly layer?: readonly string[];
  readonly level?: string;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('print a Tiled map or an LDtk level as a scene')
    .argument('<FILE>', 'a Tiled map or an LDtk project')
    .option('--layer <NAME=TYPE>', 'import this layer as that type; may be repeated', repeatable)
    .option('--level <NAME>', 'which level of an LDtk project')
    .addHelpText('after', '\nThe limits of hitbox-server --help apply here too.')
    .action(printImport);
}

async function printImport(file: string, flags: Flags, command: Command): Promise<void> {
  const layers = flags.layer && Object.fromEntries(flags.layer.map(readLayer));
  const { importFromDisk } = await import('../../levels/disk.ts');
  const { scene, warnings } = pick(importFromDisk(file, layers, readLimits(command)), flags.level);
  for (const { message } of warnings) console.error(`warning: ${message}`);
  console.log(JSON.stringify(scene, undefined, 2));
}

function readLayer(text: string): [string, string] {
  const [, name, type] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (name === undefined) throw new UsageError(`--layer must be NAME=TYPE, such as Walls=solid, not ${quote(text)}.`);
  return [name, type];
}

/** A level goes by its whole name or by the end of it. */
function pick(levels: readonly ImportedLevel[], wanted: string | undefined): ImportedLevel {
  const matches = levels.filter(({ name }) => wanted === undefined || `/${name}`.endsWith(`/${wanted}`));
  if (matches.length === 1) return matches[0];
  if (levels.length === 0) throw new UsageError('The project has no levels. Add one in LDtk.');
  const fault = matches.length === 0 ? `There is no level ${quote(wanted ?? '')}` : 'There are several levels';
  throw new UsageError(`${fault}. Give --level one of ${levels.map(({ name }) => quote(name)).join(', ')}.`);
}
