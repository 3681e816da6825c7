import { didYouMean } from '../../engine/did-you-mean.ts';
import { quote } from '../../engine/refusal.ts';
import { VERSION } from '../package-info.ts';
import type { Setting } from '../settings.ts';
import { readCommandLine, UsageError } from './flags.ts';
import { HELP } from './help.ts';
import { type Environment, LIMITS_BY_FLAG, readSettings, SETTINGS_BY_FLAG } from './read-settings.ts';

const flagsOf = (settings: ReadonlyMap<string, Setting<unknown>>): [string, boolean][] =>
  [...settings].map(([flag, { kind }]) => [flag, kind.placeholder !== '']);

const SERVICE_FLAGS = new Map([...flagsOf(SETTINGS_BY_FLAG), ...flagsOf(LIMITS_BY_FLAG)]);
const IMPORT_FLAGS = new Map([['--layer', true], ['--level', true], ...flagsOf(LIMITS_BY_FLAG)]);

/** Each command loads its own modules, so that the help and an import do not wait for Fastify. */
export async function main(args: readonly string[], environment: Environment): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version')) return console.log(VERSION);
  if (args[0] === 'import') {
    const line = readCommandLine(args.slice(1), IMPORT_FLAGS);
    const { printImport } = await import('./import.ts');
    return printImport(line, readSettings(line.flags, environment).limits);
  }

  const { flags, operands } = readCommandLine(args, SERVICE_FLAGS);
  const stray = operands[0] === 'openapi' ? operands[1] : operands[0];
  if (stray !== undefined) {
    throw new UsageError(
      `${quote(stray)} means nothing here. ${didYouMean(stray, ['import', 'openapi']) ?? 'See --help.'}`,
    );
  }
  const settings = readSettings(flags, environment);
  if (operands.length === 0) return (await import('./serve.ts')).serve(settings);

  const app = await (await import('../app.ts')).buildApp({ ...settings, logLevel: 'silent' }, []);
  await app.ready();
  console.log(JSON.stringify(app.swagger(), undefined, 2));
  await app.close();
}
