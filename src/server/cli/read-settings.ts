import { forEachLimit, LIMIT_NAMES } from '../../../schemas/limits.ts';
import { quote } from '../../engine/refusal.ts';
import { LIMIT_SETTINGS, SETTINGS, type Setting, type Settings } from '../settings.ts';
import { type CommandLine, UsageError } from './flags.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const kebab = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const flagOf = (name: string): string => `--${kebab(name)}`;
const limitFlagOf = (name: string): string => `--max-${kebab(name)}`;

export const variableOf = (flag: string): string => `HITBOX_${flag.slice(2).replaceAll('-', '_').toUpperCase()}`;

export const SETTINGS_BY_FLAG = new Map<string, Setting<unknown>>(
  Object.entries(SETTINGS).map(([name, setting]) => [flagOf(name), setting]),
);
export const LIMITS_BY_FLAG = new Map<string, Setting<unknown>>(
  LIMIT_NAMES.map((name) => [limitFlagOf(name), LIMIT_SETTINGS[name]]),
);

/** A flag beats its variable, and that beats the default. An empty variable counts as not set. */
export function readSettings(flags: CommandLine['flags'], environment: Environment): Settings {
  const read = <Value>(flag: string, { kind, usual }: Setting<Value>): Value => {
    const variables = flag === '--port' ? [variableOf(flag), 'PORT'] : [variableOf(flag)];
    const source = flags.has(flag) ? flag : variables.find((variable) => environment[variable]);
    if (source === undefined) return usual;
    const given = flags.get(flag) ?? [environment[source] as string];
    const text = Array.isArray(usual) ? given.join(',') : given[given.length - 1];
    const value = kind.read(text);
    if (value !== undefined) return value;
    throw new UsageError(`${source} must be ${kind.expected}${flag === '--api-keys' ? '' : `, not ${quote(text)}`}.`);
  };
  const values = Object.entries<Setting<unknown>>(SETTINGS).map(([name, setting]) => [
    name,
    read(flagOf(name), setting),
  ]);
  const limits = forEachLimit((name) => read(limitFlagOf(name), LIMIT_SETTINGS[name]));
  return { ...Object.fromEntries(values), limits };
}
