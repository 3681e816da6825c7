import type { Command } from 'commander';
import { readSettings } from './read-settings.ts';

export function addOpenApiCommand(program: Command): void {
  program
    .command('openapi')
    .description('print the OpenAPI document')
    .action(async () => {
      const settings = readSettings(program);
      const { buildApp } = await import('../app.ts');
      const app = await buildApp({ ...settings, logLevel: 'silent' }, []);
      await app.ready();
      console.log(JSON.stringify(app.swagger(), undefined, 2));
      await app.close();
    });
}
