import { type Command, Option } from 'commander';
import { asOpenApi30 } from '../openapi/downgrade.ts';
import { readSettings } from './read-settings.ts';

export function addOpenApiCommand(program: Command): void {
  program
    .command('openapi')
    .description('print the OpenAPI document')
    .addOption(new Option('--as <VERSION>', 'of OpenAPI, for generators that lack 3.1').choices(['3.1', '3.0']))
    .action(async (flags: { as?: string }) => {
      const settings = readSettings(program);
      const { buildApp } = await import('../app.ts');
      const app = await buildApp({ ...settings, logLevel: 'silent' }, []);
      await app.ready();
      console.log(JSON.stringify(flags.as === '3.0' ? asOpenApi30(app.swagger()) : app.swagger(), undefined, 2));
      await app.close();
    });
}
