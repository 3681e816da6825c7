import { type Command, Option } from 'commander';
import { forEachLimit, LIMIT_NAMES } from '../../../schemas/constants/limits.ts';
import type { Limits } from '../../../schemas/limits.ts';
import { quote } from '../../errors/refusal.ts';
import { LIMIT_SETTINGS, SETTINGS, type Setting, type Settings } from '../settings.ts';
import { UsageError } from './usage-error.ts';

const kebab = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const flagOf = (name: string): string => `--${kebab(name)}`;
const limitFlagOf = (name: string): string => `--max-${kebab(name)}`;

export const SETTINGS_BY_FLAG = new Map<string, Setting<unknown>>(
  Object.entries(SETTINGS).map(([name, setting]) => [flagOf(name), setting]),
);
const LIMITS_BY_FLAG = new Map<string, Setting<unknown>>(
  LIMIT_NAMES.map((name) => [limitFlagOf(name), LIMIT_SETTINGS[name]]),
);

/** Commander's parser for a flag that may be given several times. */
export const repeatable = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

/** Declares a flag and a variable for every setting and limit. */
export function withSettings(program: Command): Command {
  program.optionsGroup('Settings. Each is an environment variable too: --api-keys is HITBOX_API_KEYS.');
  for (const [flag, setting] of SETTINGS_BY_FLAG) program.addOption(optionFor(flag, setting));
  program.optionsGroup('Limits, for import as well:');
  for (const [flag, setting] of LIMITS_BY_FLAG) program.addOption(optionFor(flag, setting));
  return program;
}

function optionFor(flag: string, { kind, defaultValue, help }: Setting<unknown>): Option {
  const shownDefault = defaultValue === false || String(defaultValue) === '' ? '' : ` (default: ${defaultValue})`;
  const option = new Option(`${flag} ${kind.placeholder}`.trim(), help + shownDefault).argParser(repeatable);
  // Switches too, or Commander would take HITBOX_COMPRESS=false for true.
  option.required = true;
  const own = `HITBOX_${flag.slice(2).replaceAll('-', '_').toUpperCase()}`;
  // An empty variable counts as not set.
  const variable = (flag === '--port' ? [own, 'PORT'] : [own]).find((name) => process.env[name]);
  return variable ? option.env(variable) : option;
}

/** Gives a bare switch its value: `--compress` is short for `--compress=true`. */
export function spellOutSwitches(args: readonly string[]): string[] {
  return args.map((arg) => (SETTINGS_BY_FLAG.get(arg)?.kind.placeholder === '' ? `${arg}=true` : arg));
}

/** The settings of a program that was made `withSettings` and has parsed its command line. */
export function readSettings(program: Command): Settings {
  const values = Object.entries<Setting<unknown>>(SETTINGS).map(([name, setting]) => [
    name,
    read(program, flagOf(name), setting),
  ]);
  const limits = forEachLimit((name) => read(program, limitFlagOf(name), LIMIT_SETTINGS[name]));
  return { ...Object.fromEntries(values), limits };
}

/** For a subcommand that runs no service, and so would drop the service's flags without a word. */
export function readLimits(command: Command): Limits {
  const program = command.parent as Command;
  const stray = Object.keys(SETTINGS).find((name) => program.getOptionValueSource(name) === 'cli');
  if (stray) throw new UsageError(`${command.name()} takes no ${flagOf(stray)}. See ${command.name()} --help.`);
  return readSettings(program).limits;
}

function read<Value>(program: Command, flag: string, { kind, defaultValue }: Setting<Value>): Value {
  const option = program.options.find(({ long }) => long === flag) as Option;
  const texts: string[] | undefined = program.getOptionValue(option.attributeName());
  if (texts === undefined) return defaultValue;
  // Commander takes whatever follows a flag for its value, even the next flag.
  if (texts.some((text) => program.options.some(({ long }) => long === text.split('=')[0])))
    throw new UsageError(`${flag} needs a value. See --help.`);

  const text = Array.isArray(defaultValue) ? texts.join(',') : texts[texts.length - 1];
  const value = kind.read(text);
  if (value !== undefined) return value;
  const source = program.getOptionValueSource(option.attributeName()) === 'env' ? option.envVar : flag;
  throw new UsageError(`${source} must be ${kind.expected}${flag === '--api-keys' ? '' : `, not ${quote(text)}`}.`);
}
