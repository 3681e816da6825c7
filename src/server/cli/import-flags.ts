// What the commands `import` and `check` share.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { ImportedLevel } from '../../../schemas/levels.ts';
import type { Scene } from '../../../schemas/scene.ts';
import { quote } from '../../errors/refusal.ts';
import { repeatable } from './read-settings.ts';
import { UsageError } from './usage-error.ts';

export interface ImportFlags {
  readonly layer?: readonly string[];
  readonly type?: readonly string[];
  readonly level?: string;
  readonly world?: boolean;
  readonly bounds?: boolean;
}

export function withImportFlags(command: Command): Command {
  return command
    .option(
      '--layer <NAME=TYPE>',
      'import this layer as that type, or one-way as in solid:top; may be repeated',
      repeatable,
    )
    .option('--type <NAME>', 'a type of your own, for --layer; may be repeated', repeatable)
    .option('--level <NAME>', 'only this level of an LDtk project')
    .option('--world', 'join the levels of each LDtk world into one scene')
    .option('--bounds', "give the scene bounds, at the level's edges")
    .addHelpText('after', '\nThe limits of hitbox-server --help apply here too.');
}

/** The flags as the fields of an import request. */
export const importOptionsOf = ({ layer, type, world }: ImportFlags): object => ({
  layers: layer && Object.fromEntries(layer.map(readLayer)),
  extraTypes: type,
  world,
});

/** A name may hold "=" too, as in Things/locked=true=solid. */
function readLayer(text: string): [string, { type: string; sides?: string[] }] {
  const [, name, type, sides] = /^(.+)=([^=:]+)(?::([^=]+))?$/s.exec(text) ?? [];
  if (name !== undefined) return [name, { type, sides: sides?.split(',') }];
  throw new UsageError(`--layer must be NAME=TYPE, such as Walls=solid or Ledges=solid:top, not ${quote(text)}.`);
}

/** Those that `--level` names, by their whole name or the end of it. */
export function pickLevels<Level extends ImportedLevel>(levels: readonly Level[], flags: ImportFlags): Level[] {
  const picked = levels.filter(({ name }) => flags.level === undefined || `/${name}`.endsWith(`/${flags.level}`));
  if (picked.length > 0 || levels.length === 0) return picked;
  throw new UsageError(`There is no level ${quote(flags.level ?? '')}. Give --level one of ${listLevels(levels)}.`);
}

export const listLevels = (levels: readonly ImportedLevel[]): string =>
  levels.map(({ name }) => quote(name)).join(', ');

export function sceneOf({ name, scene, x = 0, y = 0, width, height }: ImportedLevel, flags: ImportFlags): Scene {
  if (!flags.bounds) return scene;
  if (width === undefined || height === undefined)
    throw new UsageError(
      `The level ${quote(name)} has no size, as an infinite map or a scene file has none. Leave out --bounds.`,
    );
  const [left, top] = flags.world ? [x, y] : [0, 0];
  return { ...scene, bounds: { left, top, right: left + width, bottom: top + height } };
}

/** A level's name comes in part from its file's content, so it must not lead out of the folder. */
export const fileIn = (folder: string, name: string): string =>
  join(folder, ...name.split(/[/\\]/).map((step) => (step === '..' ? '_' : step)));

export function writeFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${text}\n`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot write ${quote(path)} (${code}). Name a folder that can be written to.`);
  }
}

/** Names come from the user's files, and must not move the terminal's cursor. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\ufffd');
