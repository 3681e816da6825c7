import { Command } from 'commander';
import { didYouMean } from '../../errors/did-you-mean.ts';
import { quote } from '../../errors/refusal.ts';
import { VERSION } from '../package-info.ts';
import { addCheckCommand } from './check.ts';
import { addImportCommand } from './import.ts';
import { addOpenApiCommand } from './openapi.ts';
import { readSettings, spellOutSwitches, withSettings } from './read-settings.ts';
import { UsageError } from './usage-error.ts';

/** Each command loads its modules when it runs, so that the help and an import do not wait for Fastify. */
export async function main(args: readonly string[]): Promise<void> {
  const program = new Command('hitbox-server')
    .description('Answers collision questions about 2D axis-aligned rectangles. Without a command, it serves HTTP.')
    .version(VERSION, '--version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .configureHelp({ subcommandDescription: withItsFlags })
    .configureOutput({ outputError: throwAsUsageError });
  addImportCommand(program);
  addCheckCommand(program);
  addOpenApiCommand(program);
  withSettings(program).allowExcessArguments().action(runService);
  await program.parseAsync(spellOutSwitches(args), { from: 'user' });
}

async function runService(_options: unknown, program: Command): Promise<void> {
  const [stray] = program.args;
  if (stray !== undefined) {
    const commands = program.commands.map((command) => command.name());
    throw new UsageError(`${quote(stray)} means nothing here. ${didYouMean(stray, commands) ?? 'See --help.'}`);
  }
  const settings = readSettings(program);
  const { serve } = await import('./serve.ts');
  await serve(settings);
}

const withItsFlags = (command: Command): string =>
  [command.description(), ...command.options.map(({ flags }) => `[${flags}]`)].join(' ');

function throwAsUsageError(message: string): never {
  const line = message.replace('error: ', '').trim().replaceAll('\n', ' ');
  throw new UsageError(`${line[0].toUpperCase()}${line.slice(1)}${line.endsWith('.') ? '' : '.'} See --help.`);
}
