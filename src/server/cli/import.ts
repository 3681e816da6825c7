import type { ImportedLevel } from '../../../schemas/levels.ts';
import type { Limits } from '../../../schemas/limits.ts';
import { quote } from '../../engine/refusal.ts';
import { importFromDisk } from '../../levels/disk.ts';
import { type CommandLine, UsageError } from './flags.ts';

export function printImport({ flags, operands }: CommandLine, limits: Limits): void {
  if (operands.length !== 1) throw new UsageError('Name one Tiled map or LDtk project: hitbox-server import FILE');
  const layers = flags.get('--layer')?.map(readLayer);
  const levels = importFromDisk(operands[0], layers && Object.fromEntries(layers), limits);
  const { scene, warnings } = pick(levels, flags.get('--level')?.at(-1));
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
