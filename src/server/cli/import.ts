import type { Command } from 'commander';
import type { ImportedLevel } from '../../../schemas/levels.ts';
import type { Scene } from '../../../schemas/scene.ts';
import { quote } from '../../errors/refusal.ts';
import { readLimits, repeatable } from './read-settings.ts';
import { UsageError } from './usage-error.ts';

interface Flags {
  readonly layer?: readonly string[];
  readonly type?: readonly string[];
  readonly level?: string;
  readonly bounds?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('print a Tiled map or an LDtk level as a scene')
    .argument('<FILE>', 'a Tiled map or an LDtk project')
    .option(
      '--layer <NAME=TYPE>',
      'import this layer as that type, or one-way as in solid:top; may be repeated',
      repeatable,
    )
    .option('--type <NAME>', 'a type of your own, for --layer; may be repeated', repeatable)
    .option('--level <NAME>', 'which level of an LDtk project')
    .option('--bounds', "give the scene bounds, at the level's width and height")
    .addHelpText('after', '\nThe limits of hitbox-server --help apply here too.')
    .action(printImport);
}

async function printImport(file: string, flags: Flags, command: Command): Promise<void> {
  const layers = flags.layer && Object.fromEntries(flags.layer.map(readLayer));
  const { importFromDisk } = await import('../../levels/disk.ts');
  const level = pick(importFromDisk(file, { layers, extraTypes: flags.type }, readLimits(command)), flags.level);
  const scene = flags.bounds ? withBounds(level) : level.scene;
  for (const { message } of level.warnings) console.error(`warning: ${message}`);
  console.log(JSON.stringify(scene, undefined, 2));
}

/** A name may hold "=" too, as in Things/locked=true=solid. */
function readLayer(text: string): [string, { type: string; sides?: string[] }] {
  const [, name, type, sides] = /^(.+)=([^=:]+)(?::([^=]+))?$/s.exec(text) ?? [];
  if (name !== undefined) return [name, { type, sides: sides?.split(',') }];
  throw new UsageError(`--layer must be NAME=TYPE, such as Walls=solid or Ledges=solid:top, not ${quote(text)}.`);
}

function withBounds({ scene, width, height }: ImportedLevel): Scene {
  if (width === undefined) throw new UsageError('The level has no size, as with an infinite map. Leave out --bounds.');
  return { ...scene, bounds: { left: 0, top: 0, right: width, bottom: height } };
}

/** A level goes by its whole name or by the end of it. */
function pick(levels: readonly ImportedLevel[], wanted: string | undefined): ImportedLevel {
  const matches = levels.filter(({ name }) => wanted === undefined || `/${name}`.endsWith(`/${wanted}`));
  if (matches.length === 1) return matches[0];
  if (levels.length === 0) throw new UsageError('The project has no levels. Add one in LDtk.');
  const fault = matches.length === 0 ? `There is no level ${quote(wanted ?? '')}` : 'There are several levels';
  throw new UsageError(`${fault}. Give --level one of ${levels.map(({ name }) => quote(name)).join(', ')}.`);
}
