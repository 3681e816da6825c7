import type { Command } from 'commander';
import { RANGE } from '../../../schemas/constants/geometry.ts';
import type { Opens } from '../../check/doors.ts';
import type { Size } from '../../check/player.ts';
import { quote } from '../../errors/refusal.ts';
import { withImportFlags } from './import-flags.ts';
import { readLimits } from './read-settings.ts';
import { UsageError } from './usage-error.ts';

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('check that levels do not leak, and that the player can get to every sensor')
    .argument('<PATH...>', 'Tiled maps, LDtk projects, scenes, or folders of them');
  withImportFlags(command)
    .option('--player <NAME>', 'the spawn, by name, class or id (default: player, hero or spawn)')
    .option('--size <WxH>', "the player's size, which a spawn that is a point needs", readSize)
    .option('--margin <N>', 'how far the player can reach beyond its box, as into a wall', readMargin)
    .option('--opens <KEY=DOOR>', 'a door blocks until one of its keys is reached; may be repeated', readOpens)
    .option('--pictures <FOLDER>', 'write an SVG there for each level that fails')
    .option('--json', 'print the verdicts as JSON')
    .action(async (paths, flags) => {
      const { checkPaths } = await import('./check-paths.ts');
      if (!checkPaths(paths, flags, readLimits(command))) process.exitCode = 1;
    });
}

/** Undefined for what is no plain decimal number, or more than a scene can hold. */
const lengthIn = (text: string): number | undefined =>
  /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) && Number(text) <= RANGE ? Number(text) : undefined;

function readSize(text: string): Size {
  const [width, height, ...more] = text.split(/[x×]/i).map(lengthIn);
  if (width && height && more.length === 0) return { width, height };
  throw new UsageError(`--size must be a width and a height above 0, such as 12x14, not ${quote(text)}.`);
}

function readMargin(text: string): number {
  const margin = lengthIn(text);
  if (margin !== undefined) return margin;
  throw new UsageError(`--margin must be a number from 0 to 1e9, such as 4, not ${quote(text)}.`);
}

function readOpens(text: string, earlier: readonly Opens[] = []): Opens[] {
  const [, key, door] = /^([^=]+)=([^=]+)$/.exec(text) ?? [];
  if (key !== undefined) return [...earlier, { key, door }];
  throw new UsageError(`--opens must be KEY=DOOR, such as Button=SecretWall, not ${quote(text)}.`);
}
